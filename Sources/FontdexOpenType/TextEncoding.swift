import Foundation

/// What a platform and encoding ID pair says about a string's bytes.
enum TextEncoding: Equatable {
  case utf16
  /// A code page, as an `NSStringEncoding`.
  case legacy(UInt)
  /// Mac Roman with some letters in place of others. Foundation on Linux lacks these three.
  case macRomanVariant(replacing: String, with: String)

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
      case 15: self = .macRomanVariant(replacing: "†‹›ﬁﬂ‡", with: "ÝÐðÞþý")  // Icelandic
      case 18:  // Croatian
        self = .macRomanVariant(
          replacing: "©Æ¥πæ∆»–ÿŸﬁﬂ‡ÊË\u{F8FF}˘˙˝˛", with: "ŠŽ∆šžĆČĐ\u{F8FF}©Æ»–ćčđπËÊæ")
      case 37: self = .macRomanVariant(replacing: "ÆØæøﬁﬂ", with: "ĂȘășȚț")  // Romanian
      case 17: self = .legacy(0x8000_0023)  // Turkish
      case 24...28, 36, 38...40: self = .legacy(0x8000_001D)  // Central European
      default: self = .legacy(String.Encoding.macOSRoman.rawValue)
      }
    // Core Foundation numbers the other Mac scripts as the Mac did.
    case (1, 4...32): self = .legacy(0x8000_0000 | UInt(encoding))
    default: return nil
    }
  }

  /// The character that a code page's code of one or two bytes stands for.
  func character(for code: Int) -> Int? {
    guard code <= 0xFFFF,
      let scalars = decode(Bytes([UInt8(code >> 8), UInt8(code & 0xFF)]))?.unicodeScalars,
      scalars.count == 1, let value = scalars.first?.value, value != 0xFFFD
    else { return nil }
    return Int(value)
  }

  func decode(_ bytes: Bytes) -> String? {
    if let text = self == .utf16 ? bytes.asciiText(unitWidth: 2) : bytes.asciiText(unitWidth: 1) {
      return text
    }
    switch self {
    case .utf16:
      let slice = bytes.slice
      let units = stride(from: slice.startIndex, to: slice.endIndex - 1, by: 2).map {
        UInt16(slice[$0]) << 8 | UInt16(slice[$0 + 1])
      }
      return String(decoding: units, as: UTF16.self)
    case .macRomanVariant(let old, let new):
      let letters = Dictionary(zip(old, new)) { $1 }
      return Self.legacy(String.Encoding.macOSRoman.rawValue).decode(bytes)
        .map { String($0.map { letters[$0] ?? $0 }) }
    case .legacy(let encoding):
      // Windows stores code-page text in 16-bit units, so single bytes come padded with zeros.
      // `String(data:encoding:)` is wrong for Mac Roman on Linux; `NSString` is right.
      return NSString(data: Data(bytes.slice.filter { $0 != 0 }), encoding: encoding) as String?
    }
  }
}
