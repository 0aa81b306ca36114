/// One table of a face, read in parts that are paid for.
struct TableReader {
  let face: Face
  let record: TableRecord

  @inline(__always)
  func bytes(at start: Int, count: Int, budget: inout WorkBudget) throws(ParseError) -> Bytes {
    try face.read(record, at: start, count: count, budget: &budget)
  }

  @inline(__always)
  func bytes(in range: Range<Int>, budget: inout WorkBudget) throws(ParseError) -> Bytes {
    try bytes(at: range.lowerBound, count: range.count, budget: &budget)
  }
}

/// An INDEX of `CFF` or `CFF2`: a list of byte strings, each read only when it is asked for.
struct CFFIndex {
  let count: Int
  /// The size of each offset.
  private let width: Int
  private let offsetsStart: Int
  /// Offsets count from the byte before the first string.
  private let base: Int

  init(at start: Int, in table: TableReader, budget: inout WorkBudget) throws(ParseError) {
    let countWidth = table.record.tag == .cff2 ? 4 : 2
    try budget.spend(64)
    let header = try table.face.read(table.record, from: start, maximum: countWidth + 1)
    count = try header.number(at: 0, width: countWidth)
    width = count == 0 ? 0 : try header.uint8(at: countWidth)
    guard count == 0 || (1...4).contains(width) else {
      throw .damaged("a CFF offset's size is wrong")
    }
    offsetsStart = start + countWidth + (count == 0 ? 0 : 1)
    base = offsetsStart + (count + 1) * width - 1
  }

  /// Where whatever follows the index starts.
  func end(in table: TableReader, budget: inout WorkBudget) throws(ParseError) -> Int {
    count == 0 ? offsetsStart : try range(of: count - 1, in: table, budget: &budget).upperBound
  }

  func item(_ item: Int, in table: TableReader, budget: inout WorkBudget) throws(ParseError)
    -> Bytes
  {
    try table.bytes(in: try range(of: item, in: table, budget: &budget), budget: &budget)
  }

  /// All the offsets at once, for `range(at:in:)` and `items(noLongerThan:in:)`.
  func offsets(in table: TableReader, budget: inout WorkBudget) throws(ParseError) -> Bytes {
    try table.bytes(at: offsetsStart, count: (count + 1) * width, budget: &budget)
  }

  @inline(__always)
  func range(at item: Int, in offsets: Bytes) throws(ParseError) -> Range<Int> {
    let start = try offsets.number(at: item &* width, width: width)
    let end = try offsets.number(at: (item &+ 1) &* width, width: width)
    guard start <= end else { throw .damaged("a CFF index is out of order") }
    return base &+ start..<base &+ end
  }

  func items(noLongerThan length: UInt8, in offsets: Bytes) -> [Int] {
    count == 0 ? [] : offsets.shortSteps(width: width, atMost: length)
  }

  private func range(of item: Int, in table: TableReader, budget: inout WorkBudget)
    throws(ParseError) -> Range<Int>
  {
    guard item >= 0, item < count else { throw .truncated }
    let pair = try table.bytes(
      at: offsetsStart &+ item &* width, count: 2 &* width, budget: &budget)
    return try range(at: 0, in: pair)
  }
}
