import FontdexSupport
import Foundation

extension ScanOptions {
  /// Runs a scan with these options and the task's cancellation. A scan blocks on the disk, which
  /// the threads of Swift's own pool must never do.
  func onOwnThread<Value: Sendable>(_ body: @escaping @Sendable (ScanOptions) throws -> Value)
    async throws -> Value
  {
    try Task.checkCancellation()
    let isTaskCancelled = Locked(false)
    var watching = self
    watching.isCancelled = { isTaskCancelled.withValue { $0 } || isCancelled?() == true }
    return try await withTaskCancellationHandler { [watching] in
      try await withCheckedThrowingContinuation { continuation in
        Thread.detachNewThread { continuation.resume(with: Result { try body(watching) }) }
      }
    } onCancel: {
      isTaskCancelled.withValue { $0 = true }
    }
  }
}
