/// An INDEX of `CFF` or `CFF2`: a list of byte strings, each read only when it is asked for.
struct CFFIndex {
  let count: Int
  private let face: Face
  private let table: TableRecord
  /// The size of each offset.
  private let width: Int
  private let offsetsStart: Int

  /// Offsets count from the byte before the first string.
  private var base: Int { offsetsStart + (count + 1) * width - 1 }

  init(at start: Int, in table: TableRecord, of face: Face, budget: inout WorkBudget)
    throws(ParseError)
  {
    self.face = face
    self.table = table
    let countWidth = table.tag == .cff2 ? 4 : 2
    try budget.spend(64)
    let header = try face.read(table, from: start, maximum: countWidth + 1)
    count = try header.number(at: 0, width: countWidth)
    width = count == 0 ? 0 : try header.uint8(at: countWidth)
    guard count == 0 || (1...4).contains(width) else {
      throw .damaged("a CFF offset's size is wrong")
    }
    offsetsStart = start + countWidth + (count == 0 ? 0 : 1)
  }

  /// Where whatever follows the index starts.
  func end(budget: inout WorkBudget) throws(ParseError) -> Int {
    count == 0 ? offsetsStart : try range(of: count - 1, budget: &budget).upperBound
  }

  func range(of item: Int, budget: inout WorkBudget) throws(ParseError) -> Range<Int> {
    guard (0..<count).contains(item) else { throw .truncated }
    let pair = try face.read(
      table, at: offsetsStart + item * width, count: 2 * width, budget: &budget)
    return try range(at: 0, in: pair)
  }

  /// All the offsets at once, for `range(at:in:)` and `items(noLongerThan:in:)`.
  func offsets(budget: inout WorkBudget) throws(ParseError) -> Bytes {
    try face.read(table, at: offsetsStart, count: (count + 1) * width, budget: &budget)
  }

  func range(at item: Int, in offsets: Bytes) throws(ParseError) -> Range<Int> {
    let start = try offsets.number(at: item * width, width: width)
    let end = try offsets.number(at: (item + 1) * width, width: width)
    guard start <= end else { throw .damaged("a CFF index is out of order") }
    return base + start..<base + end
  }

  func items(noLongerThan length: Int, in offsets: Bytes) -> [Int] {
    count == 0 ? [] : offsets.shortSteps(width: width, atMost: length)
  }

  func bytes(in range: Range<Int>, budget: inout WorkBudget) throws(ParseError) -> Bytes {
    try face.read(table, at: range.lowerBound, count: range.count, budget: &budget)
  }

  func item(_ item: Int, budget: inout WorkBudget) throws(ParseError) -> Bytes {
    try bytes(in: try range(of: item, budget: &budget), budget: &budget)
  }
}
