import Fontdex
import FontdexTooling

extension Command {
  static var inspect: Command {
    Command(
      name: "inspect", summary: "Show all that font files say, with no index",
      operands: Operands(usage: "FILE...", count: 1...Int.max, completion: .paths),
      details: """
        JSON gives an object for each face: its descriptor's keys, and names, instances, metrics,
        languages, tables and usage. CSV and templates give a row for each descriptor.
        """,
      options: Option.outputForms,
      examples: ["inspect Inter.ttf", "inspect *.otf --format '{postScriptName}'"]
    ) { arguments in
      let listing = try Listing(arguments, columns: Column<FontDescriptor>.all)
      var faces: [FontFile.Face] = []
      var status = ExitStatus.done
      for path in arguments.operands {
        do {
          let file = try FontFile(path: path)
          if let problem = file.problem { Terminal.warning("\(path): \(problem)") }
          faces += file.faces
        } catch let error as FontdexError {
          Terminal.error(error.description)
          status = .error
        }
      }
      if arguments.has(.json) || arguments.has(.jsonl) {
        try Listing<InspectedFace>(arguments, columns: []).print(faces.map(InspectedFace.init))
      } else if listing.isTable {
        let pages = faces.map { FacePage($0).bytes }
        try Terminal.print(bytes: Array(pages.joined(separator: [UInt8(ascii: "\n")])))
      } else {
        try listing.print(faces.flatMap { [$0.descriptor] + $0.instances })
      }
      return status
    }
  }
}

private struct InspectedFace: Encodable {
  private enum CodingKeys: CodingKey { case names, instances, metrics, languages, tables, usage }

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
    try values.encode(face.tables, forKey: .tables)
    try values.encode(FontUsage(face.descriptor), forKey: .usage)
  }
}
