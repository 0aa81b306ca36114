import FontdexSupport
import Foundation

/// A name without regard to case, Unicode normalization, spaces, hyphens and underscores. It is
/// the same in every locale.
@usableFromInline package struct FoldedName: Hashable, Comparable, Sendable {
  package let bytes: [UInt8]

  package init(_ name: String) { bytes = Self.withFolded(name) { Array($0) } }

  /// Without accents too, for searching by free words.
  package init(ignoringAccentsOf name: String) {
    self.init(name.isPrintableASCII ? name : Self.withoutAccents(name))
  }

  /// What the index's table of names holds.
  package static func hash(of name: String) -> UInt32 { withFolded(name, hash(ofFolded:)) }

  package static func hash(ofFolded bytes: UnsafeBufferPointer<UInt8>) -> UInt32 {
    UInt32(ContentHash.of(bytes) >> 32)
  }

  package func matches(_ name: String) -> Bool { Self.withFolded(name) { $0.elementsEqual(bytes) } }

  package func contains(_ part: FoldedName) -> Bool {
    bytes.withUnsafeBufferPointer { $0.position(of: part.bytes) != nil }
  }

  @usableFromInline package static func < (left: FoldedName, right: FoldedName) -> Bool {
    left.bytes.lexicographicallyPrecedes(right.bytes)
  }

  @inline(__always)
  private static func withFolded<Result>(
    _ name: String, _ body: (UnsafeBufferPointer<UInt8>) -> Result
  ) -> Result {
    normalized(name).withBytes { withFolded(normalized: $0, body) }
  }

  @inlinable @inline(__always)
  package static func withFolded<Result>(
    normalized bytes: UnsafeBufferPointer<UInt8>, _ body: (UnsafeBufferPointer<UInt8>) -> Result
  ) -> Result {
    withUnsafeTemporaryAllocation(of: UInt8.self, capacity: bytes.count + 1) { folded in
      var count = 0
      for byte in bytes {
        // Most bytes are in lower case already.
        if byte > 0x5F {
          folded[count] = byte
          count &+= 1
        } else if byte > 0x20, byte != 0x2D, byte != 0x5F {
          folded[count] = byte.lowercased
          count &+= 1
        }
      }
      return body(UnsafeBufferPointer(rebasing: folded[..<count]))
    }
  }

  private static func withoutAccents(_ name: String) -> String {
    // These letters carry their mark inside, so decomposing leaves it on.
    let plain: [Unicode.Scalar: String] = [
      "ø": "o", "ł": "l", "đ": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe",
    ]
    return normalized(name).unicodeScalars.filter { !(0x300...0x36F).contains($0.value) }
      .map { plain[$0] ?? String($0) }.joined()
  }

  /// Compatibility forms turn full-width letters and special spaces into plain ones.
  private static func normalized(_ name: String) -> String {
    if name.isPrintableASCII { return name }
    let folded = name.decomposedStringWithCompatibilityMapping
      .folding(options: .caseInsensitive, locale: nil).decomposedStringWithCompatibilityMapping
    let withoutDashes = folded.unicodeScalars.filter { !(0x2010...0x2015).contains($0.value) }
    return String(String.UnicodeScalarView(withoutDashes))
  }
}

extension String {
  /// Without the differences that searches ignore.
  package var foldedText: String { String(decoding: FoldedName(self).bytes, as: UTF8.self) }
}

extension FontDescriptor {
  /// Every name that finds this font.
  @inline(__always)
  package func forEachName(_ body: (String) -> Void) {
    body(family)
    body(fullName)
    body(postScriptName)
    if let adobePostScriptName { body(adobePostScriptName) }
    for alias in familyAliases { body(alias) }
    for alias in faceAliases { body(alias) }
  }

  package func hasFamilyName(_ name: FoldedName) -> Bool {
    name.matches(family) || familyAliases.contains(where: name.matches)
  }

  package func hasPostScriptName(_ name: FoldedName) -> Bool {
    name.matches(postScriptName) || adobePostScriptName.map(name.matches) == true
      || faceAliases.contains(where: name.matches)
  }

  package func hasFaceName(_ name: FoldedName) -> Bool {
    name.matches(fullName) || hasPostScriptName(name)
  }
}
