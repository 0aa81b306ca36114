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
    let folders = try folders()
    let files = try FileTable(of: self)
    let step = Self.pathsPerJob
    let folderJobs = (folders.count + step - 1) / step
    let found = Locked(Freshness.current)
    try options.workers.forEach(folderJobs + (files.count + step - 1) / step, jobsPerThread: 2) {
      job in
      guard found.withValue({ $0 }) != .stale else { return }
      let own: Freshness
      if job < folderJobs {
        let part = folders[(job * step)...].prefix(step)
        own = part.allSatisfy { $0.isUnchanged(besideIndexAt: path) } ? .current : .stale
      } else {
        own = freshness(of: ((job - folderJobs) * step..<files.count).prefix(step), in: files)
      }
      found.withValue { $0 = max($0, own) }
    }
    return try hasChangedOtherFiles() ? .stale : found.withValue { $0 }
  }

  private func freshness(of numbers: Range<Int>, in files: FileTable) -> Freshness {
    var found = Freshness.current
    var reader = StatusReader()
    for file in numbers {
      if let status = files.paths.withString(at: file, { reader.status(ofPath: $0) }) {
        guard Stamp(status).state == files.states[file] else { return .stale }
      } else if FilePath.isLink(files.path(of: file)) {
        return .stale
      } else {
        // A font that was deleted has changed its folder's stamp.
        found = .partlyOutOfReach
      }
    }
    return found
  }

  /// A font that grows as it is copied changes no folder, and nor does one that becomes readable.
  private func hasChangedOtherFiles() throws -> Bool {
    try otherFiles().contains {
      !$0.stamp.describes(FileStatus(path: $0.path)) && !$0.path.contains("\u{FFFD}")
    }
  }
}

extension WatchedFolder {
  fileprivate func isUnchanged(besideIndexAt indexPath: String) -> Bool {
    guard case .listing = stamp else { return stamp.describes(FileStatus(path: path)) }
    return OwnFiles(of: indexPath).stamp(ofFolder: path) == stamp
  }
}
