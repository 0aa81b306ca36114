import FontdexSupport

extension IndexReader {
  /// Whether no folder or skipped file has changed, and this release's reader made the records.
  func isCurrent(at path: String) throws -> Bool {
    struct Changed: Error {}
    guard !file.wasEdited, file.header.reader >= FontReader.revision else { return false }
    return try readUnverified(verifyingIf: (!)) { file in
      do {
        try file.forEachFolder { if !$0.isUnchanged(besideIndexAt: path) { throw Changed() } }
      } catch is Changed {
        return false
      }
      // A font that was still being copied when it was skipped changes no folder as it grows.
      return try file.skippedFiles().allSatisfy {
        $0.stamp.describes(FileStatus(path: $0.path)) || $0.path.contains("\u{FFFD}")
      }
    }
  }
}

extension WatchedFolder {
  fileprivate func isUnchanged(besideIndexAt indexPath: String) -> Bool {
    guard case .listing = stamp else { return stamp.describes(FileStatus(path: path)) }
    return OwnFiles(of: indexPath).stamp(ofFolder: path) == stamp
  }
}
