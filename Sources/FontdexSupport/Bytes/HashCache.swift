/// Caches computed values by the hash of their inputs. It empties itself when it is full.
@usableFromInline package struct HashCache<Value> {
  @usableFromInline var numbers: HashNumbering = HashNumbering()
  @usableFromInline var values: [Value] = []

  @inlinable package init() {}

  @inlinable @inline(__always)
  package mutating func value<Failure>(
    for hash: UInt64, orElse compute: () throws(Failure) -> Value
  ) throws(Failure) -> Value {
    if let number = numbers.number(of: hash) { return values[number] }
    if values.count == 4096 { self = HashCache() }
    values.append(try compute())
    return values[numbers.add(hash)]
  }
}

extension HashCache: Sendable where Value: Sendable {}
