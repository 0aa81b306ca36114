import Fontdex
import FontdexSupport

extension Command {
  static var duplicates: Command {
    Command(
      name: "duplicates", summary: "Find identical files, and fonts that claim one PostScript name",
      details: """
        It compares the bytes of files of one size, and deletes nothing. A link and its target
        are one file: they are shown, but alone they don't make the status 1.
        """,
      options: Option.filters + Option.sources + Option.outputForms + [
        Option(flag: .summary, "Show only the summary, with every family and folder"),
        Option(
          .prefer, "FOLDER", "Of equal copies, keep the one in this folder", completion: .paths,
          repeats: true),
        Option(flag: .redundant, "List only the identical copies that aren't kept, for xargs -0"),
      ],
      examples: [
        "duplicates", "duplicates --from ~/Downloads --csv",
        "duplicates --prefer ~/Fonts --redundant | xargs -0 ls -l",
      ]
    ) { arguments in
      let listing = try Listing(arguments, columns: DuplicateRow.columns)
      try arguments.checkExclusive(.summary, .redundant, .json, .jsonl, .csv, .format)
      let preferred = try arguments.existingPaths(.prefer)
      let query = try arguments.filters()
      let found = try IndexSource(arguments).askOnce(about: FontSieve(for: query)) {
        try Duplicates(in: $0, matching: query, preferringFolders: preferred)
      }
      for problem in found.skipped {
        Terminal.warning("skipped \(problem.path): \(problem.reason)")
      }

      let groups = DuplicateGroup.all(in: found)
      if arguments.has(.redundant) {
        try Terminal.print(
          bytes: found.identicalFiles.flatMap(\.redundantPaths).flatMap { $0.utf8 + [0] })
      } else if arguments.has(.json) || arguments.has(.jsonl) {
        try Listing<DuplicateGroup>(arguments, columns: []).print(groups)
      } else if listing.isTable {
        let isBrief = arguments.has(.summary)
        try Terminal.print(
          sections: found.summary(atMost: isBrief ? .max : 10)
            + (isBrief ? [] : DuplicateGroup.sections(of: groups)))
      } else {
        let rows = groups.enumerated().flatMap { index, group in
          group.files.map { DuplicateRow(number: index + 1, group: group, file: $0) }
        }
        try listing.print(rows) { _, _ in }
      }
      let copies = found.identicalFiles.count { $0.copyCount > 1 }
      let clashes = found.clashCount
      let others = found.nameConflicts.count - clashes
      Terminal.note(
        "\(counted(copies, "group")) of identical files; \(counted(clashes, "PostScript name")) claimed by different fonts"
          + (others > 0 ? "; \(others) shared with subsets or static fonts." : "."))
      return copies + clashes > 0 ? .negative : .done
    }
  }
}

private struct DuplicateGroup: Encodable {
  struct File: Encodable {
    let path: String
    var linkTarget: String?
    var faceIndex: Int?
    var version: String?
    var container: FontContainer?
    var outlines: FontOutlines?
    var newest: Bool?
    var characterCount: Int?
    /// Whether it is the copy to keep, which the other commands use.
    var best: Bool = false
  }

  /// `identical`, `linked`, `name`, `subset` or `staticInstance`.
  let kind: String
  var size: Int?
  var postScriptName: String?
  let files: [File]

  static func all(in found: Duplicates) -> [DuplicateGroup] {
    let identical = found.identicalFiles.map { group in
      DuplicateGroup(
        kind: group.copyCount > 1 ? "identical" : "linked", size: group.size,
        files: group.files.enumerated().map {
          File(path: $1.path, linkTarget: $1.linkTarget, best: $0 == 0)
        })
    }
    return identical
      + found.nameConflicts.map { conflict in
        let newestVersion = conflict.newest.map { FontVersion($0.version) }
        return DuplicateGroup(
          kind: conflict.relation == .clash ? "name" : conflict.relation.rawValue,
          postScriptName: conflict.postScriptName,
          files: conflict.fonts.map {
            File(
              path: $0.path, faceIndex: $0.faceIndex, version: $0.version, container: $0.container,
              outlines: $0.outlines,
              newest: FontVersion($0.version) == newestVersion, characterCount: $0.characterCount,
              best: $0.id == conflict.fonts[0].id)
          })
      }
  }

  /// The styles of the same variable files clash alike, and are shown together.
  static func sections(of groups: [DuplicateGroup]) -> [(title: String, rows: [[String]])] {
    groups.groups { [$0.kind] + $0.files.map(\.path) }.map {
      $0[0].section(naming: $0.compactMap(\.postScriptName))
    }
  }

  private func section(naming names: [String]) -> (title: String, rows: [[String]]) {
    let rows = files.map { file in
      guard let container = file.container else {
        return [
          file.best ? "best" : "    ",
          file.path + (file.linkTarget.map { " (a link to \($0))" } ?? ""),
        ]
      }
      let face = FontDescriptor.faceNote(container: container, faceIndex: file.faceIndex ?? 0)
      return [
        file.best ? "best" : "    ", FontVersion(file.version).number.nonEmpty ?? "no version",
        file.newest == true ? "newest" : "      ", counted(file.characterCount ?? 0, "character"),
        "\(container.rawValue), \(file.outlines?.rawValue ?? "no outlines")", file.path + face,
      ]
    }
    let subject = "\(names.listed(atMost: 2)) \(names.count == 1 ? "is" : "are")"
    let title =
      switch kind {
      case "identical": "Identical files, \(size ?? 0) bytes"
      case "linked": "One file and its links, \(size ?? 0) bytes"
      case "subset": "\(subject) in subsets of one font"
      case "staticInstance": "\(subject) both static and in a variable font"
      default: "\(subject) claimed by \(files.count) fonts"
      }
    return (title, rows)
  }
}

extension Duplicates {
  fileprivate var clashCount: Int { nameConflicts.count { $0.relation == .clash } }

  fileprivate func summary(atMost limit: Int) -> [(title: String, rows: [[String]])] {
    guard !families.isEmpty else { return [] }
    func rows(_ shares: [Share]) -> [[String]] {
      [["COPIES", "TO FREE", "CLASHES", "NAME"]]
        + shares.prefix(limit).map {
          ["\($0.copyCount)", sizeText(ofBytes: $0.size), "\($0.conflictCount)", $0.name]
        }
        + (shares.count > limit
          ? [["", "", "", "and \(shares.count - limit) more, which --summary lists"]] : [])
    }
    let copies = families.reduce(0) { $0 + $1.copyCount }
    let totals = [
      ["Copies of other files", "\(copies)"],
      ["Space that could be freed", sizeText(ofBytes: freeableSize)],
      ["Names that different fonts claim", "\(clashCount)"],
    ]
    return [("Summary", totals), ("By family", rows(families)), ("By folder", rows(folders))]
  }
}

private struct DuplicateRow {
  let number: Int
  let group: DuplicateGroup
  let file: DuplicateGroup.File

  static var columns: [Column<DuplicateRow>] {
    [
      Column("group") { String($0.number) }, Column("kind") { $0.group.kind },
      Column("postScriptName") { $0.group.postScriptName ?? "" }, Column("path") { $0.file.path },
      Column("faceIndex") { $0.file.faceIndex?.description ?? "" },
      Column("version") { $0.file.version ?? "" },
      Column("newest") { $0.file.newest?.description ?? "" },
      Column("container") { $0.file.container?.rawValue ?? "" },
      Column("outlines") { $0.file.outlines?.rawValue ?? "" },
      Column("size") { $0.group.size?.description ?? "" },
      Column("linkTarget") { $0.file.linkTarget ?? "" },
      Column("best") { $0.file.best.description },
      Column("characterCount") { $0.file.characterCount?.description ?? "" },
    ]
  }
}
