import FontdexStorage
import FontdexSupport

/// One batch's records, and how its font files count in the report. One thread fills it, and then
/// hands it over.
final class BatchResult: @unchecked Sendable {
  let fileCount: Int
  let folder: String
  @exclusivity(unchecked) var records: RecordBatch
  var skipped: [ScanProblem] = []
  /// The batch's share of the digest of its folder's files that are no fonts.
  var digest: UInt64 = 0
  var added: Int = 0
  var changed: Int = 0
  var unchanged: Int = 0

  init(fileCount: Int, reading readCount: Int, in folder: String, sets: CoverageSets) {
    self.fileCount = fileCount
    self.folder = folder
    records = RecordBatch(expecting: readCount, sets: sets)
  }
}

/// Writes batches in their order, whichever thread finishes first, so that the same files give the
/// same bytes. The thread that completes the next batch writes it while the others go on reading.
struct OrderedOutput: Sendable {
  private struct Queue {
    var waiting: [(index: Int, result: BatchResult)] = []
    var next: Int = 0
    var isBeingWritten: Bool = false
  }

  private struct Written {
    var writer: IndexWriter
    var report: IndexReport
    var completedFiles: Int = 0
    /// By the hash of each folder's path.
    var digests: [UInt64: UInt64] = [:]
  }

  private static let backlogLimit: Int = 64

  private let queue: Locked<Queue> = Locked(Queue())
  private let written: Locked<Written>
  private let totalFiles: Int
  private let progress: (@Sendable (ScanProgress) -> Void)?

  init(
    writer: consuming IndexWriter, report: IndexReport, totalFiles: Int,
    progress: (@Sendable (ScanProgress) -> Void)?
  ) {
    written = Locked(Written(writer: writer, report: report))
    self.totalFiles = totalFiles
    self.progress = progress
    progress?(ScanProgress(completedFiles: 0, totalFiles: totalFiles))
  }

  func add(_ result: BatchResult, at index: Int) throws {
    var ready: BatchResult? = queue.withValue { queue in
      guard index == queue.next, !queue.isBeingWritten else {
        let place = partitionPoint(queue.waiting.count) { queue.waiting[$0].index > index }
        queue.waiting.insert((index, result), at: place)
        return nil
      }
      queue.isBeingWritten = true
      return result
    }
    if ready == nil, queue.withValue({ $0.waiting.count }) > Self.backlogLimit {
      // Waiting for the write in progress keeps batches from piling up in memory behind a slow disk.
      written.withValue { _ in }
    }
    while let result = ready {
      try write(result)
      ready = queue.withValue { queue in
        queue.next += 1
        let next =
          queue.waiting.first?.index == queue.next ? queue.waiting.removeFirst().result : nil
        queue.isBeingWritten = next != nil
        return next
      }
    }
  }

  /// Completes the index, once every thread has finished.
  func finish(folders: [WatchedFolder], workers: Workers) throws -> (
    writer: IndexWriter, report: IndexReport
  ) {
    try written.withValue { written in
      let digests = written.digests
      let digested = folders.map { folder in
        WatchedFolder(
          path: folder.path, stamp: folder.stamp,
          otherFiles: digests[ContentHash.of(folder.path)] ?? 0)
      }
      try written.writer.finish(folders: digested, workers: workers)
      return (written.writer, written.report)
    }
  }

  private func write(_ result: BatchResult) throws {
    let completedFiles = try written.withValue { written in
      try written.writer.add(result.records)
      written.report.added += result.added
      written.report.changed += result.changed
      written.report.unchanged += result.unchanged
      written.report.skipped += result.skipped
      if result.digest != 0 {
        written.digests[ContentHash.of(result.folder), default: 0] &+= result.digest
      }
      written.completedFiles += result.fileCount
      return written.completedFiles
    }
    progress?(ScanProgress(completedFiles: completedFiles, totalFiles: totalFiles))
  }
}
