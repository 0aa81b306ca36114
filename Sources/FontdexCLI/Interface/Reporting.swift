import Fontdex
import FontdexSupport
import FontdexTooling

// What `check` and `audit` have in common.
extension Option {
  static var reporting: [Option] {
    [
      Option(
        .exclude, "GLOB", "Report nothing in these files or folders", completion: .paths,
        repeats: true),
      Option(.config, "FILE", "Read the settings from this file", completion: .paths),
      Option(flag: .strict, "Exit with 1 on warnings too"),
      Option(
        .reporter, "FORM", "xcode, github or sarif",
        completion: .choices { Reporter.allCases.map(\.rawValue) }),
    ]
  }
}

extension Arguments {
  /// Those of `--config` or else of a folder, with those of the command line.
  func settings(in folder: String) throws -> CheckSettings {
    let root = try folder.absolutePath()
    var settings = try ProjectSettings(named: self[.config], orIn: folder).check
    settings.allow(values(.allow))
    settings.exclude(
      values(.exclude).map { $0.hasPrefix(root + "/") ? String($0.dropFirst(root.count)) : $0 })
    return settings
  }

  func passes(_ severities: [Severity]) -> Bool {
    severities.allSatisfy { $0 < (has(.strict) ? .warning : .error) }
  }
}
