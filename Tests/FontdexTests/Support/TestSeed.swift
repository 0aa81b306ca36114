import FontdexFontBuilder
import Foundation
import Testing

/// Varies the inputs of every property test. It is 0 unless `FONTDEX_TEST_SEED` gives another number.
private let testSeed: Int = {
  guard let text = ProcessInfo.processInfo.environment["FONTDEX_TEST_SEED"] else { return 0 }
  guard let seed = Int(text) else {
    print("FONTDEX_TEST_SEED must be a whole number, not '\(text)'.")
    exit(2)
  }
  return seed
}()

extension SeededRandom {
  /// The numbers for one case of a property test, which must have the trait `.seeded`.
  init(testCase: Int) { self.init(seed: testCase &+ testSeed &* 1_000_003) }
}

extension Trait where Self == Comment {
  /// The testing library prints a test's comments when it fails.
  static var seeded: Comment {
    Comment(rawValue: "To repeat this run: FONTDEX_TEST_SEED=\(testSeed) swift test")
  }
}
