import FontdexIndex
import FontdexSupport
import Foundation

/// Copies fonts into a folder, and replaces nothing that is there.
package struct FontCopies {
  package let folder: String
  /// The name in the folder of each face that has been copied.
  private var names: [FontDescriptor.ID: String] = [:]
  private var instanceNames: Set<String> = []

  package var fileCount: Int { instanceNames.union(names.values).count }

  package init(into folder: String) throws { self.folder = try folder.absolutePath() }

  /// Copies the faces that their licences let go, and writes some instances as static fonts. It returns the copies,
  /// and says why the others stay.
  package mutating func collect(
    _ fonts: [FontDescriptor], instances: [FontDescriptor] = [], licenses: LicenseRule
  ) throws -> (
    copies: [FontDescriptor], warnings: [Remark], notes: [Remark]
  ) {
    var (copies, warnings): ([FontDescriptor], [Remark]) = ([], [])
    let wanted =
      fonts.distinct(by: \.faceID).map { ($0, false) }
      + instances.distinct(by: \.id).map { ($0, true) }
    for (font, isStatic) in wanted {
      if let obstacle = licenses.obstacle(to: font) {
        warnings.append(obstacle.following("left out \(font.fullName)"))
      } else {
        copies.append(isStatic ? try write(instance: font) : try copy(font))
      }
    }
    return (copies, warnings, licenses.notes(on: copies, areInstalled: true))
  }

  private mutating func write(instance font: FontDescriptor) throws -> FontDescriptor {
    let face = try font.open()
    let name = try write(
      try face.staticData(), as: try face.staticDescriptor().standaloneFileName,
      isPrivate: font.hasPrivateFile)
    instanceNames.insert(name)
    return font.withPath(FilePath.join(folder, name))
  }

  /// Returns the font as its copy has it. A face of a collection becomes a file of its own.
  package mutating func copy(_ font: FontDescriptor) throws -> FontDescriptor {
    let isWhole = font.container.format.extraction == .wholeFile
    if names[font.faceID] == nil {
      let name = isWhole ? font.fileName : font.standaloneFileName
      names[font.faceID] = try write(
        try font.open().fileData(), as: name, isPrivate: font.hasPrivateFile)
    }
    var copy = font.withPath(FilePath.join(folder, names[font.faceID] ?? ""))
    if !isWhole { (copy.container, copy.faceIndex) = (.sfnt, 0) }
    copy.origin = .unknown
    return copy
  }

  /// Returns the name that the file has got: the first that is free, or that holds these bytes.
  private func write(_ data: Data, as name: String, isPrivate: Bool) throws -> String {
    let suffix = name.dropFirst(FilePath.stem(of: name).count)
    var number = 1
    while true {
      let candidate = number == 1 ? name : "\(FilePath.stem(of: name))-\(number)\(suffix)"
      let path = FilePath.join(folder, candidate)
      let file = RawPath(Array(path.utf8))
      func isFree() -> Bool { file.status == nil && !FilePath.isLink(path) }
      do throws(WriteError) {
        if isFree() {
          _ = try WriteTarget.file(file).withFolders()
          let rewrite = try FileRewrite(of: file, isPrivate: isPrivate) { _ in }
          // Another run may have taken the name while this one waited.
          if isFree() { try rewrite.finish(with: data) }
        }
      } catch {
        if isFree() { throw FontdexError(writing: path, error) }
      }
      if !FilePath.isLink(path), file.holds(data) { return candidate }
      guard !isFree() else { throw FontdexError(writing: path, WriteError("it vanished")) }
      number += 1
    }
  }
}

extension FontDescriptor {
  /// A name for a file that holds this font alone, which can't lead out of its folder.
  package var standaloneFileName: String {
    let safeName = postScriptName.escaping {
      $0 == "/" || $0 == "\\" || $0.isControlling ? "_" : nil
    }
    return
      "\(safeName.drop { $0 == "." }.prefix(100)).\(outlines == .cff || outlines == .cff2 ? "otf" : "ttf")"
  }
}
