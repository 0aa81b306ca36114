import FontdexFormats
import FontdexSupport

/// Finds the font names in a project's JSON and `.xcconfig` files, and the font files that its web pages load.
enum DataFiles {
  static func uses(in files: ProjectFiles, names: NameIndex, sourcePaths: [String]) -> [NameUse] {
    let paths = files.paths(endingIn: "json").filter {
      !["Contents.json", "package.json"].contains(FilePath.name(of: $0))
        && FileStatus(path: $0)?.size ?? 0 < 1 << 20
    }
    let inJSON = TextFile.map(paths, holding: "\"") { uses(inJSON: $0, names: names) }.filter {
      !$0.isEmpty
    }
    // Only a file that some code names is loaded. Others are for tools.
    let loaded = inJSON.prefix(16).filter {
      !TextFile.map(sourcePaths, holding: "\"" + FilePath.stem(of: $0[0].location.file)) { _ in true
      }.isEmpty
    }
    let inSettings = TextFile.map(files.paths(endingIn: "xcconfig"), holding: "=") {
      uses(inSettings: $0, names: names)
    }
    return (loaded + inSettings).flatMap { $0 }
  }

  /// The paths of those of some fonts whose files a style sheet or a page names.
  static func fontsOfPages(among fonts: [String], in files: ProjectFiles) -> Set<String> {
    guard !fonts.isEmpty else { return [] }
    let found = TextFile.map(files.paths(endingIn: "css", "html", "htm"), holding: "@font-face") {
      page in
      fonts.filter { path in
        [FilePath.name(of: path), FilePath.name(of: path).percentEncodedPath].contains {
          page.bytes.position(of: $0) != nil
        }
      }
    }
    return Set(found.joined())
  }

  private static func uses(inJSON file: TextFile, names: NameIndex) -> [NameUse] {
    var uses: [NameUse] = []
    var code = TokenWindow(file.bytes)
    while let token = code.advance() {
      let index = code.position
      guard token.isPlainString, code.isSymbol(":", at: index - 1),
        code.withBytes(of: token, names.likeness(of:)).isNear
      else { continue }
      if let use = use(
        of: code.text(of: token), key: code.text(of: code[index - 2]),
        at: file.location(at: Int(token.start)))
      {
        uses.append(use)
      }
    }
    return uses
  }

  private static func uses(inSettings file: TextFile, names: NameIndex) -> [NameUse] {
    var uses: [NameUse] = []
    var line = 1
    while let start = file.offset(ofLine: line) {
      line += 1
      let text = file.restOfLine(from: start).prefix {
        $0 != UInt8(ascii: "/") && $0 != UInt8(ascii: ";")
      }
      guard let equals = text.lastIndex(of: UInt8(ascii: "=")),
        case let rest = text[(equals + 1)...].drop(while: { $0 <= 0x20 || $0 == 0x22 }),
        let value = String(decoding: rest.prefix { $0 != 0x22 }, as: UTF8.self).trimmed,
        value.withBytes(names.likeness(of:)).isNear,
        let use = use(
          of: value, key: String(decoding: text[..<equals], as: UTF8.self),
          at: file.location(at: rest.startIndex))
      else { continue }
      uses.append(use)
    }
    return uses
  }

  private static func use(of name: String, key: String, at location: SourceLocation) -> NameUse? {
    let words = key.lowercased()
    guard
      !["file", "path", "url", "display", "image", "descri", "product"].contains(
        where: words.contains)
    else { return nil }
    let isLabelled = ["font", "typeface"].contains(where: words.contains)
    return NameUse(
      name, at: UseSite(location: location), isLabelled ? .labelled : .resembled, origin: .data)
  }
}
