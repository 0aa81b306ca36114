import Fontdex
import Foundation

/// Shows a scan's progress on a terminal, once the scan has gone on long enough to need it.
///
/// Reports come one at a time, so its state needs no lock.
final class ProgressBar: @unchecked Sendable {
  private static let firstDelay: UInt64 = 250_000_000
  private static let interval: UInt64 = 60_000_000

  private var nextDraw: UInt64 = DispatchTime.now().uptimeNanoseconds + firstDelay
  private var isShown: Bool = false

  static func showing<Result>(_ scan: ((@Sendable (ScanProgress) -> Void)?) throws -> Result)
    rethrows
    -> Result
  {
    guard Terminal.isInteractive(STDERR_FILENO) else { return try scan(nil) }
    let bar = ProgressBar()
    defer { if bar.isShown { bar.replaceLine(with: "") } }
    return try scan { bar.draw($0) }
  }

  private func draw(_ progress: ScanProgress) {
    let now = DispatchTime.now().uptimeNanoseconds
    guard now >= nextDraw, progress.totalFiles > 0 else { return }
    (nextDraw, isShown) = (now + Self.interval, true)
    let count = " \(progress.completedFiles) of \(progress.totalFiles) files"
    let width = max(min((Platform.terminalWidth(of: STDERR_FILENO) ?? 80) - 36, 40), 0)
    let filled = width * progress.completedFiles / progress.totalFiles
    let bar = String(repeating: "█", count: filled) + String(repeating: "░", count: width - filled)
    replaceLine(with: "Indexing \(bar)\(count)")
  }

  private func replaceLine(with text: String) {
    Terminal.write(Array("\r\(text)\u{1B}[K".utf8), to: STDERR_FILENO)
  }
}
