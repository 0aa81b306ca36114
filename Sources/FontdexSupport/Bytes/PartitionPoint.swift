/// The first index below `count` that satisfies a test which, once true, stays true.
@inlinable @inline(__always)
package func partitionPoint(_ count: Int, where test: (Int) throws -> Bool) rethrows -> Int {
  var low = 0
  var high = count
  while low < high {
    let middle = (low + high) / 2
    if try test(middle) { high = middle } else { low = middle + 1 }
  }
  return low
}
