extension Sequence {
  /// The first element that has each key.
  package func distinct<Key: Hashable>(by key: (Element) -> Key) -> [Element] {
    var seen: Set<Key> = []
    return filter { seen.insert(key($0)).inserted }
  }

  /// The elements that share a key, with the groups in the order of their first elements.
  @inlinable package func groups<Key: Hashable>(by key: (Element) -> Key) -> [[Element]] {
    var positions: [Key: Int] = [:]
    var groups: [[Element]] = []
    for element in self {
      let key = key(element)
      if let position = positions[key] {
        groups[position].append(element)
      } else {
        positions[key] = groups.count
        groups.append([element])
      }
    }
    return groups
  }
}

extension Array where Element: FixedWidthInteger {
  /// Each number once, in rising order.
  @inlinable package var sortedDistinct: [Element] {
    // Most lists are in order already, and the first sort of a run costs a lookup a twentieth of its time.
    let numbers = indices.dropFirst().allSatisfy { self[$0 - 1] <= self[$0] } ? self : sorted()
    var distinct: [Element] = []
    distinct.reserveCapacity(count)
    for number in numbers where number != distinct.last { distinct.append(number) }
    return distinct
  }
}
