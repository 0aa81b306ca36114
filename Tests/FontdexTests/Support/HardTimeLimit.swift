import Foundation
import Testing

/// Ends the whole run if a test hangs. Its log then shows which tests started and didn't end.
///
/// The testing library's own `.timeLimit` only cancels a task, which can't stop a loop or a blocked
/// system call.
struct HardTimeLimit: SuiteTrait {
  /// All tests start together and share the cores, so this must allow for a whole slow run.
  private static let minutes: Int = 8

  private static let alarm: Void = DispatchQueue(label: "time limit").asyncAfter(
    deadline: .now() + .seconds(60 * minutes)
  ) {
    print("The tests have not ended after \(minutes) minutes.")
    exit(1)
  }

  func prepare(for test: Test) { Self.alarm }
}

extension Trait where Self == HardTimeLimit {
  static var hardTimeLimit: HardTimeLimit { HardTimeLimit() }
}
