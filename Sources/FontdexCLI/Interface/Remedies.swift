import Fontdex
import FontdexTooling

// The library says what went wrong and which remedy applies. Here each becomes a command to type.

extension FontdexError.Remedy {
  fileprivate func following(_ message: String, about path: String? = nil) -> String {
    let index = "--index \(path ?? "FILE")"
    let advice: String? =
      switch self {
      case .createIndex: "create it with: fontdex index FOLDER \(index)"
      case .refreshIndex:
        "refresh the index with 'fontdex index', and bring back or --forget any folder that is out of reach"
      case .rebuildIndex: "repair it with: fontdex index --rebuild \(index)"
      case .addFoldersAgain: "name them again with: fontdex index --rebuild FOLDER... \(index)"
      case .restoreOrForget: "restore it or --forget it"
      case .upgrade: "upgrade fontdex, or name another file"
      case .chooseAnotherFile: "name another file"
      case .getPermission: "with the owner's permission, pass --licensed"
      case .replaceList: "--force replaces the list"
      case .mergeList: "--merge keeps such entries"
      case .chooseMac: "use --platform macos"
      case .collectFaces: "--collect writes each face as a file of its own"
      case .embedFonts: "before you share it, use --embed"
      default: nil
      }
    return advice.map { "\(message); \($0)" } ?? message
  }
}

extension FontdexError {
  var worded: String { remedy?.following(description, about: path) ?? description }
}

extension Remark {
  var worded: String { remedy?.following(text) ?? text }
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
