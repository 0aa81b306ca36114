import Fontdex
import FontdexSupport

extension IndexReport {
  /// Fonts of a kind that isn't read share one line, so that they don't bury a damaged one.
  func printProblems() {
    let kinds = skipped.filter { $0.kind == .unsupportedFormat }.groups(by: \.reason)
    for files in kinds.ordered(by: { $0[0].reason < $1[0].reason }) {
      let subject =
        files.count > 1 ? "\(files.count) files, such as \(files[0].path)" : files[0].path
      let hint = files.count > 1 ? "; 'fontdex index --json' lists them" : ""
      Terminal.warning("skipped \(subject): \(files[0].reason)\(hint)")
    }
    for problem in skipped
    where problem.kind != .unsupportedFormat && problem.kind != .notDownloaded {
      Terminal.warning("skipped \(problem.path): \(problem.reason)")
    }
    for problem in warnings { Terminal.warning(problem.worded) }
    if let remote = skipped.filter({ $0.kind == .notDownloaded }).nonEmpty {
      let subject =
        remote.count > 1
        ? "\(remote.count) files and folders, such as \(remote[0].path), are"
        : "\(remote[0].path) is"
      Terminal.remark("\(subject) in the cloud; download what should be indexed")
    }
    guard unopenedArchives > 0 else { return }
    let archives = counted(unopenedArchives, "zip archive")
    Terminal.remark(
      "\(archives) \(unopenedArchives == 1 ? "was" : "were") not opened; to read one, name it with --from, once it is out of any other zip"
    )
  }
}
