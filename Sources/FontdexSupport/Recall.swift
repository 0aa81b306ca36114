/// Values that have been worked out, by the hash of what they follow from. When it is full, it
/// starts again.
@usableFromInline package struct Recall<Value> {
  @usableFromInline var numbers: HashNumbering = HashNumbering()
  @usableFromInline var values: [Value] = []

  @inlinable package init() {}

  @inlinable @inline(__always)
  package mutating func value<Failure>(
    for hash: UInt64, orElse compute: () throws(Failure) -> Value
  ) throws(Failure) -> Value {
    if let number = numbers.number(of: hash) { return values[number] }
    if values.count == 4096 { self = Recall() }
    values.append(try compute())
    return values[numbers.add(hash)]
  }
}

extension Recall: Sendable where Value: Sendable {}
