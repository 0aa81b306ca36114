import Fontdex
import FontdexSupport
import Foundation

/// Shows a scan's progress on a terminal, once the scan has gone on long enough to need it.
struct ProgressBar: Sendable {
  private struct State {
    var nextDraw: UInt64 = DispatchTime.now().uptimeNanoseconds + firstDelay
    var isShown: Bool = false
  }

  private static let firstDelay: UInt64 = 250_000_000
  private static let interval: UInt64 = 60_000_000

  private let state: Locked<State> = Locked(State())
  private let activity: String
  private let unit: String

  init(activity: String = "Indexing", unit: String = "files") {
    self.activity = activity
    self.unit = unit
  }

  static func showing<Result>(_ scan: ((@Sendable (ScanProgress) -> Void)?) throws -> Result)
    rethrows -> Result
  {
    let bar = ProgressBar()
    defer { bar.erase() }
    return try scan(bar.reporter)
  }

  /// What a scan reports to; `nil` if standard error is no terminal.
  var reporter: (@Sendable (ScanProgress) -> Void)? {
    guard Terminal.isInteractive(STDERR_FILENO) else { return nil }
    return { draw($0) }
  }

  func erase() {
    state.withValue { state in
      if state.isShown { replaceLine(with: "") }
      state.isShown = false
    }
  }

  private func draw(_ progress: ScanProgress) {
    let now = DispatchTime.now().uptimeNanoseconds
    let isDue = state.withValue { state in
      guard now >= state.nextDraw, progress.totalFiles > 0 else { return false }
      state = State(nextDraw: now + Self.interval, isShown: true)
      return true
    }
    guard isDue else { return }
    let count = " \(progress.completedFiles) of \(progress.totalFiles) \(unit)"
    let width = max(min((Platform.terminalWidth(of: STDERR_FILENO) ?? 80) - 36, 40), 0)
    let filled = width * progress.completedFiles / progress.totalFiles
    let bar = String(repeating: "█", count: filled) + String(repeating: "░", count: width - filled)
    replaceLine(with: "\(activity) \(bar)\(count)")
  }

  private func replaceLine(with text: String) {
    Terminal.write(Array("\r\(text)\u{1B}[K".utf8), to: STDERR_FILENO)
  }
}
