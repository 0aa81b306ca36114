import Fontdex
import FontdexSupport

// An operand that may be a font's name or its file.
extension String {
  /// Whether it has a slash or a font's extension.
  var looksLikePath: Bool {
    utf8.contains(UInt8(ascii: "/"))
      || utf8.contains(UInt8(ascii: "."))
        && (ContainerFormat.fontExtensions + ["zip"]).contains(FilePath.fileExtension(of: self))
  }

  var isFontName: Bool { !isEmpty && !looksLikePath && FileStatus(path: self) == nil }
}

extension Arguments {
  func faceIndex() throws -> Int? {
    try self[.face].map { text in
      guard let number = Int(text), number >= 0 else {
        throw UsageError("--face takes a whole number from 0, not '\(text)'")
      }
      return number
    }
  }
}

extension [FontFile.Face] {
  func face(at index: Int, in path: String) throws -> FontFile.Face {
    guard let face = first(where: { $0.descriptor.faceIndex == index }) else {
      throw FontdexError(
        .notFound, path: path,
        "it has no readable face \(index); its \(counted(count, "face")) count from 0")
    }
    return face
  }
}

extension FontIndex {
  func missingFont(named name: String, kind: String = "name") throws -> FontdexError {
    let advice = try suggestions(for: name).first.map { "; did you mean \($0)?" } ?? ""
    return FontdexError(
      .notFound, path: name, "no such file, and no font has that \(kind)\(advice)")
  }
}
