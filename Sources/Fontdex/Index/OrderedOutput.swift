/// One batch's records, and how its font files count in the report.
struct BatchResult {
  let fileCount: Int
  var records: RecordBatch
  var added: Int = 0
  var changed: Int = 0
  var unchanged: Int = 0

  init(fileCount: Int) {
    self.fileCount = fileCount
    records = RecordBatch(fileCount: fileCount)
  }
}

/// Writes batches in their order, whichever thread finishes first, so that the same files give the
/// same bytes. The thread that completes the next batch writes it while the others go on reading.
final class OrderedOutput {
  private struct Queue {
    var waiting: [Int: BatchResult] = [:]
    var next: Int = 0
    var isBeingWritten: Bool = false
  }

  private let queue: Locked<Queue> = Locked(Queue())
  private let totalFiles: Int
  private let progress: (@Sendable (ScanProgress) -> Void)?
  // Only the thread that set `isBeingWritten` touches these.
  private var writer: IndexWriter
  private var report: IndexReport
  private var completedFiles: Int = 0

  init(
    writer: consuming IndexWriter, report: IndexReport, totalFiles: Int,
    progress: (@Sendable (ScanProgress) -> Void)?
  ) {
    self.writer = writer
    self.report = report
    self.totalFiles = totalFiles
    self.progress = progress
    progress?(ScanProgress(completedFiles: 0, totalFiles: totalFiles))
  }

  func add(_ result: BatchResult, at index: Int) throws {
    var ready: BatchResult? = queue.withValue { queue in
      guard index == queue.next, !queue.isBeingWritten else {
        queue.waiting[index] = result
        return nil
      }
      queue.isBeingWritten = true
      return result
    }
    while let result = ready {
      try write(result)
      ready = queue.withValue { queue in
        queue.next += 1
        let next = queue.waiting.removeValue(forKey: queue.next)
        queue.isBeingWritten = next != nil
        return next
      }
    }
  }

  /// To be called once every thread has finished.
  func finish() -> (IndexWriter, IndexReport) { (writer, report) }

  private func write(_ result: BatchResult) throws {
    try writer.add(result.records)
    report.added += result.added
    report.changed += result.changed
    report.unchanged += result.unchanged
    report.skipped += result.records.skipped
    completedFiles += result.fileCount
    progress?(ScanProgress(completedFiles: completedFiles, totalFiles: totalFiles))
  }
}
