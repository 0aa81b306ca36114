import Foundation

/// Runs numbered jobs on several threads, the calling one among them.
package struct Workers: Sendable {
  private struct Queue {
    var next: Int = 0
    var failure: (any Error)?
  }

  /// A disk serves this many reads at once far better than it serves two, with which a cold index takes 2.4 times as long.
  private static let threadsForSlowDisk: Int = 16

  /// Whether new threads are moved to other cores at once, which saves a tenth of a full index. A
  /// sandbox may forbid the call that this takes, so only the command sets it.
  package static let movesThreads: Locked<Bool> = Locked(false)

  private let threadCount: Int
  private let threadCeiling: Int = Platform.threadCeiling
  private let growsWhenWaiting: Bool
  private let isCancelled: (@Sendable () -> Bool)?

  /// Without a count there is a thread for each core, and more while the disk keeps them waiting.
  package init(threadCount: Int? = nil, isCancelled: (@Sendable () -> Bool)? = nil) {
    self.threadCount = min(max(threadCount ?? Platform.processorCount, 1), 64)
    growsWhenWaiting = threadCount == nil
    self.isCancelled = isCancelled
  }

  /// Starts jobs in order, and no more of them after one has thrown.
  ///
  /// - Parameters:
  ///   - count: How many jobs there are.
  ///   - jobsPerThread: The fewest jobs that are worth starting a thread for.
  ///   - job: Does the job with this number.
  /// - Throws: The first error of any job, or `CancellationError`.
  package func forEach(
    _ count: Int, jobsPerThread: Int = 1, _ job: @escaping @Sendable (Int) throws -> Void
  ) throws {
    let queue = Locked(Queue())
    let runNext: @Sendable () -> Bool = {
      let index: Int? = queue.withValue { queue in
        guard queue.next < count, queue.failure == nil else { return nil }
        queue.next += 1
        return queue.next - 1
      }
      guard let index else { return false }
      do {
        if isCancelled?() == true { throw CancellationError() }
        try job(index)
      } catch {
        queue.withValue { $0.failure = $0.failure ?? error }
      }
      return true
    }

    var helpers: [pthread_t?] = []
    func grow(to total: Int) {
      while helpers.count + 1 < min(total, threadCeiling) {
        helpers.append(Self.startThread { while runNext() {} })
      }
    }
    grow(to: min(threadCount, count / jobsPerThread))
    var watch = growsWhenWaiting ? WaitingWatch() : nil
    while runNext() {
      if watch?.isMostlyWaiting() == true {
        watch = nil
        grow(to: min(Self.threadsForSlowDisk, count - queue.withValue { $0.next }))
      }
    }
    for case let helper? in helpers { pthread_join(helper, nil) }
    if let failure = queue.withValue({ $0.failure }) { throw failure }
  }

  /// The jobs' results, in the order of their numbers.
  package func map<Result: Sendable>(
    _ count: Int, jobsPerThread: Int = 1, _ job: @escaping @Sendable (Int) throws -> Result
  ) throws -> [Result] {
    let results: Locked<[Result?]> = Locked(Array(repeating: nil, count: count))
    try forEach(count, jobsPerThread: jobsPerThread) { index in
      let result = try job(index)
      results.withValue { $0[index] = result }
    }
    // A loop spares the runtime a search of all conformances, which `compactMap` would start.
    let found = results.withValue { $0 }
    var values: [Result] = []
    values.reserveCapacity(count)
    for index in 0..<count { if let value = found[index] { values.append(value) } }
    return values
  }

  /// Makes a value of each part of a long job on all cores, and uses the values in order on this
  /// thread. Only a few are in memory at a time.
  package static func forEachPart<Value: Sendable>(
    of count: Int, size: Int, make: @escaping @Sendable (Range<Int>) throws -> Value,
    use: (Value) throws -> Void
  ) throws {
    guard count > size else { return count > 0 ? try use(try make(0..<count)) : () }
    let workers = Workers()
    let waveSize = size * min(8 * workers.threadCount, 64)
    for start in stride(from: 0, to: count, by: waveSize) {
      let wave = (start..<count).prefix(waveSize)
      let values = try workers.map((wave.count + size - 1) / size) {
        try make(wave.dropFirst($0 * size).prefix(size))
      }
      for value in values { try use(value) }
    }
  }

  /// Does one job on another thread, if there is one to be had, while this thread does some work.
  package static func run<Value>(_ job: @escaping @Sendable () -> Void, beside work: () -> Value)
    -> Value
  {
    let helper = Platform.threadCeiling > 2 ? startThread(job) : nil
    defer { if let helper { pthread_join(helper, nil) } else { job() } }
    return work()
  }

  /// Works out two values, on two threads if `inParallel` is true.
  package static func both<First: Sendable, Second>(
    inParallel: Bool, _ first: @escaping @Sendable () throws -> First, _ second: () throws -> Second
  ) throws -> (First, Second) {
    guard inParallel else { return (try first(), try second()) }
    let result: Locked<Result<First, any Error>> = Locked(.failure(CancellationError()))
    let own = run(
      { result.withValue { $0 = Result(catching: first) } }, beside: { Result(catching: second) })
    return (try result.withValue { $0 }.get(), try own.get())
  }

  /// Does some deeply recursive work, which the small stack of a caller's thread might not hold.
  package static func onLargeStack(_ work: () throws -> Void) throws {
    try withoutActuallyEscaping(work) { work in
      let job: Locked<(work: (() throws -> Void)?, failure: (any Error)?)> = Locked((work, nil))
      let run: @Sendable () -> Void = {
        job.withValue { job in
          do { try job.work?() } catch { job.failure = error }
          job.work = nil
        }
      }
      if let thread = Platform.startThread(stackSize: 16 << 20, run) {
        pthread_join(thread, nil)
      } else {
        run()
      }
      if let failure = job.withValue({ $0.failure }) { throw failure }
    }
  }

  private static func startThread(_ body: @escaping @Sendable () -> Void) -> pthread_t? {
    let thread = Platform.startThread(stackSize: 1 << 20, body)
    if let thread, movesThreads.withValue({ $0 }) { Platform.moveToAnotherCore(thread) }
    return thread
  }
}

/// Notices when the calling thread spends its time waiting, as for a disk, instead of computing.
/// Without it, a full index from a cold disk takes 2.4 times as long.
private struct WaitingWatch {
  private var wall: Int = Self.microseconds(CLOCK_MONOTONIC)
  private var computing: Int = Self.microseconds(CLOCK_THREAD_CPUTIME_ID)
  private var waits: Int = Platform.waitCount

  mutating func isMostlyWaiting() -> Bool {
    let elapsed = Self.microseconds(CLOCK_MONOTONIC) - wall
    guard elapsed > 5000 else { return false }
    let computed = Self.microseconds(CLOCK_THREAD_CPUTIME_ID) - computing
    let earlierWaits = waits
    self = WaitingWatch()
    // If no thread has waited, this one only lost its core, and more threads wouldn't help.
    return computed < elapsed * 2 / 5 && waits > earlierWaits
  }

  private static func microseconds(_ clock: clockid_t) -> Int {
    var time = timespec()
    clock_gettime(clock, &time)
    return time.tv_sec * 1_000_000 + time.tv_nsec / 1000
  }
}
