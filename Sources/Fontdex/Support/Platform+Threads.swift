import Foundation

extension Platform {
  /// The most threads that fit under `ulimit -v`. glibc reserves up to 128 MB of addresses for each
  /// thread's heap, and the largest font needs room beside those.
  static var threadCeiling: Int {
    #if canImport(Glibc)
      var limit = rlimit()
      guard getrlimit(__rlimit_resource_t(RLIMIT_AS.rawValue), &limit) == 0 else { return .max }
      return max((Int(clamping: limit.rlim_cur) - 400 << 20) / (160 << 20), 1)
    #else
      .max
    #endif
  }

  /// Starts a thread that can be joined, which Foundation's can't. `nil` if the system has none
  /// to give.
  static func startThread(_ body: @escaping () -> Void) -> pthread_t? {
    final class Work {
      let body: () -> Void
      init(_ body: @escaping () -> Void) { self.body = body }
    }
    var attributes = pthread_attr_t()
    pthread_attr_init(&attributes)
    defer { pthread_attr_destroy(&attributes) }
    pthread_attr_setstacksize(&attributes, 1 << 20)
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
    #if canImport(Glibc)
      getrusage(RUSAGE_SELF.rawValue, &usage)
    #else
      getrusage(RUSAGE_SELF, &usage)
    #endif
    return usage.ru_nvcsw
  }

  /// In a virtual machine, Linux often queues a new thread behind its parent for milliseconds while
  /// another core sleeps. Barring the parent's core for a moment moves it; it isn't pinned.
  static func moveToAnotherCore(_ thread: pthread_t) {
    #if canImport(Glibc)
      var allowed = [UInt](repeating: 0, count: 1024 / UInt.bitWidth)
      let (core, size) = (Int(currentCore()), 1024 / 8)
      guard (0..<1024).contains(core), getAffinity(pthread_self(), size, &allowed) == 0 else {
        return
      }
      var others = allowed
      others[core / UInt.bitWidth] &= ~(1 << UInt(core % UInt.bitWidth))
      if setAffinity(thread, size, others) == 0 { _ = setAffinity(thread, size, allowed) }
    #endif
  }
}

#if canImport(Glibc)
  // Swift's Glibc module leaves out the GNU extensions. Declared so, they are called as Swift
  // functions, which is the same as C only for plain integers and pointers.
  @_silgen_name("sched_getcpu")
  private func currentCore() -> Int32
  @_silgen_name("pthread_getaffinity_np")
  private func getAffinity(_ thread: pthread_t, _ size: Int, _ cores: UnsafeMutableRawPointer)
    -> Int32
  @_silgen_name("pthread_setaffinity_np")
  private func setAffinity(_ thread: pthread_t, _ size: Int, _ cores: UnsafeRawPointer) -> Int32
#endif
