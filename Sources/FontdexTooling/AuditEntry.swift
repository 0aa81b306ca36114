import Fontdex
import FontdexSupport

/// A finding of `audit`, with the severity that a team's settings give it.
package struct AuditEntry: Encodable {
  package static let rules: [Rule] = [
    (FontAudit.Code.damaged, "A font file is damaged"), (.unreadable, "A font file can't be read"),
    (.styleClash, "Different faces go by the same names"),
    (.styleBits, "The bold and italic flags contradict the names"),
    (.weightMismatch, "The declared weight contradicts the names"),
    (.widthMismatch, "The declared width contradicts the names"),
    (.lineMetrics, "Line height depends on the face or on the system"),
    (.blankLetters, "Letters are mapped to empty glyphs"),
    (.monospaceFlag, "The fixed-pitch flag contradicts the advances"),
    (.invalidName, "A name is missing or malformed"),
    (.mixedVersions, "A family's files are of different versions"),
  ].map { Rule(auditing: $0.rawValue, $1) }

  package let severity: Severity
  package let code: String
  package let family: String
  package let paths: [String]
  package let message: String

  /// `nil` if the settings silence it. Their patterns start from `folder`.
  package init?(_ finding: FontAudit.Finding, settings: CheckSettings, folder: String) {
    (code, family, paths, message) = (
      finding.code.rawValue, finding.family, finding.paths, finding.message
    )
    guard
      let severity = settings.severity(
        of: Self.rule(code), usually: finding.severity == .error ? .error : .warning),
      family.isEmpty || !settings.allows(family),
      !paths.allSatisfy({ settings.excludes(FilePath.relative($0, to: folder)) })
    else { return nil }
    self.severity = severity
  }

  private static func rule(_ code: String) -> Rule {
    rules.first { $0.code == code } ?? Rule(auditing: code, code)
  }

  /// As a reporter takes it, with the paths inside a folder given from there.
  package func finding(from folder: String) -> Finding {
    Finding(
      Self.rule(code),
      in: paths.map { FilePath.contains(folder, $0) ? FilePath.relative($0, to: folder) : $0 },
      severity: severity,
      message: message)
  }
}
