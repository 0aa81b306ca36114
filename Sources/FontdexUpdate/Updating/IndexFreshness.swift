import FontdexModel
import FontdexStorage
import FontdexSupport

extension Snapshot {
  /// Whether no folder or skipped file has changed, and this release's reader made the records.
  package func isCurrent(at path: String) throws -> Bool {
    guard origin == .written, header.reader >= FaceValue.revision,
      try folders().allSatisfy({ $0.isUnchanged(besideIndexAt: path) })
    else { return false }
    // A font that was still being copied when it was skipped changes no folder as it grows.
    return try otherFiles().allSatisfy {
      $0.reason == nil || $0.stamp.describes(FileStatus(path: $0.path))
        || $0.path.contains("\u{FFFD}")
    }
  }
}

extension WatchedFolder {
  fileprivate func isUnchanged(besideIndexAt indexPath: String) -> Bool {
    guard case .listing = stamp else { return stamp.describes(FileStatus(path: path)) }
    return OwnFiles(of: indexPath).stamp(ofFolder: path) == stamp
  }
}
