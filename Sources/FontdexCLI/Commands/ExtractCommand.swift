import Fontdex
import FontdexSupport
import FontdexTooling
import Foundation

extension Command {
  static var extract: Command {
    Command(
      name: "extract", summary: "Write a face, a static instance or a subset as a plain TTF or OTF",
      operands: Operands(usage: "NAME|FILE", count: 1...1, completion: .paths),
      details: """
        It takes a face out of a collection, a WOFF, a WOFF2 or a dfont. The name of an instance or a position
        gives a static font. A variable font's file, family or default stays variable without --static.
        """,
      options: Option.output + [
        Option(flag: .static, "Write a static font even of the default position"),
        Option(.at, "TAG=VALUE,...", "Write a static font of this position", repeats: true),
        Option(flag: .instances, "Write every named instance into the folder that --output names"),
        Option(.glyphs, "LIST", "Write only these glyphs, for a PDF: 5,9,20-30", repeats: true),
        .face,
      ] + Option.sources,
      examples: [
        "extract Inter-Bold -o Inter-Bold.ttf", "extract Inter.woff2 --at wght=650 -o Semi.ttf",
        "extract Inter.ttf --instances -o static",
        "extract Fonts.ttc --face 2 --glyphs 5,9,20-30 -o Part.ttf",
      ]
    ) { arguments in
      guard arguments.has(.output) else { throw UsageError("extract needs --output FILE") }
      if FilePath.fileExtension(of: arguments[.output] ?? "").hasPrefix("woff"),
        !arguments.has(.instances)
      {
        throw UsageError("extract writes only TTF and OTF, and --output names a WOFF file")
      }
      for name in [OptionName.at, .glyphs] { try arguments.checkExclusive(.instances, name) }
      let (font, coordinates, isInstance) = try chosenFont(arguments)
      if arguments.has(.instances) {
        try writeInstances(of: font, arguments)
      } else {
        let isStatic = isInstance || [.static, .at].contains(where: arguments.has)
        try write(try arguments.open(font, at: coordinates), isStatic: isStatic, arguments)
      }
      // The file is still the user's own, and has been passed on to nobody.
      if !arguments.has(.licensed), let limit = font.embeddingProhibition {
        Terminal.warning("its licence \(limit)")
      }
      return .done
    }
  }

  private static func write(_ face: FontFace, isStatic: Bool, _ arguments: Arguments) throws {
    let font = face.descriptor
    let output = try OutputFile(arguments, for: .font, reading: font.path)
    let (data, subject): (Data, String)
    if arguments.has(.glyphs) {
      let glyphs = try arguments.glyphs()
      data = try face.subsetData(glyphs: glyphs, isLicensed: arguments.has(.licensed))
      subject = "\(counted(glyphs.count, "glyph")) of \(try face.staticDescriptor().fullName)"
      if font.traits.contains(.color) {
        Terminal.warning("a subset has only outlines, and none of the font's colours")
      }
    } else if isStatic || font.axes.isEmpty {
      (data, subject) = (try face.staticData(), try face.staticDescriptor().fullName)
    } else {
      (data, subject) = (try face.standaloneData(), "the variable font \(font.family)")
    }
    try output.write(data, holding: [font])
    Terminal.note("Wrote \(subject) to \(output.path ?? "") (\(sizeText(ofBytes: data.count))).")
  }

  private static func writeInstances(of font: FontDescriptor, _ arguments: Arguments) throws {
    guard !font.axes.isEmpty else {
      throw FontdexError(
        .invalidArgument, path: font.path, "it is a static font, and has no instances")
    }
    guard let folder = arguments[.output]?.nonEmpty, folder != "-" else {
      throw UsageError("--instances needs --output FOLDER")
    }
    let described = try FontFile(path: font.path).faces.face(at: font.faceIndex, in: font.path)
    let face = try font.open()
    let all = try ([described.descriptor] + described.instances).map { try face.opening($0) }
      .map { (face: $0, font: try $0.staticDescriptor()) }
    // A default that is no named instance may share the name of one, which then wins.
    let instances = (all.dropFirst() + all.prefix(1)).distinct {
      $0.font.postScriptName.lowercased()
    }
    for lost in all.dropFirst()
    where !instances.contains(where: { $0.font.coordinates == lost.font.coordinates }) {
      let position = FieldValue.coordinates(lost.font.coordinates).text
      Terminal.warning(
        "left out the instance at \(position), since another is called \(lost.font.postScriptName) too"
      )
    }
    // No file is written if one would be refused.
    let outputs = try instances.map {
      try OutputFile(arguments, for: .font, reading: font.path, named: $0.font.standaloneFileName)
    }
    for (instance, output) in zip(instances, outputs) {
      try output.write(try instance.face.staticData(), holding: [font])
    }
    Terminal.note(
      "Wrote \(counted(instances.count, "static font")) of \(font.family) to \(folder).")
  }

  private static func chosenFont(_ arguments: Arguments) throws -> (
    font: FontDescriptor, coordinates: [String: Double], isInstance: Bool
  ) {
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
      return (try faces.face(at: wanted, in: operand).descriptor, [:], false)
    }
    guard !arguments.has(.face) else { throw UsageError("--face goes with a file, not a name") }
    let (font, coordinates, isFamily) = try IndexSource(arguments).ask(
      about: FontSieve(for: FontQuery(family: operand))
    ) {
      try $0.face(named: operand)
    }.answer
    return (font, coordinates, !isFamily && coordinates != font.defaultCoordinates)
  }
}

extension Arguments {
  fileprivate func glyphs() throws -> [Int] {
    var glyphs: [Int] = []
    for item in try list(.glyphs) {
      let range = try StyleValue.range(item) { text in
        guard let number = UInt16(text) else {
          throw UsageError("--glyphs takes glyphs' numbers, such as 5,9,20-30, not '\(item)'")
        }
        return Int(number)
      }
      glyphs += range.prefix(0x10000 - glyphs.count)
    }
    return glyphs
  }
}
