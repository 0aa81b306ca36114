import Fontdex
import FontdexSupport
import FontdexTooling

extension Command {
  static var inspect: Command {
    Command(
      name: "inspect", summary: "Show all that a font says",
      operands: Operands(usage: "FILE|FOLDER|NAME...", count: 1...Int.max, completion: .paths),
      details: """
        A file or a folder needs no index. A name that is neither is looked up as any name
        of a font. JSON gives an object for each face, with its descriptor's keys and
        more. CSV and templates give a row for each descriptor.
        """,
      options: [
        Option(.text, "TEXT", "Show the glyph and the advance of each of these characters"),
        Option(.at, "TAG=VALUE,...", "With --text, the position in a variable font"), .face,
        Option(flag: .all, "Show every face of a family or a folder in full"),
      ] + Option.sources + Option.outputForms,
      examples: [
        "inspect Inter.ttf", "inspect 'Inter Bold'", "inspect *.otf --format '{postScriptName}'",
        "inspect Inter.ttf --text Hello --at wght=650",
      ]
    ) { arguments in
      let listing = try Listing(arguments, columns: Column<FontDescriptor>.all)
      guard !arguments.has(.at) || arguments.has(.text) else {
        throw UsageError("--at goes with --text")
      }
      let wantedFace = try arguments.faceIndex()
      var faces: [InspectedFace] = []
      var sections: [(title: String, rows: [[String]])] = []
      var status = ExitStatus.done
      func report(_ work: () throws -> Void) rethrows {
        do {
          try work()
        } catch let error as FontdexError {
          Terminal.error(error.worded)
          status = .error
        }
      }
      let showsPages = listing.isTable && !arguments.has(.json) && !arguments.has(.jsonl)
      for operand in arguments.operands {
        try report {
          let (fonts, position) = try fonts(meantBy: operand, arguments)
          if showsPages, !arguments.has(.all), !arguments.has(.text), let fonts,
            Set(fonts.map(\.faceID)).count > 1
          {
            sections += FamilyPage.sections(for: fonts)
            return
          }
          let files = fonts?.groups(by: \.path) ?? [[]]
          let read = try Workers().map(files.count, jobsPerThread: 8) { number in
            Result { try FontFile(path: files[number].first?.path ?? operand) }
          }
          for (own, result) in zip(files, read) {
            try report {
              let (path, file) = (own.first?.path ?? operand, try result.get())
              if let problem = file.problem { Terminal.warning("\(path): \(problem)") }
              for face in try wantedFace.map({ [try file.faces.face(at: $0, in: path)] })
                ?? file.faces
              {
                let meant = own.filter { $0.faceIndex == face.descriptor.faceIndex }
                guard own.isEmpty || !meant.isEmpty else { continue }
                let instance =
                  meant.count == 1
                  ? face.instances.first { $0.instanceIndex == meant[0].instanceIndex } : nil
                let glyphs = try arguments[.text].map {
                  try InspectedGlyph.all(
                    of: $0, in: try arguments.open(instance ?? face.descriptor, at: position))
                }
                faces.append(InspectedFace(face: face, glyphs: glyphs))
                guard showsPages else { continue }
                sections +=
                  glyphs.map { [InspectedGlyph.section(of: $0, in: instance ?? face.descriptor)] }
                  ?? FacePage(face).sections
              }
            }
          }
        }
      }
      if arguments.has(.json) || arguments.has(.jsonl) {
        let known: Locked<HashCache<[UInt8]>> = Locked(HashCache())
        try Listing<InspectedFace>(arguments, columns: []).print(faces) {
          try $0.appendJSON(to: &$1, known: known)
        }
      } else if showsPages {
        try Terminal.print(sections: sections)
      } else {
        try listing.print(faces.flatMap { [$0.face.descriptor] + $0.face.instances })
      }
      return status
    }
  }

  /// The fonts of a name or a folder; `nil` for a single file. A name may also state a position.
  private static func fonts(meantBy operand: String, _ arguments: Arguments) throws
    -> (fonts: [FontDescriptor]?, position: [String: Double])
  {
    if operand.isFontName {
      let (found, index) = try IndexSource(arguments).ask(
        about: FontSieve(for: FontQuery(family: operand))
      ) {
        try $0.fonts(matching: FontQuery(family: operand))
      }
      guard !found.isEmpty else { throw try index.missingFont(named: operand) }
      // A folder that has moved leaves its fonts in the index, out of reach.
      let reached = found.filter { FileStatus(holding: $0.path) != nil }.nonEmpty ?? found
      return (
        reached,
        found.count == 1 && arguments.has(.text) ? try index.match([operand])[0].coordinates : [:]
      )
    }
    guard FontIndex.holdsFiles(at: operand) else { return (nil, [:]) }
    let index = try FontIndex(scanningPaths: [operand])
    index.scanReport?.printProblems()
    guard index.count > 0 else { throw FontdexError(.notFound, path: operand, "it holds no fonts") }
    return (try index.fonts(), [:])
  }
}
