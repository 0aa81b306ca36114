import FontdexFormats
import FontdexIndex
import FontdexSupport
import Foundation

/// What a team has told `check` and `audit`, in `.fontdex.json` and on the command line.
package struct CheckSettings {
  /// If there are any, the only files and folders to report on, by their paths within the project.
  package var places: [String] = []

  private var exclusions: Globs = Globs()
  private var allowances: [String] = []
  private var severities: [Rule: Severity?] = [:]

  package init() {}

  package mutating func set(_ rule: Rule, to severity: Severity?) {
    severities[rule] = .some(severity)
  }

  package mutating func exclude(_ patterns: [String]) { exclusions.add(patterns) }

  /// Accepts font names that come from elsewhere. `*` and `?` are wildcards.
  package mutating func allow(_ patterns: [String]) { allowances += patterns.map(\.foldedText) }

  package func excludes(_ relativePath: String) -> Bool {
    exclusions.match(relativePath)
      || !places.isEmpty && !places.contains { FilePath.contains("/" + $0, "/" + relativePath) }
  }

  package func allows(_ name: String) -> Bool {
    allowances.contains { $0 == name.foldedText || fnmatch($0, name.foldedText, 0) == 0 }
  }

  /// `nil` if the rule is off.
  package func severity(of rule: Rule, usually usual: Severity? = nil) -> Severity? {
    severities[rule, default: usual ?? rule.severity]
  }
}
