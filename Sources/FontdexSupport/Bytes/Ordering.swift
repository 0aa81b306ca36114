extension Sequence {
  /// The same as `sorted(by:)`, but all callers share one compiled sort. A copy for each takes a tenth
  /// of a release build's time, and pays only for long lists of numbers.
  package func ordered(by precedes: (Element, Element) throws -> Bool) rethrows -> [Element] {
    let elements = Array(self)
    guard elements.count > 1 else { return elements }
    return try orderedPositions(elements.count) { try precedes(elements[$0], elements[$1]) }.map {
      elements[$0]
    }
  }
}

extension Sequence where Element: Comparable {
  package func ordered() -> [Element] { ordered(by: <) }
}

@inline(never)
package func orderedPositions(_ count: Int, by precedes: (Int, Int) throws -> Bool) rethrows
  -> [Int]
{
  try (0..<count).sorted(by: precedes)
}
