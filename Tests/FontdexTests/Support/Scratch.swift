import Fontdex
import FontdexFontBuilder
import FontdexOpenType
import FontdexSupport
import Foundation
import Testing

let packageRoot: URL = (0..<4).reduce(URL(fileURLWithPath: #filePath)) { url, _ in
  url.deletingLastPathComponent()
}

func fixture(_ path: String) -> URL { packageRoot.appendingPathComponent("Fixtures/\(path)") }

/// A temporary folder that goes away with the test.
final class Scratch: Sendable {
  let root: URL

  init() throws {
    let folder = NSTemporaryDirectory() + "fontdex-test-\(UUID().uuidString)"
    try FileManager.default.createDirectory(
      atPath: folder + "/fonts", withIntermediateDirectories: true)
    root = URL(fileURLWithPath: FilePath.resolved(folder) ?? folder)
  }

  deinit { try? FileManager.default.removeItem(at: root) }

  subscript(path: String) -> URL { root.appendingPathComponent(path) }

  var fonts: URL { self["fonts"] }
  var indexFile: URL { self["index.json"] }

  @discardableResult
  func write(_ path: String, _ bytes: some Sequence<UInt8>) throws -> URL {
    try FileManager.default.createDirectory(
      at: self[path].deletingLastPathComponent(), withIntermediateDirectories: true)
    try Data(bytes).write(to: self[path])
    return self[path]
  }

  @discardableResult
  func write(_ path: String, text: String) throws -> URL { try write(path, text.utf8) }

  func text(_ path: String) throws -> String { try String(contentsOf: self[path], encoding: .utf8) }

  func link(_ path: String, to target: String) throws {
    try FileManager.default.createSymbolicLink(atPath: self[path].path, withDestinationPath: target)
  }

  func remove(_ path: String) throws { try FileManager.default.removeItem(at: self[path]) }

  func names(in folder: String = "") throws -> [String] {
    try FileManager.default.contentsOfDirectory(atPath: self[folder].path).sorted()
  }

  /// Indexes `fonts/`.
  @discardableResult
  func update(_ options: ScanOptions = ScanOptions()) throws -> IndexReport {
    try FontIndex.update(at: indexFile, adding: [fonts], options: options)
  }

  /// Writes the fonts as `0.ttf`, `1.ttf` and so on, and indexes them.
  func index(_ builders: [FontBuilder] = []) throws -> FontIndex {
    for (number, builder) in builders.enumerated() {
      try write("fonts/\(number).ttf", builder.bytes)
    }
    try update()
    return try FontIndex(contentsOf: indexFile)
  }

  func addFixtureFonts() throws {
    for file in Fixtures.files where file.path.hasPrefix("Fonts/") {
      try write("fonts/\(file.path.dropFirst(6))", file.bytes)
    }
  }
}

extension FontBuilder {
  func descriptors() throws -> [FontDescriptor] {
    try FontDescriptor.all(in: Data(bytes), name: "Some File.ttf")
  }

  func descriptor() throws -> FontDescriptor { try descriptors()[0] }

  func with(_ change: (inout FontBuilder) -> Void) -> FontBuilder {
    var font = self
    change(&font)
    return font
  }

  /// The font with one 16-bit field of a table changed.
  func patching(_ table: String, at offset: Int, with value: Int) -> FontBuilder {
    var bytes = tables.first { $0.key.text == table }?.value ?? []
    bytes.replaceSubrange(offset..<offset + 2, with: words(value))
    return with { $0.replacedTables[table] = bytes }
  }

  static func variable(_ axes: [Axis], _ instances: [Instance] = [], family: String = "Tide")
    -> FontBuilder
  {
    FontBuilder(family) { ($0.axes, $0.instances) = (axes, instances) }
  }
}

func words(_ values: Int...) -> [UInt8] {
  values.flatMap { [UInt8($0 >> 8 & 0xFF), UInt8($0 & 0xFF)] }
}

/// The library's error that some work throws.
func failure(_ work: () throws -> Any) -> FontdexError? {
  do {
    _ = try work()
    return nil
  } catch {
    return error as? FontdexError
  }
}

/// A `COLR` table in which these glyphs have a colour form.
func colorTable(glyphs: [Int]) -> [UInt8] {
  words(0, glyphs.count, 0, 14, 0, 0, 0) + glyphs.flatMap { words($0, 0, 0) }
}
