import Fontdex
import FontdexSupport
import FontdexTooling

extension Command {
  static var extract: Command {
    Command(
      name: "extract", summary: "Write one face as a plain TTF or OTF",
      operands: Operands(usage: "NAME|FILE", count: 1...1, completion: .paths),
      details: """
        It takes a face out of a collection, a WOFF, a WOFF2 or a dfont. A name is a
        PostScript name. A named instance gives its variable font.
        """,
      options: Option.output + [.face] + Option.sources,
      examples: [
        "extract Inter.woff2 -o Inter.ttf", "extract NotoSansCJKjp-Bold -o Bold.otf",
        "extract Fonts.ttc --face 2 -o Third.ttf",
      ]
    ) { arguments in
      guard let path = arguments[.output] else { throw UsageError("extract needs --output FILE") }
      let font = try chosenFont(arguments)
      let output = try OutputFile(arguments, for: .font, reading: font.path)
      let data = try font.open().standaloneData()
      try output.write(data, holding: [font])
      Terminal.note("Wrote \(font.fullName) to \(path) (\(sizeText(ofBytes: data.count))).")
      // The file is still the user's own, and has been passed on to nobody.
      if !arguments.has(.licensed), let limit = font.embeddingProhibition {
        Terminal.warning("its licence \(limit)")
      }
      return .done
    }
  }

  private static func chosenFont(_ arguments: Arguments) throws -> FontDescriptor {
    let operand = arguments.operands[0]
    guard operand.isFontName else {
      let faces = try FontFile(path: operand).faces
      guard
        let wanted = try arguments.faceIndex()
          ?? (faces.count == 1 ? faces[0].descriptor.faceIndex : nil)
      else {
        let list = faces.map { "\($0.descriptor.faceIndex) (\($0.descriptor.postScriptName))" }
          .listed(atMost: 12)
        throw FontdexError(.invalidArgument, path: operand, "choose a face with --face: \(list)")
      }
      return try faces.face(at: wanted, in: operand).descriptor
    }
    guard !arguments.has(.face) else { throw UsageError("--face goes with a file, not a name") }
    let (fonts, index) = try IndexSource(arguments).ask(about: FontSieve(names: [operand])) {
      try $0.fonts(matching: FontQuery(postScriptName: operand))
    }
    guard let font = BestCopy.ranked(fonts).first else {
      throw try index.missingFont(named: operand, kind: "PostScript name")
    }
    return font
  }
}
