/// Many short runs of bytes in one array, where an array for each would cost more than they do.
@usableFromInline package struct ByteStrings: Sendable {
  /// What is appended here becomes a string at the next `close()`.
  @usableFromInline package var bytes: [UInt8] = []
  @usableFromInline var ends: [Int] = []

  package init() {}

  @inlinable package var count: Int { ends.count }

  @inlinable @inline(__always)
  package mutating func close() { ends.append(bytes.count) }

  package mutating func append(_ string: UnsafeBufferPointer<UInt8>) {
    bytes.append(contentsOf: string)
    close()
  }

  package mutating func append(_ others: ByteStrings) {
    let shift = bytes.count
    bytes += others.bytes
    for end in others.ends { ends.append(end + shift) }
  }

  /// Makes room at once, since growing would move everything several times.
  package mutating func reserveCapacity(_ count: Int, ofLength length: Int) {
    bytes.reserveCapacity(count * length)
    ends.reserveCapacity(count)
  }

  @inlinable @inline(__always)
  package func range(of index: Int) -> Range<Int> {
    (index == 0 ? 0 : ends[index - 1])..<ends[index]
  }

  @inlinable @inline(__always)
  package func withString<Result>(at index: Int, _ body: (UnsafeBufferPointer<UInt8>) -> Result)
    -> Result
  {
    bytes.withBytes(in: range(of: index), body)
  }

  /// The strings' positions in bytewise order. Equal strings keep their order.
  package func sortedPositions() -> [UInt32] {
    bytes.withUnsafeBufferPointer { all in
      (0..<UInt32(count)).sorted { left, right in
        compareBytes(
          UnsafeBufferPointer(rebasing: all[range(of: Int(left))]),
          UnsafeBufferPointer(rebasing: all[range(of: Int(right))])) < 0
      }
    }
  }

  /// For each string, how many distinct ones sort before it.
  package func ranks() -> [Int] {
    var ranks = [Int](repeating: 0, count: count)
    let order = sortedPositions().map { Int($0) }
    for (before, position) in zip(order, order.dropFirst()) {
      ranks[position] = ranks[before] + (areEqual(before, position) ? 0 : 1)
    }
    return ranks
  }

  package func areEqual(_ left: Int, _ right: Int) -> Bool {
    withString(at: left) { left in withString(at: right) { compareBytes(left, $0) == 0 } }
  }
}

extension [UInt8] {
  /// Appends eight bytes that sort as the numbers do.
  package mutating func append(sortable number: Int) {
    append(bigEndian: UInt64(truncatingIfNeeded: number) ^ 1 << 63)
  }

  /// Appends eight bytes that sort as the numbers do.
  package mutating func append(sortable number: Double) {
    let bits = number.bitPattern
    append(bigEndian: bits >> 63 == 0 ? bits | 1 << 63 : ~bits)
  }

  /// Appends sixteen bytes that sort as the pairs do.
  package mutating func append(sortable first: UInt64, _ second: UInt64) {
    Swift.withUnsafeBytes(of: (first.bigEndian, second.bigEndian)) { append(contentsOf: $0) }
  }

  private mutating func append(bigEndian number: UInt64) {
    Swift.withUnsafeBytes(of: number.bigEndian) { append(contentsOf: $0) }
  }
}
