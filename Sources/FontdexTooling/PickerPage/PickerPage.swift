import Fontdex
import FontdexSupport
import Foundation

/// One HTML file for browsing and choosing fonts.
///
/// Its catalogue is written a family at a time, so only the page itself grows with the fonts.
package struct PickerPage {
  package static let embeddingLimit: Int = 64 << 20

  package private(set) var html: Data = Data()
  package private(set) var fontCount: Int = 0
  /// The number of faces that the page lists but can't draw.
  package private(set) var hiddenFaceCount: Int = 0

  /// What the user should know before passing the page on.
  package var notes: [String] {
    licenses.notes(on: embedded)
      + (namesHome
        ? [
          "the page lies outside your home folder, so its links to the fonts in there name that folder; before you share it, use --embed"
        ]
        : [])
  }

  private let folder: String?
  private let licenses: LicenseRule
  private var embedded: [FontDescriptor] = []
  private var namesHome: Bool = false
  private let encoder: JSONEncoder = JSONEncoder()
  /// How many more bytes of fonts may be embedded.
  private var room: Int = PickerPage.embeddingLimit
  private var sources: Data = Data()
  private var sourceNumbers: [FontDescriptor.ID: Int] = [:]
  private var isSourceShown: [Bool] = []
  private var features: [String: String] = [:]
  /// How many more files may be opened for the names of their stylistic sets.
  private var namingRoom: Int = 5000
  private var sets: Data = Data()
  private var setNumbers: [CharacterCoverage: Int] = [:]

  /// Writes the page.
  ///
  /// - Parameters:
  ///   - query: Chooses the fonts to offer.
  ///   - index: Where they come from.
  ///   - folder: Where the page will lie; `nil` puts the fonts inside it.
  ///   - licenses: Says which fonts may be put there.
  /// - Throws: If the index can't be read, or the fonts to embed are over the limit.
  package init(
    offering query: FontQuery, of index: FontIndex, in folder: String?,
    licenses: LicenseRule = LicenseRule()
  ) throws {
    self.folder = folder
    self.licenses = licenses
    encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
    let families = try index.familyResults(matching: query)
    let order = try survey(families)
    let coverages = try index.coverages(matching: query)

    let frame = Resource.page.replacingOccurrences(of: "/* style */", with: Resource.pageStyle)
      .replacingOccurrences(of: "/* scripts */", with: Resource.pageScripts.joined(separator: "\n"))
      .components(separatedBy: "/* catalog */")
    html += (frame[0] + "{\"families\":[").utf8
    try families.picking(order).forEachFamily { family in
      if fontCount > 0 { html += ",".utf8 }
      let entry = try entry(for: family, coverages: coverages)
      html += try encoder.scriptText(of: entry)
      fontCount += entry.faces.count
    }
    for (key, elements) in [("sources", sources), ("sets", sets)] {
      html += "],\"\(key)\":[".utf8
      html += elements.dropFirst()
    }
    html += "],".utf8
    html += try encoder.scriptText(of: PickerCatalog.Constants(features: features)).dropFirst()
    html += frame[1].utf8
    sources = Data()
  }

  /// Returns the families' alphabetical order, and fails if their files are too large to embed.
  private func survey(_ families: FamilyResults) throws -> [Int] {
    var names: [String] = []
    var paths: Set<String> = []
    var size = 0
    var hidden: Set<Int> = []
    try families.forEachFamily { family in
      names.append(family.name)
      guard !family.representative.isPrivate else {
        hidden.insert(names.count - 1)
        return
      }
      guard folder == nil else { return try Self.check(room: room) }
      // The size of a collection's faces is known only when they are written out.
      for (font, _) in styles(of: family)
      where font.container.format.extraction != .assembled
        && licenses.prohibition(of: font) == nil && paths.insert(font.path).inserted
      {
        size += FileStatus(path: font.path)?.size ?? 0
      }
      try Self.check(room: room - size)
    }
    return FontFamily.alphabeticalOrder(ofNames: names).filter { !hidden.contains($0) }
  }

  private mutating func entry(
    for family: FontFamily, coverages: [FontDescriptor.ID: CharacterCoverage]
  ) throws -> PickerCatalog.Family {
    let styles = styles(of: family)
    var names: [FontDescriptor.ID: [String: String]] = [:]
    let faces = try styles.map { font, copyCount in
      for tag in font.features where features[tag] == nil {
        features[tag] = FontFeature.name(ofTag: tag)
      }
      if names[font.faceID] == nil { names[font.faceID] = featureNames(of: font) }
      return PickerCatalog.Face(
        // A page that is sent to someone needn't tell them about our folders.
        descriptor: font.withPath(font.fileName), usage: FontUsage(font),
        source: try sourceNumber(of: font),
        set: try setNumber(of: font, coverages[font.id] ?? CharacterCoverage(ranges: [])),
        copies: copyCount > 1 ? copyCount : nil, featureNames: names[font.faceID]?.nonEmpty)
    }
    let fonts = styles.map(\.font)
    let shown = zip(fonts, faces).filter { isSourceShown[$1.source] }.map(\.0)
    let representative = FontFamily.grouping(shown.nonEmpty ?? fonts).first?.representative
    return PickerCatalog.Family(
      name: family.name, initial: family.initial,
      representative: fonts.firstIndex { $0 == representative } ?? 0, faces: faces)
  }

  private func styles(of family: FontFamily) -> [(font: FontDescriptor, copyCount: Int)] {
    family.distinctStyles { $0.browserObstacle == nil || folder == nil && !$0.isWebFont }
  }

  private mutating func featureNames(of font: FontDescriptor) -> [String: String] {
    guard namingRoom > 0,
      font.features.contains(where: { $0.hasPrefix("ss") || $0.hasPrefix("cv") })
    else { return [:] }
    namingRoom -= 1
    return (try? OpenFont(path: font.path))?.featureNames(of: font) ?? [:]
  }

  private static func check(room: Int) throws {
    guard room < 0 else { return }
    throw FontdexError(
      .overLimit,
      "over the limit: --embed takes up to \(embeddingLimit >> 20) MB of fonts; choose fewer with filters"
    )
  }

  private mutating func sourceNumber(of font: FontDescriptor) throws -> Int {
    if let number = sourceNumbers[font.faceID] { return number }
    var source = PickerCatalog.Source()
    if let obstacle = font.browserObstacle, folder != nil || font.isWebFont {
      source.obstacle = obstacle + (font.isWebFont ? "" : "; a page made with --embed shows it")
    } else if let folder {
      source.url = FilePath.relative(font.path, to: folder).percentEncodedPath
      if FilePath.contains(Platform.home, font.path), !FilePath.contains(Platform.home, folder) {
        namesHome = true
      }
    } else if let obstacle = licenses.obstacle(to: font) {
      source.obstacle = obstacle
    } else {
      do {
        let data = try font.fileOfItsOwn()
        room -= data.count
        embedded.append(font)
        source.data = data.base64EncodedString()
      } catch let error as FontdexError {
        source.obstacle = error.reason
      }
      try Self.check(room: room)
    }
    sourceNumbers[font.faceID] = isSourceShown.count
    isSourceShown.append(source.obstacle == nil)
    if source.obstacle != nil { hiddenFaceCount += 1 }
    sources += ",".utf8
    sources += try encoder.scriptText(of: source)
    return isSourceShown.count - 1
  }

  private mutating func setNumber(of font: FontDescriptor, _ coverage: CharacterCoverage) throws
    -> Int
  {
    if let number = setNumbers[coverage] { return number }
    let languages = FontLanguage.supported(by: font, with: coverage)
    let set = PickerCatalog.CharacterSet(
      bounds: coverage.ranges.flatMap { [$0.lowerBound, $0.upperBound] },
      languages: languages.map(\.tag),
      sample: NativeSample.text(for: coverage, languages: languages))
    sets += ",".utf8
    sets += try encoder.scriptText(of: set)
    setNumbers[coverage] = setNumbers.count
    return setNumbers.count - 1
  }
}

extension JSONEncoder {
  /// Every `<` is escaped, so that no name can end the element that holds the JSON.
  fileprivate func scriptText(of value: some Encodable) throws -> Data {
    let text = Data(String(decoding: try encode(value), as: UTF8.self).escapingControlsInJSON.utf8)
    guard text.range(of: Data("<".utf8)) != nil else { return text }
    let pieces = text.split(separator: UInt8(ascii: "<"), omittingEmptySubsequences: false)
    return Data(pieces.joined(separator: #"\u003c"#.utf8))
  }
}
