import FontdexSupport

extension IndexReader {
  /// Whether no folder or skipped file has changed, and this release's reader made the records.
  func isCurrent(at path: String) throws -> Bool {
    guard !file.wasEdited, file.header.reader >= FontReader.revision else { return false }
    return try readUnverified(verifyingIf: (!)) { file in
      // A font that was still being copied when it was skipped changes no folder as it grows.
      try file.skippedFiles().allSatisfy {
        $0.stamp.describes(FileStatus(path: $0.path)) || $0.path.contains("\u{FFFD}")
      }
        && file.watchedFolders().allSatisfy { folder in
          if case .listing = folder.stamp {
            return OwnFiles(of: path).stamp(ofFolder: folder.path) == folder.stamp
          }
          return folder.stamp.describes(FileStatus(path: folder.path))
        }
    }
  }
}
