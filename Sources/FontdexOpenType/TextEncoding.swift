import FontdexSupport
import Foundation

/// What a platform and encoding ID pair says about a string's bytes.
enum TextEncoding: Equatable {
  case utf16
  /// A code page, as an `NSStringEncoding`.
  case legacy(UInt)
  /// Mac Roman with some letters in place of others. Foundation on Linux lacks these three.
  case macRomanVariant(MacRomanVariant)

  enum MacRomanVariant {
    case icelandic, croatian, romanian

    fileprivate var changes: (old: String, new: String) {
      switch self {
      case .icelandic: ("†‹›ﬁﬂ‡", "ÝÐðÞþý")
      case .croatian: ("©Æ¥πæ∆»–ÿŸﬁﬂ‡ÊË\u{F8FF}˘˙˝˛", "ŠŽ∆šžĆČĐ\u{F8FF}©Æ»–ćčđπËÊæ")
      case .romanian: ("ÆØæøﬁﬂ", "ĂȘășȚț")
      }
    }
  }

  init?(platform: Int, encoding: Int, macLanguage: Int) {
    switch (platform, encoding) {
    case (0, _), (2, 1), (3, 0), (3, 1), (3, 10): self = .utf16
    case (2, 0), (2, 2): self = .legacy(String.Encoding.isoLatin1.rawValue)
    // Foundation on Linux lacks the Mac's CJK encodings; Windows' have the same letters.
    case (1, 1), (3, 2): self = .legacy(0x8000_0420)  // code page 932
    case (1, 25), (3, 3): self = .legacy(0x8000_0421)  // 936
    case (1, 3), (3, 5): self = .legacy(0x8000_0422)  // 949
    case (1, 2), (3, 4): self = .legacy(0x8000_0423)  // 950
    case (1, 0):
      switch macLanguage {
      case 15: self = .macRomanVariant(.icelandic)
      case 18: self = .macRomanVariant(.croatian)
      case 37: self = .macRomanVariant(.romanian)
      case 17: self = .legacy(0x8000_0023)  // Turkish
      case 24...28, 36, 38...40: self = .legacy(0x8000_001D)  // Central European
      default: self = .legacy(String.Encoding.macOSRoman.rawValue)
      }
    // Core Foundation numbers the other Mac scripts as the Mac did.
    case (1, 4...32): self = .legacy(0x8000_0000 | UInt(encoding))
    default: return nil
    }
  }

  /// The specification has Windows' names in encoding 2 in UTF-16, and real fonts have Shift-JIS there too.
  @inline(never)
  static func isShiftJIS(_ bytes: Bytes) -> Bool {
    guard bytes.count % 2 == 0 else { return true }
    let isPadded = bytes.buffer.contains(0)
    var hasUnicodeUnit = false
    bytes.forEachWord { _, unit in
      // Padded Shift-JIS has a zero or a lead byte at the start of each unit.
      if (0x3041...0x30FF).contains(unit) || isPadded && (0x100..<0x8100).contains(unit) {
        hasUnicodeUnit = true
      }
    }
    guard !hasUnicodeUnit,
      let text = TextEncoding(platform: 3, encoding: 2, macLanguage: 0)?.decode(bytes)
    else { return false }
    // UTF-16 that is misread gives controls, private codes and half-width kana.
    return text.unicodeScalars.allSatisfy { scalar in
      switch scalar.value {
      case 0x1...0x8, 0xE...0x1F, 0xE000...0xF8FF, 0xFF61...0xFF9F: false
      default: true
      }
    }
  }

  var unitWidth: Int { if case .utf16 = self { 2 } else { 1 } }

  /// The character that a code page's code of one or two bytes stands for.
  func character(for code: Int) -> Int? {
    guard code <= 0xFFFF,
      let scalars = withUnsafeBytes(of: UInt16(code).bigEndian, { decode(Bytes($0)) })?
        .unicodeScalars,
      scalars.count == 1, let value = scalars.first?.value, value != 0xFFFD
    else { return nil }
    return Int(value)
  }

  /// Nearly all names are printable ASCII, and the library's transcoders would take a third of a
  /// scan's time over them.
  func decodeASCII(_ bytes: Bytes) -> (text: String, isTrimmed: Bool)? {
    bytes.withNarrowedUnits(width: unitWidth) { text in
      guard !text.hasControlOrNonASCII else { return nil }
      return (
        String(decoding: text, as: UTF8.self), text.first ?? 0 > 0x20 && text.last ?? 0 > 0x20
      )
    }
  }

  func decode(_ bytes: Bytes) -> String? {
    if let plain = decodeASCII(bytes) { return plain.text }
    switch self {
    case .utf16:
      // A licence's line ends are controls, and the general way takes ten times as long.
      let lines = bytes.withNarrowedUnits(width: 2) { text in
        text.allSatisfy { $0 < 0x80 } ? String(decoding: text, as: UTF8.self) : nil
      }
      if let lines { return lines }
      var units: [UInt16] = []
      units.reserveCapacity(bytes.count / 2)
      bytes.forEachWord { units.append(UInt16($1)) }
      return String(decoding: units, as: UTF16.self)
    case .macRomanVariant(let variant):
      let letters = Dictionary(zip(variant.changes.old, variant.changes.new)) { $1 }
      return Self.legacy(String.Encoding.macOSRoman.rawValue).decode(bytes)
        .map { String($0.map { letters[$0] ?? $0 }) }
    case .legacy(let encoding):
      // Windows stores code-page text in 16-bit units, so single bytes come padded with zeros.
      // `String(data:encoding:)` is wrong for Mac Roman on Linux; `NSString` is right.
      return NSString(data: Data(bytes.buffer.filter { $0 != 0 }), encoding: encoding) as String?
    }
  }
}
