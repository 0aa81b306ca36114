import Foundation
import Testing

/// Ends the whole run, and names the test, if a test hangs.
///
/// The testing library's own `.timeLimit` only cancels a task, which can't stop a loop or a blocked
/// system call.
struct HardTimeLimit: TestTrait, SuiteTrait, TestScoping {
  /// All tests start together and share the cores, so this must allow for a whole slow run.
  private static let minutes: Int = 8

  var isRecursive: Bool { true }

  func provideScope(
    for test: Test, testCase: Test.Case?, performing function: @Sendable () async throws -> Void
  ) async throws {
    let alarm = DispatchWorkItem {
      print("\(test.id) has not ended after \(Self.minutes) minutes.")
      exit(1)
    }
    DispatchQueue(label: "time limit").asyncAfter(
      deadline: .now() + .seconds(60 * Self.minutes), execute: alarm)
    defer { alarm.cancel() }
    try await function()
  }
}

extension Trait where Self == HardTimeLimit {
  static var hardTimeLimit: HardTimeLimit { HardTimeLimit() }
}
