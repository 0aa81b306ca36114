import Fontdex
import FontdexSupport
import FontdexTooling

extension Command {
  static var needs: Command {
    Command(
      name: "needs", summary: "Say which fonts a document needs, and which are missing",
      operands: Operands(usage: "FILE...", count: 1...Int.max, completion: .paths),
      details: """
        It reads DOCX, PPTX, XLSX, ODT, ODP, ODS, ASS, SSA and SVG. Only a family that
        draws something counts. The status is 1 if text would reflow or be lost, or if its font is unknown.
        """,
      options: [
        Option(.collect, "FOLDER", "Copy the fonts that are needed here", completion: .paths),
        Option(flag: .lostOnly, "Give status 1 only if some character has no font at all"),
        .licensed, .aliases,
      ] + Option.sources + Option.outputForms,
      examples: [
        "needs report.docx", "needs *.pptx --from fonts --json",
        "needs film.ass --collect attachments",
      ]
    ) { arguments in
      let listing = try Listing(arguments, columns: NeedRow.columns)
      let aliases = try arguments.aliases()
      let copies = try arguments.fontCopies()
      let results = try IndexSource(arguments).ask(about: FontSieve(names: [])) { index in
        arguments.operands.map { path in
          Result { try index.needs(ofDocumentAtPath: path, aliases: aliases) }
        }
      }.answer
      var rows: [NeedRow] = []
      var hasFailed = false
      for (path, result) in zip(arguments.operands, results) {
        do {
          let needs = try result.get()
          rows += needs.map { NeedRow(document: path, need: $0) }
          if needs.isEmpty { Terminal.note("\(path) draws no text.") }
        } catch let error as FontdexError {
          Terminal.error(error.worded)
          hasFailed = true
        }
      }
      if listing.isTable {
        try Terminal.print(
          sections: rows.groups(by: \.document).map { ($0[0].document, $0.flatMap(\.lines)) })
      } else {
        try listing.print(rows)
      }
      if let copies {
        try collect(
          rows.map(\.need), into: copies,
          licenses: LicenseRule(isLicensed: arguments.has(.licensed)))
      }
      guard !hasFailed else { return .error }
      return rows.contains { arguments.has(.lostOnly) ? $0.need.losesCharacters : $0.need.isUnmet }
        ? .negative : .done
    }
  }

  private static func collect(
    _ needs: [FontNeed], into folder: FontCopies, licenses: LicenseRule
  ) throws {
    var copies = folder
    let outcome = try copies.collect(
      needs.flatMap(\.files), instances: needs.flatMap(\.instances), licenses: licenses)
    for warning in outcome.warnings { Terminal.warning(warning.worded) }
    Terminal.remarks(outcome.notes.map(\.worded))
    Terminal.note("Collected \(counted(copies.fileCount, "font file")) in \(copies.folder).")
  }
}

private struct NeedRow: Encodable {
  private enum CodingKeys: CodingKey {
    case document, family, status, cause, styles, synthesis, characters, missingCharacters, use,
      `where`
  }

  let document: String
  let need: FontNeed

  private var use: [String] { need.fonts.map(\.postScriptName) }

  static var columns: [Column<NeedRow>] {
    [
      Column("document") { $0.document }, Column("family") { $0.need.family },
      Column("status") { $0.need.status.rawValue },
      Column("styles") { $0.need.styles.map(\.rawValue).joined(by: ",") },
      Column("synthesis") { $0.need.synthesis.map(\.rawValue).joined(by: ",") },
      Column("cause") { $0.need.cause ?? "" },
      Column("characters") { String($0.need.characterCount) },
      Column("missingCharacters") { $0.need.missingCharacters },
      Column("use") { $0.use.joined(by: ",") }, Column("where") { $0.need.place },
    ]
  }

  /// A need that is met takes one line.
  var lines: [[String]] {
    let families = need.fonts.map(\.family).distinct(by: \.self).listed(atMost: 3)
    let isOwn = need.status == .installed || need.status == .embedded
    var remarks = [
      isOwn
        ? need.styles.map(\.rawValue).joined(by: ", ")
        : "drawn in \(families.nonEmpty ?? "no font")"
    ]
    if need.status == .unknown { remarks = [] }
    remarks += need.cause.map { [$0] } ?? []
    if !need.synthesis.isEmpty {
      remarks.append("\(need.synthesis.map(\.rawValue).listed()) would be faked")
    }
    if let lacking = need.missingCharacters.unicodeScalars.map(Character.init).nonEmpty {
      remarks.append("lacks \(lacking.listedWithCodePoints)")
    }
    if need.isUnmet { remarks.append(need.place) }
    return remarks.enumerated().map {
      $0 == 0 ? [need.status.rawValue, need.family, $1] : ["", "", $1]
    }
  }

  func encode(to encoder: any Encoder) throws {
    var values = encoder.container(keyedBy: CodingKeys.self)
    try values.encode(document, forKey: .document)
    try values.encode(need.family, forKey: .family)
    try values.encode(need.status, forKey: .status)
    try values.encode(need.styles, forKey: .styles)
    try values.encode(need.synthesis, forKey: .synthesis)
    try values.encode(need.cause, forKey: .cause)
    try values.encode(need.characterCount, forKey: .characters)
    try values.encode(need.missingCharacters, forKey: .missingCharacters)
    try values.encode(use, forKey: .use)
    try values.encode(need.place, forKey: .where)
  }
}
