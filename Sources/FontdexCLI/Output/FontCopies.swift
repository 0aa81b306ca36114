import Fontdex
import FontdexSupport
import FontdexTooling
import Foundation

/// Copies fonts into a folder, and replaces nothing that is there.
struct FontCopies {
  let folder: String
  /// The name in the folder of each face that has been copied.
  private var names: [FontDescriptor.ID: String] = [:]

  var fileCount: Int { Set(names.values).count }

  init(into folder: String) throws {
    guard !folder.isEmpty else { throw UsageError("--collect needs a folder") }
    self.folder = try folder.absolutePath()
  }

  /// Returns the font as its copy has it. A face of a collection becomes a file of its own.
  mutating func copy(_ font: FontDescriptor) throws -> FontDescriptor {
    let isWhole = font.container.format.extraction == .wholeFile
    if names[font.faceID] == nil {
      let safeName = font.postScriptName.escaping {
        $0 == "/" || $0 == "\\" || $0.isControlling ? "_" : nil
      }.drop { $0 == "." }.prefix(100)
      let name =
        isWhole
        ? font.fileName
        : "\(safeName).\(font.outlines == .cff || font.outlines == .cff2 ? "otf" : "ttf")"
      names[font.faceID] = try write(try font.fileOfItsOwn(), as: name)
    }
    var copy = font.withPath(FilePath.join(folder, names[font.faceID] ?? ""))
    if !isWhole { (copy.container, copy.faceIndex) = (.sfnt, 0) }
    copy.origin = .unknown
    return copy
  }

  /// Returns the name that the file has got.
  private func write(_ data: Data, as name: String) throws -> String {
    var candidate = name
    var number = 1
    while let status = FileStatus(path: FilePath.join(folder, candidate)) {
      if status.isRegular, status.size == data.count,
        FileManager.default.contents(atPath: FilePath.join(folder, candidate)) == data
      {
        return candidate
      }
      number += 1
      candidate = "\(FilePath.stem(of: name))-\(number).\(FilePath.fileExtension(of: name))"
    }
    let path = FilePath.join(folder, candidate)
    do {
      try WriteTarget(path).write(data) { _ in }
    } catch {
      throw FontdexError(writing: path, error)
    }
    return candidate
  }
}
