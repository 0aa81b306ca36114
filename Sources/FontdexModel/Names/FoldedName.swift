import FontdexSupport
import Foundation

/// A name without regard to case, Unicode normalization, spaces, hyphens and underscores. It is
/// the same in every locale.
@usableFromInline package struct FoldedName: Hashable, Comparable, Sendable {
  package let bytes: [UInt8]

  package init(_ name: String) { bytes = Self.withFolded(name) { Array($0) } }

  /// Without accents too, for searching by free words.
  package init(ignoringAccentsOf name: String) {
    guard !name.isPrintableASCII else {
      self.init(name)
      return
    }
    self.init(normalized: Self.withoutAccents(Self.normalized(name)))
  }

  private init(normalized: [UInt8]) {
    bytes = normalized.withUnsafeBufferPointer { Self.withFolded(normalized: $0) { Array($0) } }
  }

  /// The words of a search, which may have been typed several to a text.
  package static func words(in typed: [String]) -> [FoldedName] {
    typed.flatMap { $0.split(whereSeparator: \.isWhitespace) }
      .map { FoldedName(ignoringAccentsOf: String($0)) }.filter { !$0.bytes.isEmpty }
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

  /// Whether it is a word of a text, or some neighbouring ones, punctuation and accents aside. Chinese and
  /// Japanese put no spaces between words, so there any part will do.
  package func isWholeWords(in text: String) -> Bool {
    guard FoldedName(ignoringAccentsOf: text).contains(self) else { return false }
    guard !bytes.contains(where: { (0xE3...0xE9).contains($0) }) else { return true }
    let wanted = bytes.filter { $0.isLetterOrNonASCII || $0.isDigit }
    let words = text.split { !$0.isLetter && !$0.isNumber }.map {
      FoldedName(ignoringAccentsOf: String($0)).bytes
    }
    return words.indices.contains { first in
      var rest = wanted[...]
      for word in words[first...] {
        guard rest.starts(with: word) else { break }
        rest = rest.dropFirst(word.count)
      }
      return rest.isEmpty
    }
  }

  @usableFromInline package static func < (left: FoldedName, right: FoldedName) -> Bool {
    left.bytes.lexicographicallyPrecedes(right.bytes)
  }

  @inline(__always)
  private static func withFolded<Result>(
    _ name: String, _ body: (UnsafeBufferPointer<UInt8>) -> Result
  ) -> Result {
    guard !name.isPrintableASCII else { return name.withBytes { withFolded(normalized: $0, body) } }
    return normalized(name).withUnsafeBufferPointer { withFolded(normalized: $0, body) }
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

  private static func withoutAccents(_ text: [UInt8]) -> [UInt8] {
    var plain: [UInt8] = []
    plain.reserveCapacity(text.count)
    var rest = text[...]
    while let byte = rest.popFirst() {
      // Every accent, and every letter that is changed, takes two bytes.
      guard byte >> 5 == 0b110, let next = rest.popFirst() else {
        plain.append(byte)
        continue
      }
      switch Unicode.Scalar(UInt16(byte & 0x1F) << 6 | UInt16(next & 0x3F)) ?? " " {
      case "\u{300}"..."\u{36F}": break
      // These letters carry their mark inside, so decomposing leaves it on.
      case "ø": plain.append(text: "o")
      case "ł": plain.append(text: "l")
      case "đ": plain.append(text: "d")
      case "ħ": plain.append(text: "h")
      case "ı": plain.append(text: "i")
      case "æ": plain.append(text: "ae")
      case "œ": plain.append(text: "oe")
      default: plain += [byte, next]
      }
    }
    return plain
  }

  /// What each scalar that has been met comes to; `nil` for a mark, whose place depends on its neighbours.
  private static let scalarForms: Locked<[Unicode.Scalar: String?]> = Locked([:])

  /// Foundation takes microseconds for a name, and a search may fold every family's. So a name is
  /// folded a scalar at a time where that gives the same.
  private static func normalized(_ name: String) -> [UInt8] {
    var folded: [UInt8] = []
    folded.reserveCapacity(2 * name.utf8.count)
    for scalar in name.unicodeScalars {
      if scalar.isASCII || (0x4E00...0x9FFF).contains(scalar.value) {
        UTF8.encode(scalar) { folded.append($0) }
      } else if let form = form(of: scalar) {
        folded.append(text: form)
      } else {
        return Array(normalizedAsAWhole(name).utf8)
      }
    }
    return folded
  }

  private static func form(of scalar: Unicode.Scalar) -> String? {
    if let known = scalarForms.withValue({ $0[scalar] }) { return known }
    let form = normalizedAsAWhole(String(scalar))
    let standsAlone = [scalar, form.unicodeScalars.first].allSatisfy {
      $0?.properties.canonicalCombiningClass == .notReordered
    }
    scalarForms.withValue { $0[scalar] = .some(standsAlone ? form : nil) }
    return standsAlone ? form : nil
  }

  /// Compatibility forms turn full-width letters and special spaces into plain ones.
  static func normalizedAsAWhole(_ name: String) -> String {
    let folded = name.decomposedStringWithCompatibilityMapping
      .folding(options: .caseInsensitive, locale: nil).decomposedStringWithCompatibilityMapping
    let withoutDashes = folded.unicodeScalars.filter { !(0x2010...0x2015).contains($0.value) }
    return String(String.UnicodeScalarView(withoutDashes))
  }
}

extension String {
  /// Without the differences that searches ignore.
  package var foldedText: String { String(decoding: FoldedName(self).bytes, as: UTF8.self) }

  /// Only its ASCII letters and digits.
  package var alphanumerics: String {
    String(decoding: utf8.filter { $0.lowercased.isLowercase || $0.isDigit }, as: UTF8.self)
  }
}

extension FontDescriptor {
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
