import FontdexSupport

/// Some rows of an index, in any order. A font's row is its position in the listing of all fonts.
@usableFromInline package struct RowList: RandomAccessCollection, Sendable {
  /// Empty for a run of neighbours, which then takes no memory.
  @usableFromInline let listed: [UInt32]
  @usableFromInline let firstOfRun: Int
  @usableFromInline package let count: Int

  package init(_ rows: [UInt32]) {
    listed = rows
    firstOfRun = 0
    count = rows.count
  }

  package init(_ set: BitSet) {
    var rows: [UInt32] = []
    set.forEachMember { rows.append(UInt32(truncatingIfNeeded: $0)) }
    self.init(rows)
  }

  package init(_ run: Range<Int>) {
    listed = []
    firstOfRun = run.lowerBound
    count = run.count
  }

  // Other modules walk 100,000 rows through these, so they must be able to inline them.
  @inlinable package var startIndex: Int { 0 }
  @inlinable package var endIndex: Int { count }
  @inlinable package func index(after position: Int) -> Int { position &+ 1 }
  @inlinable package func formIndex(after position: inout Int) { position &+= 1 }

  @inlinable @inline(__always)
  package subscript(position: Int) -> Int {
    listed.isEmpty ? firstOfRun &+ position : Int(listed[position])
  }

  /// The rows, if they are known to be neighbours in rising order.
  package var range: Range<Int>? { listed.isEmpty ? firstOfRun..<firstOfRun + count : nil }

  package func part(_ positions: Range<Int>) -> RowList {
    listed.isEmpty
      ? RowList(firstOfRun + positions.lowerBound..<firstOfRun + positions.upperBound)
      : RowList(Array(listed[positions]))
  }

  /// The rows at some positions of this list.
  package func picking(_ positions: [Int]) -> RowList {
    RowList(positions.map { UInt32(truncatingIfNeeded: self[$0]) })
  }

  /// Where a row stands in a list that is in rising order.
  package func position(ofRow row: Int) -> Int? {
    let position = partitionPoint(count) { self[$0] >= row }
    return position < count && self[position] == row ? position : nil
  }
}
