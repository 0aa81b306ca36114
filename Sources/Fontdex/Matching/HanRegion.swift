/// Pan-CJK families come in regional versions with the same characters, told apart only by a
/// word in their names: Noto Sans CJK JP, PingFang TC.
struct HanRegion {
  private static let words: [Substring] = ["SC", "TC", "HK", "JP", "KR"]

  private let word: Substring

  /// By the language if one is given; else kana mean Japanese, and Hangul Korean.
  init(languages: [FontLanguage], text: String) {
    func has(_ tag: String) -> Bool { languages.contains { $0.tag == tag } }
    func has(_ range: ClosedRange<UInt32>) -> Bool {
      languages.isEmpty && text.unicodeScalars.contains { range.contains($0.value) }
    }
    word =
      has("ja") || has(0x3041...0x30FA)
      ? "JP"
      : has("ko") || has(0xAC00...0xD7A3) ? "KR" : has("zh-Hant") ? "TC" : has("yue") ? "HK" : "SC"
  }

  /// False only for another region's version.
  func suits(_ font: FontDescriptor) -> Bool {
    font.family.split(separator: " ").allSatisfy { $0 == word || !Self.words.contains($0) }
  }
}
