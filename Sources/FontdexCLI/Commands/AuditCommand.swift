import Fontdex
import FontdexSupport

extension Command {
  static var audit: Command {
    Command(
      name: "audit", summary: "Find metadata that makes systems pick the wrong face",
      operands: Operands(usage: "[PATH|WORDS...]", count: 0...Int.max, prefersPaths: true),
      details: "An error makes a face unreachable or text invisible, and gives status 1.",
      options: Option.filters + Option.sources + [
        Option(flag: .strict, "Exit with 1 on warnings too")
      ] + Option.outputForms,
      examples: ["audit ~/Fonts", "audit --family Inter --strict"]
    ) { arguments in
      let columns: [Column<FontAudit.Finding>] = [
        Column("severity") { $0.severity.rawValue }, Column("code") { $0.code.rawValue },
        Column("family") { $0.family },
        Column("paths") { $0.paths.joined(by: "; ") }, Column("message") { $0.message },
      ]
      let listing = try Listing(arguments, columns: columns)
      var query = try arguments.filters()
      query.words = arguments.operands
      let index = try IndexSource(arguments).checkedIndex(for: query)
      let audit = try FontAudit(of: index, matching: query)
      let findings = audit.findings
      if listing.isTable {
        // The families with errors come last, where a terminal still shows them.
        let families = findings.groups(by: \.family)
        func hasError(_ own: [FontAudit.Finding]) -> Bool { own.contains { $0.severity == .error } }
        try Terminal.print(
          sections: (families.filter { !hasError($0) } + families.filter(hasError)).map { own in
            let folders = own.flatMap(\.paths).map(FilePath.parent(of:)).sortedDistinctBytewise
              .listed(atMost: 2)
            return (
              "\(own[0].family.nonEmpty ?? "Unusable files"), in \(folders)",
              own.map { [$0.severity.rawValue, $0.code.rawValue, $0.message] }
            )
          }, width: 80)
      } else {
        try listing.print(findings)
      }
      guard audit.familyCount > 0 || !findings.isEmpty else {
        try MissAdvice(index: index, arguments: arguments).explain(query)
        return .negative
      }
      let errors = findings.count { $0.severity == .error }
      let families = audit.familyCount == 1 ? "1 family" : "\(audit.familyCount) families"
      Terminal.note(
        "Audited \(families): \(counted(errors, "error")), \(counted(findings.count - errors, "warning"))."
      )
      return errors > 0 || !findings.isEmpty && arguments.has(.strict) ? .negative : .done
    }
  }
}
