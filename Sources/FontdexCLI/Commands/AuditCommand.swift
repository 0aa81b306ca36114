import Fontdex
import FontdexSupport
import FontdexTooling

extension Command {
  static var audit: Command {
    Command(
      name: "audit", summary: "Find metadata that makes systems pick the wrong face",
      operands: Operands(usage: "[PATH|WORDS...]", count: 0...Int.max, prefersPaths: true),
      details: """
        An error makes a face unreachable or text invisible, and gives status 1. Settings come from
        .fontdex.json in the audited folder, or else in the current one.
        """,
      options: Option.filters + Option.sources + [
        Option(.allow, "FAMILY", "Report nothing of this family; * is a wildcard", repeats: true)
      ] + Option.reporting + Option.outputForms,
      examples: ["audit ~/Fonts", "audit --family Inter --strict", "audit Fonts --reporter sarif"]
    ) { arguments in
      let columns: [Column<AuditEntry>] = [
        Column("severity") { $0.severity.rawValue }, Column("code") { $0.code },
        Column("family") { $0.family },
        Column("paths") { $0.paths.joined(by: "; ") }, Column("message") { $0.message },
      ]
      try arguments.checkExclusive(.reporter, .json, .jsonl, .csv, .format)
      let reporter: Reporter? = try arguments.kind(.reporter)
      let home =
        arguments.values(.from).lazy.map {
          FileStatus(path: $0)?.isFolder == true ? $0 : FilePath.parent(of: $0)
        }.first {
          FileStatus(path: FilePath.join($0, ProjectSettings.fileName)) != nil
        } ?? "."
      let (settings, folder) = (try arguments.settings(in: home), try home.absolutePath())
      let listing = try Listing(arguments, columns: columns)
      var query = try arguments.filters()
      query.words = arguments.operands
      let index = try IndexSource(arguments).checkedIndex(for: query)
      let audit = try FontAudit(of: index, matching: query)
      let findings = audit.findings.compactMap {
        AuditEntry($0, settings: settings, folder: folder)
      }
      if let reporter {
        let current = try ".".absolutePath()
        try Terminal.print(
          lines: try reporter.lines(
            for: findings.map { $0.finding(from: current) }, rules: AuditEntry.rules,
            version: version))
      } else if listing.isTable {
        // The families with errors come last, where a terminal still shows them.
        let families = findings.groups(by: \.family)
        func hasError(_ own: [AuditEntry]) -> Bool { own.contains { $0.severity == .error } }
        try Terminal.print(
          sections: (families.filter { !hasError($0) } + families.filter(hasError)).map { own in
            let folders = own.flatMap(\.paths).map(FilePath.parent(of:)).sortedDistinctBytewise
              .listed(atMost: 2)
            return (
              "\(own[0].family.nonEmpty ?? "Unusable files"), in \(folders)",
              own.map { [$0.severity.rawValue, $0.code, $0.message] }
            )
          }, width: 80)
      } else {
        try listing.print(findings)
      }
      guard audit.familyCount > 0 || !audit.findings.isEmpty else {
        try MissAdvice(index: index, arguments: arguments).explain(query)
        return .negative
      }
      let errors = findings.count { $0.severity == .error }
      let families = audit.familyCount == 1 ? "1 family" : "\(audit.familyCount) families"
      Terminal.note(
        "Audited \(families): \(counted(errors, "error")), \(counted(findings.count { $0.severity == .warning }, "warning"))."
      )
      return arguments.passes(findings.map(\.severity)) ? .done : .negative
    }
  }
}
