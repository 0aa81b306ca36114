import Fontdex
import FontdexSupport
import FontdexTooling

extension Command {
  static var inspect: Command {
    Command(
      name: "inspect", summary: "Show all that a font says",
      operands: Operands(usage: "FILE|FOLDER|NAME...", count: 1...Int.max, completion: .paths),
      details: """
        A file or a folder needs no index. A name that is neither is looked up as a family, a full
        name or a PostScript name. JSON gives an object for each face, with its descriptor's keys and
        more. CSV and templates give a row for each descriptor.
        """,
      options: Option.sources + Option.outputForms,
      examples: [
        "inspect Inter.ttf", "inspect 'Inter Bold'", "inspect *.otf --format '{postScriptName}'",
      ]
    ) { arguments in
      let listing = try Listing(arguments, columns: Column<FontDescriptor>.all)
      var faces: [FontFile.Face] = []
      var status = ExitStatus.done
      func report(_ work: () throws -> Void) rethrows {
        do {
          try work()
        } catch let error as FontdexError {
          Terminal.error(error.worded)
          status = .error
        }
      }
      for operand in arguments.operands {
        try report {
          for (path, faceIndexes) in try files(meantBy: operand, arguments) {
            try report {
              let file = try FontFile(path: path)
              if let problem = file.problem { Terminal.warning("\(path): \(problem)") }
              faces += file.faces.filter { faceIndexes?.contains($0.descriptor.faceIndex) != false }
            }
          }
        }
      }
      if arguments.has(.json) || arguments.has(.jsonl) {
        try Listing<InspectedFace>(arguments, columns: []).print(faces.map(InspectedFace.init))
      } else if listing.isTable {
        try Terminal.print(sections: faces.flatMap { FacePage($0).sections })
      } else {
        try listing.print(faces.flatMap { [$0.descriptor] + $0.instances })
      }
      return status
    }
  }

  /// Each file comes with the faces that are meant, or `nil` for all.
  private static func files(meantBy operand: String, _ arguments: Arguments) throws -> [(
    path: String, faceIndexes: Set<Int>?
  )] {
    let status = FileStatus(path: operand)
    let isName =
      status == nil && !operand.isEmpty && !operand.contains("/")
      && !ContainerFormat.fontExtensions.contains(FilePath.fileExtension(of: operand))
    let fonts: [FontDescriptor]
    if isName {
      let (found, index) = try FontSource(arguments).ask {
        try $0.fonts(matching: FontQuery(family: operand))
      }
      guard !found.isEmpty else {
        let advice = try index.suggestions(for: operand).first.map { "; did you mean \($0)?" } ?? ""
        throw FontdexError(
          .notFound, path: operand, "no such file, and no font has that name\(advice)")
      }
      fonts = found
    } else if status?.isFolder == true {
      let index = try FontIndex(scanningPaths: [operand])
      index.scanReport?.printProblems()
      fonts = try index.fonts()
      guard !fonts.isEmpty else {
        throw FontdexError(.notFound, path: operand, "a folder with no fonts")
      }
    } else {
      return [(operand, nil)]
    }
    return fonts.groups(by: \.path).map { ($0[0].path, Set($0.map(\.faceIndex))) }
  }
}

private struct InspectedFace: Encodable {
  private enum CodingKeys: CodingKey {
    case names, instances, metrics, languages, tables, usage
    case lineMetrics, styleBits, panose, axisValues, featureNames, palettes, scriptCoverage
  }

  let face: FontFile.Face

  func encode(to encoder: any Encoder) throws {
    // Here `metrics` holds those of `hhea`, and the italic angle.
    var descriptor = face.descriptor
    descriptor.metrics = nil
    try descriptor.encode(to: encoder)
    var values = encoder.container(keyedBy: CodingKeys.self)
    try values.encode(face.names, forKey: .names)
    try values.encode(face.instances, forKey: .instances)
    try values.encode(face.metrics, forKey: .metrics)
    try values.encode(face.languages.map(\.tag), forKey: .languages)
    try values.encode(face.lineMetrics, forKey: .lineMetrics)
    try values.encode(face.styleBits, forKey: .styleBits)
    try values.encodeIfPresent(face.panose, forKey: .panose)
    try values.encode(face.axisValues, forKey: .axisValues)
    try values.encode(face.featureNames, forKey: .featureNames)
    try values.encode(face.palettes, forKey: .palettes)
    try values.encode(face.coverage.scriptShares, forKey: .scriptCoverage)
    try values.encode(face.tables, forKey: .tables)
    try values.encode(FontUsage(face.descriptor), forKey: .usage)
  }
}
