import Fontdex

/// The JSON that the picker page's scripts read: arrays of `families`, `sources` and `sets`, and
/// the keys of `Constants`.
enum PickerCatalog {
  struct Family: Encodable {
    let name: String
    let initial: String
    /// The position in `faces` of the face that stands for the family.
    let representative: Int
    let faces: [Face]
  }

  struct Face: Encodable {
    let descriptor: FontDescriptor
    let usage: FontUsage
    /// The position of the face's font data in `sources`.
    let source: Int
    /// The position of the face's characters in `sets`.
    let set: Int
    /// The number of files that have this style, if there are several.
    let copies: Int?
    /// The font's own names for its stylistic sets, by tag.
    let featureNames: [String: String]?
  }

  /// A face's font data: its URL, or the bytes in Base64, or why there is neither.
  struct Source: Encodable {
    var url: String?
    var data: String?
    var obstacle: String?
  }

  struct CharacterSet: Encodable {
    /// The first and last code of each range.
    let bounds: [UInt32]
    let languages: [String]
    /// The text to show if the set has no Latin letters.
    let sample: String?
  }

  struct TextStyle: Encodable {
    let name: String
    let leadings: [Double]
  }

  struct Constants: Encodable {
    let languages: [String: String] = Dictionary(FontLanguage.all.map { ($0.tag, $0.name) }) { $1 }
    let scripts: [String: String] = Dictionary(FontScript.all.map { ($0.code, $0.name) }) { $1 }
    /// The plain names of the features that a user can choose, by tag.
    let features: [String: String]
    let textStyles: [TextStyle] = DynamicType.TextStyle.allCases.map {
      TextStyle(name: $0.swiftUIName, leadings: DynamicType.leadings(of: $0))
    }
    let categories: [String] = DynamicType.SizeCategory.allCases.map(\.shortName)
  }
}
