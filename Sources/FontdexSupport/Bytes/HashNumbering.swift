/// Gives consecutive numbers to hashes, as they first appear. A `Dictionary` would hash them again.
@usableFromInline package struct HashNumbering: Sendable {
  /// Differs in each process, so that no input can be made to crowd the slots.
  private static let spread: UInt64 = UInt64(truncatingIfNeeded: 0.hashValue) | 1

  /// In the order of their numbers.
  @usableFromInline package internal(set) var hashes: [UInt64] = []
  /// Each slot holds a number plus one, or zero if it is free.
  @usableFromInline var slots: [UInt32] = Array(repeating: 0, count: 64)
  @usableFromInline let spread: UInt64 = Self.spread

  @usableFromInline package init() {}

  @inlinable package var count: Int { hashes.count }

  @inlinable @inline(__always)
  package func number(of hash: UInt64) -> Int? {
    let entry = slots[slot(for: hash)]
    return entry == 0 ? nil : Int(entry) - 1
  }

  /// The hash's number, which equals the earlier `count` if the hash is new.
  @usableFromInline package mutating func add(_ hash: UInt64) -> Int {
    if let known = number(of: hash) { return known }
    if 2 * hashes.count >= slots.count {
      slots = Array(repeating: 0, count: 4 * slots.count)
      for (number, hash) in hashes.enumerated() { slots[slot(for: hash)] = UInt32(number + 1) }
    }
    slots[slot(for: hash)] = UInt32(hashes.count + 1)
    hashes.append(hash)
    return hashes.count - 1
  }

  @inlinable @inline(__always)
  func slot(for hash: UInt64) -> Int {
    let mask = slots.count &- 1
    var slot = Int(truncatingIfNeeded: (hash &* spread) &>> 32) & mask
    while slots[slot] != 0, hashes[Int(slots[slot]) &- 1] != hash { slot = (slot &+ 1) & mask }
    return slot
  }
}
