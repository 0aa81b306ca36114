import Fontdex
import FontdexSupport

extension Command {
  static var diff: Command {
    Command(
      name: "diff", summary: "Say whether a font update will break an app",
      operands: Operands(usage: "OLD NEW", count: 2...2, completion: .paths),
      details:
        "Each side is a font file, a folder, a zip or an index. The status is 1 if any change is listed.",
      options: [Option(flag: .breaking, "List only the changes that break something")]
        + Option.outputForms,
      examples: ["diff Inter-3.ttf Inter-4.ttf", "diff old/ new/ --breaking"]
    ) { arguments in
      let columns: [Column<FontDiff.Change>] = [
        Column("kind") { $0.kind.rawValue }, Column("breaking") { $0.isBreaking.description },
        Column("postScriptName") { $0.postScriptName },
        Column("message") { $0.message }, Column("old") { $0.old ?? "" },
        Column("new") { $0.new ?? "" },
      ]
      let listing = try Listing(arguments, columns: columns)
      let diff = try FontDiff(oldPath: arguments.operands[0], newPath: arguments.operands[1])
      for problem in diff.skipped { Terminal.warning("skipped \(problem.path): \(problem.reason)") }
      let listed = diff.changes.filter { $0.isBreaking || !arguments.has(.breaking) }
      if listing.isTable {
        try Terminal.print(sections: sections(of: listed))
      } else {
        try listing.print(listed)
      }
      Terminal.remarks(diff.notes)
      let breaking = diff.changes.count(where: \.isBreaking)
      Terminal.note(
        "Compared \(counted(diff.pairCount, "font")): \(counted(breaking, "breaking change")), \(counted(diff.changes.count - breaking, "other change"))."
      )
      guard !diff.isIncomplete else {
        Terminal.error("some of the old fonts couldn't be read, so their changes are unknown")
        return .error
      }
      return listed.isEmpty ? .done : .negative
    }
  }

  /// A family's styles often change alike, and such a change is shown once, under all their names.
  private static func sections(of changes: [FontDiff.Change]) -> [(title: String, rows: [[String]])]
  {
    let alike = changes.groups { [$0.kind.rawValue, $0.message] }.map {
      (change: $0[0], names: $0.map(\.postScriptName).sortedDistinctBytewise)
    }
    return alike.groups(by: \.names).map { section in
      (
        section[0].names.listed(atMost: 4),
        section.map(\.change).map {
          [$0.isBreaking ? "breaking" : "other", $0.kind.rawValue, $0.message]
        }
      )
    }
  }
}
