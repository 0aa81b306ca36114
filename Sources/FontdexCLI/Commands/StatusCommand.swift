import Fontdex
import FontdexSupport

extension Command {
  static var status: Command {
    Command(
      name: "status", summary: "Show the index, its folders and what was skipped",
      options: [.index, .json], examples: ["status", "status --json"]
    ) { arguments in
      let source = try IndexSource(arguments)
      let path = try (source.indexPath ?? "").absolutePath()
      let status = try source.ask { index in
        IndexStatus(
          index: path, roots: try index.roots(), fonts: index.count,
          families: try index.familyResults().count, skipped: try index.skippedFiles(),
          excluded: (try? WriteTarget(path).file).map { RootList(beside: $0).exclusions } ?? [])
      }.answer
      if arguments.has(.json) {
        try Terminal.print(json: status)
      } else {
        try Terminal.print(sections: status.sections)
      }
      if !arguments.has(.json), !source.isSnapshot,
        !SystemFolders().present.contains(where: status.roots.contains)
      {
        Terminal.note(systemFontsHint)
      }
      return .done
    }
  }
}

private struct IndexStatus: Encodable {
  let index: String
  let roots: [String]
  let fonts: Int
  let families: Int
  let skipped: [ScanProblem]
  let excluded: [String]

  var sections: [(title: String, rows: [[String]])] {
    let rest = skipped.count > 10 ? [["and \(skipped.count - 10) more, which --json lists"]] : []
    let all: [(title: String, rows: [[String]])] = [
      (
        index,
        [
          ["Fonts", "\(fonts)"], ["Families", "\(families)"],
          ["Size", sizeText(ofBytes: FileStatus(path: index)?.size ?? 0)],
        ]
      ),
      ("Folders", roots.map { [$0 + (FileStatus(path: $0) == nil ? " (not there)" : "")] }),
      ("Excluded", excluded.map { [$0] }),
      ("Skipped", skipped.prefix(10).map { [$0.worded] } + rest),
    ]
    return all.filter { !$0.rows.isEmpty }
  }
}
