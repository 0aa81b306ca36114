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
  /// Opens a font at the position of `--at`. The other axes stand at some coordinates, or else at the font's own.
  func open(_ font: FontDescriptor, at coordinates: [String: Double] = [:]) throws -> FontFace {
    var position = coordinates
    for item in try list(.at) {
      let parts = item.split(separator: "=").compactMap { String($0).trimmed }
      guard parts.count == 2, let value = Double(parts[1]), value.isFinite else {
        throw UsageError("--at takes pairs such as wght=650, not '\(item)'")
      }
      // A tag is padded with spaces, which nobody types.
      guard
        let axis = font.axes.first(where: { $0.tag == parts[0] })
          ?? font.axes.first(where: { $0.tag.trimmed?.lowercased() == parts[0].lowercased() })
      else {
        let axes =
          font.axes.isEmpty
          ? "it is a static font" : "it has \(font.axes.map(\.tag).listed(atMost: 20))"
        throw FontdexError(
          .invalidArgument, path: font.path, "it has no axis '\(parts[0])'; \(axes)")
      }
      guard axis.minimum <= value, value <= axis.maximum else {
        throw FontdexError(
          .invalidArgument, path: font.path,
          "its axis '\(parts[0])' goes from \(axis.minimum.plainText) to \(axis.maximum.plainText), and not to \(parts[1])"
        )
      }
      position[axis.tag] = value
    }
    return try font.open(at: position)
  }

  /// The absolute paths that an option names. One that isn't there is an error.
  func existingPaths(_ name: OptionName) throws -> [String] {
    try values(name).map { path in
      guard FileStatus(path: path) != nil else { throw FontdexError(reading: path, SystemError()) }
      return try path.absolutePath()
    }
  }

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
  /// The face that a name means, with its coordinates. A style that the family lacks is an error.
  func face(named name: String) throws -> (
    font: FontDescriptor, coordinates: [String: Double], isFamily: Bool
  ) {
    let namesakes = try fonts(matching: FontQuery(postScriptName: name)).filter {
      $0.postScriptName == name
    }
    if let font = BestCopy.ranked(namesakes).first { return (font, font.coordinates, false) }
    let run = try match([name])[0]
    guard let font = run.font, try count(matching: FontQuery(family: name)) > 0 else {
      throw try missingFont(named: name)
    }
    return (font, run.coordinates, FoldedName(name).matches(font.family))
  }

  func missingFont(named name: String) throws -> FontdexError {
    let advice = try suggestions(for: name).first.map { "; did you mean \($0)?" } ?? ""
    return FontdexError(
      .notFound, path: name, "no such file, and no font has that name\(advice)")
  }
}
