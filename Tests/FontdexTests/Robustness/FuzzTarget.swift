import FontdexCompression
import FontdexDocuments
import FontdexRecovery
import FontdexSupport
import Foundation

@testable import FontdexFormats
@testable import FontdexGenerators
@testable import FontdexIndex
@testable import FontdexLint
@testable import FontdexReading
@testable import FontdexReview
@testable import FontdexStorage
@testable import FontdexTooling
@testable import FontdexUpdate

/// Feeds any bytes to one of our parsers. Scripts/fuzz and the mutation test share it.
enum FuzzTarget: String, CaseIterable {
  case font, zlib, brotli, index, source, document

  /// Returns whether the input was accepted. Whatever it is, this must not trap or hang.
  func run(_ bytes: [UInt8], scratchFile: String) -> Bool {
    switch self {
    case .font: return Self.readFont(bytes)
    case .zlib:
      let prefix = try? Inflate.decode(bytes[...], size: 1 << 16, prefix: 200)
      return (try? Inflate.decode(bytes[...], size: 1 << 16)) != nil || prefix != nil
    case .brotli:
      var decoder = BrotliDecoder(bytes[...], limit: 1 << 16)
      return (try? decoder.bytes(in: 10..<100) + decoder.bytes(in: 0..<1 << 17)) != nil
    case .document:
      return
        (try? DocumentFonts(size: bytes.count, path: "") { Array(bytes.dropFirst($0).prefix($1)) })
        != nil
    case .index:
      return [bytes, IndexForgery.sealed(bytes)].map { Self.readIndex($0, at: scratchFile) }
        .contains(true)
    case .source:
      let file = TextFile(path: "", bytes: bytes)
      let fonts =
        [FontDescriptor(family: "Harbor Sans", style: "Bold")]
      let scan = CodeScan(file, names: NameIndex(fonts))
      let names = scan.literals.map(\.text) + ProjectCode.interfaceUses(in: file).map(\.name)
      let judge = NameJudge(fonts: fonts, registersFiles: false)
      for name in names.prefix(4) { _ = judge.verdict(on: name, certainty: .certain) }
      _ = Bindings(file)
      for name in names.prefix(4) { _ = TypingSlip.explains(name, for: names[0]) }
      _ = FontList.all(inSwift: file) + FontList.all(inYAML: file)
      _ = IgnoreComment.all(in: file)
      _ = PackageManifest(file)
      _ = PlistNesting.isShallow(bytes)
      _ = PlistEditor.setting("UIAppFonts", to: .longerList(["a.ttf"]), in: bytes)
      return !scan.calls.isEmpty || !names.isEmpty
    }
  }

  /// Whatever a font says must also survive the trip through an index's record.
  private static func readFont(_ bytes: [UInt8]) -> Bool {
    guard let file = try? FontFile(data: Data(bytes)) else { return false }
    for font in file.fonts.prefix(8) {
      let record = [UInt8](writing: { _ = $0.write(record: font, stamp: .missing, coverageKey: 0) })
      var (line, last) = (LineScanner(record, in: 2..<record.count), LastRecord())
      precondition(
        (try? line.record(after: &last).font) == font, "the record reads back differently")
    }
    let fonts = Array(file.fonts.prefix(8))
    if let open = try? fonts.first?.open() {
      let faces = fonts.compactMap { try? AuditedFace(open.opening($0)) }
      _ = FamilyAudit(
        family: "", faces: faces, namesakes: Dictionary(grouping: faces, by: \.font.postScriptName))
      for font in fonts { _ = try? open.opening(font).advances() }
    }
    for font in fonts.prefix(2) {
      guard let face = try? font.open(at: Dictionary(font.axes.map { ($0.tag, $0.maximum) }) { $1 })
      else { continue }
      for glyph in 0..<min(face.glyphCount, 12) { _ = try? face.bounds(of: glyph) }
      _ = try? face.width(of: "He\u{301}墨\u{FE00}", size: 12)
      _ = try? face.pdfDescriptor()
      _ = try? face.design()?.words
      _ = try? face.standaloneData()
      let written = [
        try? face.staticData(),
        try? face.subsetData(glyphs: [face.glyphCount / 2, 0], isLicensed: true),
      ]
      for case let data? in written { _ = try? FontFile(data: data) }
    }
    _ = file.faces.first?.coverage.scriptShares
    _ = CSSGenerator(base: .prefix(""), coverages: [:], includesUnicodeRange: true).file(for: fonts)
    _ = SwiftGenerator.file(for: fonts, options: SwiftOptions())
    return true
  }

  /// Keeps every other file, as a refresh might.
  private static func rewrite(_ old: PreviousIndex) throws {
    var writer = try IndexWriter(
      to: .memory, header: old.snapshot.header, roots: [], continuing: (old.snapshot, old.files))
    var batch = RecordBatch(expecting: 1, sets: writer.sets)
    for file in stride(from: 0, to: old.files.count, by: 2) { batch.keep(file) }
    let characters = CharacterCoverage(ranges: [0x41...0x5A])
    let face = FaceValue(coverage: characters, coverageKey: characters.key, extras: ExtraCoverage())
    face.font = FontDescriptor(family: "Tide")
    var cache = WritingCache()
    batch.add([face], stamp: .missing, cache: &cache)
    try writer.add(batch)
    try writer.finish(folders: [], workers: Workers(threadCount: 1))
  }

  private static func readIndex(_ bytes: [UInt8], at path: String) -> Bool {
    guard (try? Data(bytes).write(to: URL(fileURLWithPath: path))) != nil else { return false }
    if let opener = try? IndexOpener(path: path) {
      _ = opener.salvagedRoots()
      try? rewrite(try PreviousIndex(try opener.continuable(try opener.open())))
    }
    guard let index = try? FontIndex(path: path) else { return false }
    var filtered = FontQuery(weight: .bold, features: ["liga"], container: .sfnt)
    filtered.path = "s/har"
    for query in [FontQuery(family: "Tide", text: "a"), FontQuery(text: "é"), filtered] {
      _ = try? index.fonts(matching: query)
    }
    for field in ["family", "traits", "version"].compactMap(FontField.init(name:)) {
      _ = try? index.results(sortedBy: [field]).fonts(at: 0..<1)
      _ = try? index.groups(by: field)
    }
    _ = try? index.match(["Tide", "serif"], weight: 650, slant: .italic, text: "a墨")
    _ = try? index.suggestions(for: "Tid")
    _ = try? index.nearestCoverage(for: FontQuery(text: "墨ж"))
    _ = try? index.folders()
    _ = try? index.stalePaths()
    _ = try? FontPickerModel(index: index)
    return (try? index.families(matching: FontQuery(words: ["i"], text: "a"))) != nil
  }
}
