import Foundation

/// What a platform and encoding ID pair says about a string's bytes.
enum TextEncoding: Equatable {
  case utf16
  /// A code page, as an `NSStringEncoding`.
  case legacy(UInt)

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
      case 17: self = .legacy(0x8000_0023)  // Turkish
      case 24...28, 36, 38...40: self = .legacy(0x8000_001D)  // Central European
      default: self = .legacy(String.Encoding.macOSRoman.rawValue)
      }
    // Core Foundation numbers the other Mac scripts as the Mac did.
    case (1, 4...32): self = .legacy(0x8000_0000 | UInt(encoding))
    default: return nil
    }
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
    case .legacy(let encoding):
      // Windows stores code-page text in 16-bit units, so single bytes come padded with zeros.
      // `String(data:encoding:)` is wrong for Mac Roman on Linux; `NSString` is right.
      return NSString(data: Data(bytes.slice.filter { $0 != 0 }), encoding: encoding) as String?
    }
  }
}
