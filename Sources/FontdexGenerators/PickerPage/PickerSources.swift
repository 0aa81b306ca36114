import FontdexIndex
import FontdexSupport
import Foundation

/// Where the page gets each face from: its file's `folder` as a URL, its `data` in Base64, or the
/// `obstacle` to both. The data of a linked collection's later face is only a `part` of it.
struct PickerSources {
  private(set) var table: PickerCatalog.Table = PickerCatalog.Table()
  /// The number of faces that the page lists but can't draw.
  private(set) var hiddenFaceCount: Int = 0
  private(set) var embedded: [FontDescriptor] = []

  /// Where the page will lie; `nil` if the fonts go inside it.
  private let folder: String?
  private let licenses: LicenseRule
  /// How many more bytes of fonts may be embedded.
  private var room: Int = PickerPage.embeddingLimit
  private var partRoom: Int = 8 << 20
  private let index: FontIndex
  private var namesHome: Bool = false
  /// The families that their licences keep out of the page.
  private var withheld: [String] = []
  private var faceNumbers: [FontDescriptor.ID: Int] = [:]
  private var lastFolder: (path: String, number: Int)?

  init(of index: FontIndex, folder: String?, licenses: LicenseRule) {
    self.index = index
    self.folder = folder
    self.licenses = licenses
  }

  /// What the user should know before passing the page on.
  var notes: [Remark] {
    let homeNote = Remark(
      "the page lies outside your home folder, so its links to the fonts in there name that folder",
      remedy: .embedFonts)
    let refusal = Remark(
      "the licence of \(withheld.sortedDistinctBytewise.listed()) forbids embedding",
      remedy: .getPermission)
    return licenses.notes(on: embedded) + (withheld.isEmpty ? [] : [refusal])
      + (namesHome ? [homeNote] : [])
  }

  /// Why the page can't draw a face, as far as can be told without reading its file.
  func obstacle(to font: FontDescriptor) -> String? {
    if showsPart(of: font) { return licenses.obstacleToSubset(of: font)?.text }
    guard let obstacle = font.browserObstacle, folder != nil || font.isWebFont else {
      return folder == nil ? licenses.obstacle(to: font)?.text : nil
    }
    return obstacle + (font.isWebFont ? "" : "; a page with the fonts embedded shows it")
  }

  /// No link leads to a later face of a collection. A subset has no colours.
  private func showsPart(of font: FontDescriptor) -> Bool {
    folder != nil && font.browserObstacle != nil && !font.isWebFont && !font.traits.contains(.color)
      && font.outlines != .bitmap
  }

  mutating func number(of font: FontDescriptor) throws -> Int {
    let obstacle = obstacle(to: font)
    if obstacle == nil, showsPart(of: font) { return number(embeddingPartOf: font) }
    if let folder, obstacle == nil {
      return number(ofFolder: FilePath.parent(of: font.path), from: folder)
    }
    if let known = faceNumbers[font.faceID] { return known }
    if obstacle != nil, showsPart(of: font) || folder == nil && licenses.obstacle(to: font) != nil {
      withheld.append(font.family)
    }
    let number = try obstacle.map { self.number(ofObstacle: $0) } ?? number(embedding: font)
    faceNumbers[font.faceID] = number
    return number
  }

  private mutating func number(ofFolder path: String, from folder: String) -> Int {
    if let lastFolder, lastFolder.path.isSameBytes(as: path) { return lastFolder.number }
    if FilePath.contains(Platform.home, path), !FilePath.contains(Platform.home, folder) {
      namesHome = true
    }
    let number = number(["folder": FilePath.relative(path, to: folder).percentEncodedPath])
    lastFolder = (path, number)
    return number
  }

  private mutating func number(embedding font: FontDescriptor) throws -> Int {
    // The size of a collection's face is known only when it is written out.
    if font.container.format.extraction == .wholeFile {
      try checkRoom(for: (try? FontSource(path: font.path).size) ?? 0)
    }
    let data: Data
    do {
      data = try font.open().fileData()
    } catch let error as FontdexError {
      return number(ofObstacle: error.reason)
    }
    try checkRoom(for: data.count)
    room -= data.count
    embedded.append(font)
    return number(["data": data.base64EncodedString()])
  }

  /// The glyphs of the texts that the page shows unasked.
  private mutating func number(embeddingPartOf font: FontDescriptor) -> Int {
    guard partRoom > 0 else {
      return number(
        ofObstacle: "the page has no room for more faces of collections; choose fewer fonts")
    }
    do {
      let face = try font.open()
      let coverage = try index.coverage(of: font)
      let native = NativeSample.text(
        for: coverage, languages: FontLanguage.supported(by: font, with: coverage))
      let glyphs = try face.glyphs(for: native ?? NativeSample.latin).filter { $0.number > 0 }
        .distinct(by: \.number)
      let data = try face.subsetData(glyphs: glyphs.map(\.number), isLicensed: true)
      partRoom -= data.count
      embedded.append(font)
      return number(["data": data.base64EncodedString(), "part": glyphs.map(\.text).joined(by: "")])
    } catch {
      return number(ofObstacle: (error as? FontdexError)?.reason ?? "it can't be read")
    }
  }

  private func checkRoom(for size: Int) throws {
    guard size > room else { return }
    throw FontdexError(
      .overLimit,
      "over the limit: a page embeds up to \(PickerPage.embeddingLimit >> 20) MB of fonts; choose fewer"
    )
  }

  private mutating func number(ofObstacle obstacle: String) -> Int {
    hiddenFaceCount += 1
    return number(["obstacle": obstacle])
  }

  private mutating func number(_ members: KeyValuePairs<String, String>) -> Int {
    let json = [UInt8](writing: { writer in
      for (position, member) in members.enumerated() {
        writer.write(position == 0 ? "{" : ",")
        writer.write(string: member.key)
        writer.write(":")
        writer.write(string: member.value)
      }
      writer.write("}")
    })
    return table.number(of: json)
  }
}
