import FontdexModel
import FontdexStorage
import FontdexSupport

/// How an index stands to the disk. The worse state is the greater.
package enum Freshness: Comparable, Sendable {
  case current
  /// Nothing has changed, but it keeps fonts of a folder that is out of reach.
  case partlyOutOfReach
  case stale
}

extension Snapshot {
  private static var pathsPerJob: Int { 128 }

  /// Whether this release's reader made the file, and nobody has edited it.
  package var isAsWrittenToday: Bool { origin == .written && header.reader >= FaceValue.revision }

  /// Compares the stamp of every folder and font with the disk, on all cores. A relative index has no
  /// such stamps.
  package func freshness(at path: String, options: ScanOptions) throws -> Freshness {
    let (folders, others) = (try folders(), try otherFiles())
    // A font that grows as it is copied changes no folder, and nor does one that becomes readable.
    let watched =
      folders
      + others.filter { !$0.path.contains("\u{FFFD}") }.map {
        WatchedFolder(path: $0.path, stamp: $0.stamp)
      }
    return try freshness(ofFilesAnd: watched, besideIndexAt: path, workers: options.workers)
  }

  package func hasUnchangedFiles() throws -> Bool {
    try !header.isRelative
      && freshness(ofFilesAnd: [], besideIndexAt: "", workers: Workers()) == .current
  }

  private func freshness(
    ofFilesAnd folders: [WatchedFolder], besideIndexAt path: String, workers: Workers
  )
    throws -> Freshness
  {
    let step = Self.pathsPerJob
    let folderJobs = (folders.count + step - 1) / step
    let found = Locked(Freshness.current)
    // Each job takes the next files from the index, so no thread waits for the whole table.
    let cursor = Locked(try FileCursor(of: self))
    let fileJobs = (cursor.withValue { $0.count } + step - 1) / step
    try workers.forEach(folderJobs + fileJobs, jobsPerThread: 2) { job in
      guard found.withValue({ $0 }) != .stale else { return }
      let own: Freshness
      if job < folderJobs {
        let part = folders[(job * step)...].prefix(step)
        own = part.allSatisfy { $0.isUnchanged(besideIndexAt: path) } ? .current : .stale
      } else {
        own = freshness(of: try cursor.withValue { try $0.next(step) })
      }
      found.withValue { $0 = max($0, own) }
    }
    return found.withValue { $0 }
  }

  private func freshness(of files: (paths: ByteStrings, states: [UInt64])) -> Freshness {
    var found = Freshness.current
    var reader = StatusReader()
    for file in files.states.indices {
      if let status = files.paths.withString(at: file, { reader.status(ofPath: $0) }) {
        guard Stamp(status).state == files.states[file] else { return .stale }
      } else if FilePath.isLink(
        files.paths.withString(at: file) { String(decoding: $0, as: UTF8.self) })
      {
        return .stale
      } else {
        // A font that was deleted has changed its folder's stamp.
        found = .partlyOutOfReach
      }
    }
    return found
  }
}

extension WatchedFolder {
  fileprivate func isUnchanged(besideIndexAt indexPath: String) -> Bool {
    guard case .listing = stamp else { return stamp.describes(FileStatus(path: path)) }
    return OwnFiles(of: indexPath).stamp(ofFolder: path) == stamp
  }
}
