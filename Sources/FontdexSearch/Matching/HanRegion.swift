import FontdexModel
import FontdexSupport

/// Whose forms of Chinese characters a text should have, or a font has.
///
/// Pan-CJK families come in regional versions with the same characters, told apart only by a word
/// in their names: Noto Sans CJK JP, PingFang TC.
enum HanRegion: Int, CaseIterable, Sendable {
  case china, taiwan, hongKong, japan, korea

  private static let languages: [FontLanguage] = allCases.compactMap { FontLanguage.known($0.tag) }

  var tag: String { ["zh", "zh-Hant", "zh-HK", "ja", "ko"][rawValue] }

  var language: FontLanguage { Self.languages[rawValue] }

  /// `nil` for a language that isn't written in Chinese characters or Hangul.
  init?(of language: FontLanguage) {
    switch language.tag {
    case _ where language.usesHongKongForms: self = .hongKong
    case "yue": self = .hongKong
    case "zh", "yue-Hans": self = .china
    case "zh-Hant": self = .taiwan
    case "ja": self = .japan
    case "ko": self = .korea
    default: return nil
    }
  }

  /// The region that a family's name states, in a word of one or two capitals.
  init?(ofFamily name: UnsafeBufferPointer<UInt8>) {
    var start = 0
    while let space = name.position(ofByte: UInt8(ascii: " "), from: start) {
      start = space + 1
      let end = name.position(ofByte: UInt8(ascii: " "), from: start) ?? name.count
      guard (1...2).contains(end - start) else { continue }
      switch String(decoding: name[start..<end], as: UTF8.self) {
      case "SC", "CN", "GB": self = .china
      case "TC", "TW": self = .taiwan
      case "HK", "HC", "MO": self = .hongKong
      case "JP", "J": self = .japan
      case "KR", "K": self = .korea
      default: continue
      }
      return
    }
    return nil
  }

  /// Kana and ideographic variation selectors mean Japanese, and mostly Hangul Korean. Otherwise it
  /// is the region whose everyday characters include most of the text's.
  init(guessingFrom scalars: [Unicode.Scalar]) {
    func count(_ range: ClosedRange<UInt32>) -> Int { scalars.count { range.contains($0.value) } }
    if count(0x3041...0x30FA) + count(0xE0100...0xE01EF) > 0 {
      self = .japan
    } else if count(0xAC00...0xD7A3) >= max(count(0x3400...0x9FFF), 1) {
      self = .korea
    } else if count(0x3105...0x312F) > 0 {
      self = .taiwan
    } else {
      let regions: [HanRegion] = [.china, .taiwan, .japan]
      let counts = regions.map { scalars.count(where: $0.language.letters.contains) }
      self = regions[counts.firstIndex(of: counts.max() ?? 0) ?? 0]
    }
  }

  /// Taiwan's and Hong Kong's forms are near enough to stand in for each other.
  func accepts(_ other: HanRegion) -> Bool {
    self == other || (self, other) == (.taiwan, .hongKong) || (self, other) == (.hongKong, .taiwan)
  }
}
