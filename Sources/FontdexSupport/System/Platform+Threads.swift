import Foundation

extension Platform {
  /// The processors that this process may keep busy. On Linux, Foundation's count knows nothing of
  /// cgroup v2, and takes a tenth of a lookup's time.
  static let processorCount: Int = {
    #if canImport(Glibc)
      var allowed = cpu_set_t()
      let count =
        sched_getaffinity(0, MemoryLayout<cpu_set_t>.size, &allowed) == 0
        ? withUnsafeBytes(of: allowed) { $0.reduce(0) { $0 + $1.nonzeroBitCount } }
        : sysconf(Int32(_SC_NPROCESSORS_ONLN))
      return min(count, processorQuota() ?? .max)
    #else
      return ProcessInfo.processInfo.activeProcessorCount
    #endif
  }()

  /// The tightest quota of this process's cgroup and of those above it, rounded up.
  package static func processorQuota(
    membership: String = "/proc/self/cgroup", groups: String = "/sys/fs/cgroup"
  ) -> Int? {
    func words(in path: String) -> [String] {
      guard let file = fopen(path, "re") else { return [] }
      defer { fclose(file) }
      let text = [UInt8](unsafeUninitializedCapacity: 4096) {
        $1 = fread($0.baseAddress!, 1, $0.count, file)
      }
      return text.split { $0 <= 0x20 }.map {
        $0.withUnsafeBytes { String(decoding: $0, as: UTF8.self) }
      }
    }
    var tightest: Int?
    func note(_ words: [String]) {
      guard words.count == 2, let time = Int32(words[0]), let period = Int32(words[1]), time > 0,
        period > 0
      else { return }
      tightest = min(tightest ?? .max, Int(time - 1) / Int(period) + 1)
    }
    if let time = words(in: groups + "/cpu/cpu.cfs_quota_us").nonEmpty {
      note(time + words(in: groups + "/cpu/cpu.cfs_period_us"))
    } else if let own = words(in: membership).first(where: { $0.utf8.starts(with: "0::/".utf8) }) {
      var group = String(own.dropFirst(3))
      while true {
        note(words(in: groups + group + "/cpu.max"))
        guard group != "/" else { break }
        group = FilePath.parent(of: group)
      }
    }
    return tightest
  }

  /// The most threads that fit under `ulimit -v`. glibc reserves up to 128 MB of addresses for each
  /// thread's heap, and the largest font needs room beside those.
  static var threadCeiling: Int {
    #if canImport(Glibc)
      var limit = rlimit()
      guard getrlimit(RLIMIT_AS, &limit) == 0 else { return .max }
      return max((Int(clamping: limit.rlim_cur) - 400 << 20) / (160 << 20), 1)
    #else
      .max
    #endif
  }

  /// Starts a thread that can be joined, which Foundation's can't. `nil` if the system has none
  /// to give.
  static func startThread(stackSize: Int, _ body: @escaping @Sendable () -> Void) -> pthread_t? {
    final class Work: Sendable {
      let body: @Sendable () -> Void
      init(_ body: @escaping @Sendable () -> Void) { self.body = body }
    }
    var attributes = pthread_attr_t()
    pthread_attr_init(&attributes)
    defer { pthread_attr_destroy(&attributes) }
    pthread_attr_setstacksize(&attributes, stackSize)
    #if canImport(Darwin)
      var thread: pthread_t?
    #else
      var thread = pthread_t()
    #endif
    let work = Unmanaged.passRetained(Work(body))
    let status = pthread_create(
      &thread, &attributes,
      { pointer in
        let pointer: UnsafeMutableRawPointer? = pointer
        if let pointer { Unmanaged<Work>.fromOpaque(pointer).takeRetainedValue().body() }
        return nil
      }, work.toOpaque())
    if status == 0 { return thread }
    work.release()
    return nil
  }

  /// How often this process's threads have given up their cores to wait for something.
  static var waitCount: Int {
    var usage = rusage()
    getrusage(RUSAGE_SELF, &usage)
    return usage.ru_nvcsw
  }

  /// In a virtual machine, Linux often queues a new thread behind its parent for milliseconds while
  /// another core sleeps. Barring the parent's core for a moment moves it; it isn't pinned.
  /// Without this, a full index takes a tenth longer.
  static func moveToAnotherCore(_ thread: pthread_t) {
    #if canImport(Glibc)
      var allowed = cpu_set_t()
      let size = MemoryLayout<cpu_set_t>.size
      let core = Int(sched_getcpu())
      guard (0..<8 * size).contains(core), sched_getaffinity(0, size, &allowed) == 0 else { return }
      var others = allowed
      withUnsafeMutableBytes(of: &others) {
        $0.bindMemory(to: UInt.self)[core / UInt.bitWidth] &= ~(1 << UInt(core % UInt.bitWidth))
      }
      guard pthread_setaffinity_np(thread, size, &others) == 0 else { return }
      pthread_setaffinity_np(thread, size, &allowed)
    #endif
  }
}
