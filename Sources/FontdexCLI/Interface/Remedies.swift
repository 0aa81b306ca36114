import Fontdex

// The library says what went wrong and which remedy applies. Here each becomes a command to type.

extension FontdexError {
  var worded: String {
    let index = "--index \(path ?? "FILE")"
    let advice: String? =
      switch remedy {
      case .createIndex: "create it with: fontdex index FOLDER \(index)"
      case .refreshIndex:
        "refresh the index with 'fontdex index', and bring back or --forget any folder that is out of reach"
      case .rebuildIndex: "repair it with: fontdex index --rebuild \(index)"
      case .addFoldersAgain: "name them again with: fontdex index --rebuild FOLDER... \(index)"
      case .restoreOrForget: "restore it or --forget it"
      case .upgrade: "upgrade fontdex, or name another file"
      case .chooseAnotherFile: "name another file"
      default: nil
      }
    return advice.map { "\(description); \($0)" } ?? description
  }
}

extension ScanProblem {
  var reasonWithRemedy: String {
    remedy == .restoreOrForget ? "\(reason) until: fontdex index --forget \(path)" : reason
  }

  var worded: String { "\(path): \(reasonWithRemedy)" }
}

extension IndexReport {
  /// The report as `index --json` prints it, with the remedies in its warnings.
  var worded: IndexReport {
    var report = self
    report.warnings = warnings.map {
      ScanProblem($0.kind, path: $0.path, reason: $0.reasonWithRemedy)
    }
    return report
  }
}
