import Foundation

/// Removes the draft that is being written when a signal, such as Ctrl-C's, ends the process.
///
/// Signals belong to the program, so only the command turns this on. It writes from one thread.
package enum Interruption {
  private static var signals: [Int32] { [SIGINT, SIGTERM, SIGHUP, SIGQUIT] }

  // A signal's handler can take no lock and free no memory, so these are plain, and never freed.
  nonisolated(unsafe) private static var isEnabled: Bool = false
  nonisolated(unsafe) private static var draft: UnsafeMutablePointer<CChar>?

  /// Call it before any thread starts.
  package static func enable() { isEnabled = true }

  /// A signal that comes meanwhile takes effect afterwards.
  static func postponing<Value, Failure>(_ work: () throws(Failure) -> Value) throws(Failure)
    -> Value
  {
    var blocked = sigset_t()
    var before = sigset_t()
    sigemptyset(&blocked)
    for number in signals { sigaddset(&blocked, number) }
    pthread_sigmask(SIG_BLOCK, &blocked, &before)
    defer { pthread_sigmask(SIG_SETMASK, &before, nil) }
    return try work()
  }

  /// Takes a draft's lock. From then on, until `keep(_:)`, a signal removes that draft.
  static func removing(_ path: RawPath, lock: () throws(SystemError) -> OpenFile?)
    throws(SystemError) -> OpenFile?
  {
    guard isEnabled, draft == nil else { return try lock() }
    return try postponing { () throws(SystemError) in
      let file = try lock()
      if file != nil { removeOnSignal(path) }
      return file
    }
  }

  private static func removeOnSignal(_ path: RawPath) {
    draft = strdup(path.cString)
    for number in signals {
      let earlier = signal(number) { number in
        if let draft = Interruption.draft { unlink(draft) }
        signal(number, SIG_DFL)
        raise(number)
      }
      // A signal that is ignored, as under `nohup`, stays so.
      if unsafeBitCast(earlier, to: Int.self) == unsafeBitCast(SIG_IGN, to: Int.self) {
        signal(number, SIG_IGN)
      }
    }
  }

  /// Call it before the lock ends, since the name may then be another run's.
  static func keep(_ path: RawPath) {
    if let current = draft, strcmp(current, path.cString) == 0 { draft = nil }
  }
}
