import FontdexSupport

/// The positions of some keys from the lowest to the highest, with equal ones in their order. It
/// takes linear time where the keys have few values, as ranks do.
func stableOrder(of keys: [Int]) -> [Int] {
  var numbering = HashNumbering()
  var distinct: [Int] = []
  var counts: [Int] = []
  let numbers = keys.map { key in
    let number = numbering.add(UInt64(truncatingIfNeeded: key))
    if number == distinct.count {
      distinct.append(key)
      counts.append(0)
    }
    counts[number] += 1
    return UInt32(truncatingIfNeeded: number)
  }
  var next = counts
  var total = 0
  for number in distinct.indices.sorted(by: { distinct[$0] < distinct[$1] }) {
    next[number] = total
    total += counts[number]
  }
  var order = keys
  for (position, number) in numbers.enumerated() {
    order[next[Int(number)]] = position
    next[Int(number)] += 1
  }
  return order
}
