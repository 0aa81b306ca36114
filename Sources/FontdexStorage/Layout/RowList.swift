import FontdexSupport

/// Some rows of an index, in any order. A font's row is its position in the listing of all fonts.
package struct RowList: RandomAccessCollection, Sendable {
  /// Empty for a run of neighbours, which then takes no memory.
  private let listed: [UInt32]
  private let firstOfRun: Int
  package let count: Int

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

  package var startIndex: Int { 0 }
  package var endIndex: Int { count }

  @inline(__always)
  package subscript(position: Int) -> Int {
    listed.isEmpty ? firstOfRun &+ position : Int(listed[position])
  }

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
