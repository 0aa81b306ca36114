import Fontdex
import FontdexSupport
import Foundation

/// One HTML file for browsing and choosing fonts.
package struct PickerPage {
  package static let embeddingLimit: Int = 64 << 20

  private struct Catalog: Encodable {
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
    }

    /// A face's font data: URLs to try, or the bytes in Base64, or why there is neither.
    struct Source: Encodable {
      var urls: [String]?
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

    var families: [Family] = []
    var sources: [Source] = []
    var sets: [CharacterSet] = []
    let languages: [String: String] = Dictionary(FontLanguage.all.map { ($0.tag, $0.name) }) { $1 }
    let textStyles: [TextStyle] = DynamicType.TextStyle.allCases.map {
      TextStyle(name: $0.swiftUIName, leadings: DynamicType.leadings(of: $0))
    }
    let categories: [String] = DynamicType.SizeCategory.allCases.map(\.shortName)
  }

  private var catalog: Catalog = Catalog()
  private var sourceNumbers: [FontDescriptor.ID: Int] = [:]
  private var setNumbers: [CharacterCoverage: Int] = [:]
  private let folder: String?

  /// The number of faces that the page lists but can't draw.
  package var hiddenFaceCount: Int { catalog.sources.count { $0.obstacle != nil } }

  /// Gathers what the page will show.
  ///
  /// - Parameters:
  ///   - fonts: The fonts to offer.
  ///   - coverages: Their characters.
  ///   - folder: Where the page will lie; `nil` puts the fonts inside it.
  /// - Throws: If the fonts to embed are over the limit.
  package init(
    fonts: [FontDescriptor], coverages: [FontDescriptor.ID: CharacterCoverage], in folder: String?
  ) throws {
    self.folder = folder
    var room = Self.embeddingLimit
    if folder == nil {
      // The files' sizes may show at once that the fonts won't fit. The size of a collection's
      // faces is known only when they are written out.
      let singles = Set(
        fonts.filter { $0.container.format.extraction != .assembled && $0.embedding != .restricted }
          .map(\.path))
      try Self.check(room: room - singles.reduce(0) { $0 + (FileStatus(path: $1)?.size ?? 0) })
    }
    for family in FontFamily.alphabetical(fonts) {
      let faces = try family.faces.map { font in
        Catalog.Face(
          // A page that is sent to someone needn't tell them about our folders.
          descriptor: folder == nil ? font.withPath(font.fileName) : font, usage: FontUsage(font),
          source: try sourceNumber(of: font, room: &room),
          set: setNumber(of: font, coverages[font.id] ?? CharacterCoverage(ranges: [])))
      }
      let shown = zip(family.faces, faces).filter { catalog.sources[$1.source].obstacle == nil }
        .map(\.0)
      let representative = FontFamily.grouping(shown).first?.representative ?? family.representative
      catalog.families.append(
        Catalog.Family(
          name: family.name, initial: family.initial,
          representative: family.faces.firstIndex(of: representative) ?? 0,
          faces: faces))
    }
  }

  package func html() throws -> Data {
    let encoder = JSONEncoder()
    encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
    // Every `<` in the JSON is escaped, so that no name can end the element that holds it.
    let json = try encoder.encode(catalog).split(
      separator: UInt8(ascii: "<"), omittingEmptySubsequences: false)
    let parts = Resource.page.replacingOccurrences(of: "/* style */", with: Resource.pageStyle)
      .replacingOccurrences(of: "/* scripts */", with: Resource.pageScripts.joined(separator: "\n"))
      .components(separatedBy: "/* catalog */")
    var page = Data(parts[0].utf8)
    for (index, piece) in json.enumerated() {
      page += (index == 0 ? Data() : Data(#"\u003c"#.utf8)) + piece
    }
    return page + Data(parts[1].utf8)
  }

  private static func check(room: Int) throws {
    guard room < 0 else { return }
    throw FontdexError(
      .overLimit,
      "over the limit: --embed takes up to \(embeddingLimit >> 20) MB of fonts; choose fewer with filters"
    )
  }

  private mutating func sourceNumber(of font: FontDescriptor, room: inout Int) throws -> Int {
    if let number = sourceNumbers[font.faceID] { return number }
    var source = Catalog.Source()
    if let obstacle = font.browserObstacle, folder != nil || font.isWebFont {
      source.obstacle = obstacle + (font.isWebFont ? "" : "; a page made with --embed shows it")
    } else if let folder {
      source.urls = [
        FilePath.relative(font.path, to: folder).percentEncodedPath,
        "file://" + font.path.percentEncodedPath,
      ]
    } else if font.embedding == .restricted {
      source.obstacle = "its licence restricts embedding"
    } else {
      do {
        let data = try font.fileOfItsOwn()
        room -= data.count
        source.data = data.base64EncodedString()
      } catch let error as FontdexError {
        source.obstacle = error.reason
      }
      try Self.check(room: room)
    }
    sourceNumbers[font.faceID] = catalog.sources.count
    catalog.sources.append(source)
    return catalog.sources.count - 1
  }

  private mutating func setNumber(of font: FontDescriptor, _ coverage: CharacterCoverage) -> Int {
    if let number = setNumbers[coverage] { return number }
    let languages = FontLanguage.supported(by: font, with: coverage)
    setNumbers[coverage] = catalog.sets.count
    catalog.sets.append(
      Catalog.CharacterSet(
        bounds: coverage.ranges.flatMap { [$0.lowerBound, $0.upperBound] },
        languages: languages.map(\.tag),
        sample: NativeSample.text(for: coverage, languages: languages)))
    return catalog.sets.count - 1
  }
}
