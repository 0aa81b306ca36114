import Fontdex
import FontdexSupport

extension Command {
  static var systemFontsHint: String {
    "The system's fonts aren't in it. Add them with: fontdex index --system"
  }

  static var index: Command {
    Command(
      name: "index", summary: "Add folders or files to the index, and bring it up to date",
      operands: Operands(usage: "[PATH...]", count: 0...Int.max, completion: .paths),
      details: """
        With no path it refreshes the remembered ones, or on first use takes the system's
        font folders. A file that can't be read is listed, and the rest are indexed.
        """,
      options: [
        Option(
          .index, "FILE", "Write this index instead of the default one", completion: .paths),
        Option(flag: .rebuild, "Reread every file, and replace a damaged index"),
        Option(flag: .system, "Follow the system's font folders too"),
        Option(
          .exclude, "GLOB", "Leave out these files or folders from now on", completion: .paths,
          repeats: true),
        Option(
          .forget, "PATH", "Drop a remembered folder, or an excluded pattern", completion: .paths,
          repeats: true),
        Option(flag: .relative, "Write an index that can be moved together with its fonts"),
        Option(flag: .strict, "Exit with 1 if a file or folder could not be read"),
        Option(.threads, "N", "Use this many threads; more than 64 count as 64"), .json,
      ],
      examples: [
        "index --system ~/Fonts", "index --exclude '*.woff2'", "index --forget ~/Fonts",
        "index Fonts --relative --index Fonts/index.json",
      ]
    ) { arguments in
      let named = try arguments.indexPath()
      var options = ScanOptions(
        rebuilds: arguments.has(.rebuild), isRelative: arguments.has(.relative),
        threadCount: try arguments.positiveInteger(.threads))
      options.addsSystemFolders = arguments.has(.system)
      options.excluding = try arguments.values(.exclude).map { pattern in
        guard pattern.contains(where: { $0 != "/" }) else {
          throw UsageError("--exclude needs a pattern")
        }
        return pattern.hasPrefix("./") || pattern.hasPrefix("../")
          ? try pattern.absolutePath() : pattern
      }
      let isBegunWithoutSystem =
        named == nil && !arguments.operands.isEmpty && !arguments.has(.system)
        && FileStatus(path: SystemLocations.defaultIndex) == nil
      options.willWait = { Terminal.note("Waiting for another run that is updating the index.") }
      let report = try ProgressBar.showing { [options] progress in
        guard let named else {
          return try FontLibrary(options: options, progress: progress)
            .update(addingPaths: arguments.operands, forgettingPaths: arguments.values(.forget))
        }
        return try FontIndex.update(
          path: named, adding: arguments.operands, forgetting: arguments.values(.forget),
          options: options, progress: progress)
      }

      report.printProblems()
      if arguments.has(.json) {
        try Terminal.print(json: report.worded)
      } else {
        let path = named ?? SystemLocations.defaultIndex
        try Terminal.print(lines: ["\(summary(of: report)); the index is \(path)"])
      }
      if isBegunWithoutSystem, !arguments.has(.json) {
        Terminal.note(systemFontsHint)
      }
      let isClean = report.skipped.isEmpty && report.warnings.isEmpty
      return arguments.has(.strict) && !isClean ? .negative : .done
    }
  }

  private static func summary(of report: IndexReport) -> String {
    let counts = [
      (report.added, "added"), (report.changed, "changed"), (report.removed, "removed"),
      (report.unchanged, "unchanged"), (report.skipped.count, "skipped"),
    ]
    let changes = counts.filter { $0.0 > 0 }.map { "\($0) \($1)" }.joined(separator: ", ")
    return "\(counted(report.fonts, "font")) in \(counted(report.files, "file"))"
      + (changes.isEmpty ? "" : " (\(changes))")
  }
}
