import FontdexOpenType

/// Caches the last few of some large values, by the hash of the bytes that they were parsed from.
struct RingCache<Value> {
  private static var capacity: Int { 16 }
  /// A value that was parsed from more bytes than this isn't cached.
  static var largestInput: Int { 1 << 18 }

  private var hashes: [UInt64] = []
  private var entries: [(value: Value, cost: Int)] = []
  private var next: Int = 0

  /// A hit spends as much of the budget as parsing did, so no result depends on earlier files.
  @inline(__always)
  func value(for hash: UInt64?, budget: inout WorkBudget) throws(ParseError) -> Value? {
    guard let hash, let position = hashes.firstIndex(of: hash) else { return nil }
    try budget.spend(entries[position].cost)
    return entries[position].value
  }

  mutating func add(_ value: Value, for hash: UInt64?, cost: Int) {
    guard let hash else { return }
    if next == hashes.count {
      hashes.append(hash)
      entries.append((value, cost))
    } else {
      hashes[next] = hash
      entries[next] = (value, cost)
    }
    next = (next + 1) % Self.capacity
  }
}
