import FontdexSupport

/// What a charstring draws with.
protocol CharstringPen: ~Copyable {
  var pen: Outline.Point { get }

  mutating func move(to point: Outline.Point)
  mutating func line(to point: Outline.Point)
  mutating func curve(via one: Outline.Point, _ two: Outline.Point, to end: Outline.Point)
  mutating func close()
  /// Begins the letter or the accent of an accented letter.
  mutating func beginPart(at origin: Outline.Point)
  /// Takes the steps from each edge of some stems to the next.
  mutating func addStems(_ steps: UnsafeBufferPointer<Float>, operator code: Int)
  mutating func addMask(_ bits: Bytes, operator code: Int)
  func checkSize() throws(ParseError)
}

extension Outline: CharstringPen {
  mutating func beginPart(at origin: Point) { move(to: origin) }
  func addStems(_ steps: UnsafeBufferPointer<Float>, operator code: Int) {}
  func addMask(_ bits: Bytes, operator code: Int) {}
}

/// Runs the program that draws one glyph of `CFF` or `CFF2`.
///
/// Adobe's Technical Note 5177, "The Type 2 Charstring Format".
struct Charstring<Pen: CharstringPen & ~Copyable>: ~Copyable {
  typealias Point = Outline.Point
  /// The letter or the accent of an accented letter, by its code in the Standard Encoding.
  typealias Part = (code: Int, offset: Point)

  private static var depthLimit: Int { 10 }
  private static var stackLimit: Int { 513 }

  private(set) var hasDrawn: Bool = false
  private(set) var parts: [Part] = []
  private let glyph: Int
  private let stopsAtFirstMark: Bool
  private var stack: UniqueBuffer<Float> = UniqueBuffer(capacity: 48)
  private var stemCount: Int = 0
  private var variationSet: Int?
  private var hasEnded: Bool = false

  init(glyph: Int, stopsAtFirstMark: Bool) {
    self.glyph = glyph
    self.stopsAtFirstMark = stopsAtFirstMark
  }

  mutating func run(
    _ program: Bytes, of font: CFFTable, into outline: inout Pen, depth: Int = 0,
    budget: inout WorkBudget
  )
    throws(ParseError)
  {
    guard depth <= Self.depthLimit else { throw .damaged("a glyph's subroutines nest too deeply") }
    try budget.spend(16 * program.count)
    var cursor = Cursor(program)
    while !cursor.isAtEnd, !hasEnded {
      let code = try cursor.uint8()
      if code >= 32 || code == 28 {
        guard stack.count < Self.stackLimit else { throw .damaged("a glyph overflows its stack") }
        stack.append(
          code == 255
            ? Float(try cursor.int32()) / 65536
            : Float(try cursor.compactInteger(startingWith: code)))
        continue
      }
      switch code {
      case 10, 29:  // callsubr, callgsubr
        let body = try font.subroutine(
          try stack.popInteger(), isGlobal: code == 29, of: glyph, budget: &budget)
        try run(body, of: font, into: &outline, depth: depth + 1, budget: &budget)
      case 11: return
      case 15: variationSet = try stack.popInteger()  // vsindex
      case 16:
        try stack.blend(by: try font.scalars(inSet: variationSet, of: glyph, budget: &budget))
      case 12: try perform(escaped: try cursor.uint8(), on: &outline)
      default:
        try perform(code, on: &outline)
        // hintmask and cntrmask are followed by a bit for each stem.
        if code == 19 || code == 20 {
          outline.addMask(try cursor.take((stemCount + 7) / 8), operator: code)
        }
      }
    }
    if depth == 0 { outline.close() }
  }

  /// The glyph's width may come before the first operator's operands, so those count from the end.
  private mutating func perform(_ code: Int, on outline: inout Pen) throws(ParseError) {
    let count = stack.count
    switch code {
    case 1, 3, 18, 23, 19, 20:
      stemCount += count / 2
      // The operands before a mask are vertical stems.
      stack.withElements {
        outline.addStems(
          $0.extracting(count & 1..<count), operator: code == 19 || code == 20 ? 23 : code)
      }
    case 14:  // endchar, which with four operands makes an accented letter of two others
      hasEnded = true
      guard count >= 4 else { break }
      hasDrawn = true
      parts = [(try stack.popInteger(), step(at: count - 4)), (try stack.popInteger(), .zero)]
    case 4 where count >= 1: outline.move(to: outline.pen + Point(0, stack[count - 1]))
    case 22 where count >= 1: outline.move(to: outline.pen + Point(stack[count - 1], 0))
    case 21 where count >= 2: outline.move(to: outline.pen + step(at: count - 2))
    default: try draw(code, on: &outline)
    }
    stack.removeAll()
  }

  private mutating func draw(_ code: Int, on outline: inout Pen) throws(ParseError) {
    let count = stack.count
    switch code {
    case 5: lines(in: 0..<count, on: &outline)
    case 6, 7:  // hlineto, vlineto
      for index in 0..<count {
        outline.line(to: outline.pen + along(isVertical: (index + code) & 1 == 1, stack[index]))
      }
    case 8: curves(in: 0..<count, on: &outline)
    case 24 where count >= 2:  // rcurveline
      curves(in: 0..<count - 2, on: &outline)
      lines(in: count - 2..<count, on: &outline)
    case 25 where count >= 6:  // rlinecurve
      lines(in: 0..<count - 6, on: &outline)
      curves(in: count - 6..<count, on: &outline)
    case 26, 27:  // vvcurveto, hhcurveto
      let isVertical = code == 26
      for index in stride(from: count & 1, to: count - 3, by: 4) {
        let aside = along(isVertical: !isVertical, index == 1 ? stack[0] : 0)
        outline.curve(
          bySteps: along(isVertical: isVertical, stack[index]) + aside, step(at: index + 1),
          along(isVertical: isVertical, stack[index + 3]))
      }
    case 30, 31:  // vhcurveto, hvcurveto
      for index in stride(from: 0, to: count - 3, by: 4) {
        let startsVertical = (index / 4 + code) & 1 == 0
        let aside = along(isVertical: startsVertical, index + 5 == count ? stack[index + 4] : 0)
        outline.curve(
          bySteps: along(isVertical: startsVertical, stack[index]), step(at: index + 1),
          along(isVertical: !startsVertical, stack[index + 3]) + aside)
      }
    default: throw .damaged("a glyph has an operator that is unknown or lacks operands")
    }
    try didDraw(outline)
  }

  private mutating func perform(escaped code: Int, on outline: inout Pen) throws(ParseError) {
    let count = stack.count
    switch code {
    case 0: return stack.removeAll()  // dotsection
    case 12 where count >= 2 && stack[count - 1] != 0:  // div
      stack[count - 2] /= stack[count - 1]
      return stack.removeLast(1)
    case 34 where count >= 7:  // hflex
      outline.curve(bySteps: Point(stack[0], 0), step(at: 1), Point(stack[3], 0))
      outline.curve(bySteps: Point(stack[4], 0), Point(stack[5], -stack[2]), Point(stack[6], 0))
    case 35 where count >= 12: curves(in: 0..<12, on: &outline)  // flex
    case 36 where count >= 9:  // hflex1
      outline.curve(bySteps: step(at: 0), step(at: 2), Point(stack[4], 0))
      outline.curve(
        bySteps: Point(stack[5], 0), step(at: 6), Point(stack[8], -stack[1] - stack[3] - stack[7]))
    case 37 where count >= 11:  // flex1
      let way = stride(from: 0, to: 10, by: 2).reduce(Point.zero) { $0 + step(at: $1) }
      curves(in: 0..<6, on: &outline)
      outline.curve(
        bySteps: step(at: 6), step(at: 8),
        abs(way.x) > abs(way.y) ? Point(stack[10], -way.y) : Point(-way.x, stack[10]))
    default: throw .damaged("a glyph has an operator that is unknown or lacks operands")
    }
    stack.removeAll()
    try didDraw(outline)
  }

  private mutating func didDraw(_ outline: borrowing Pen) throws(ParseError) {
    hasDrawn = true
    if stopsAtFirstMark { hasEnded = true }
    try outline.checkSize()
  }

  private func step(at index: Int) -> Point { Point(stack[index], stack[index + 1]) }

  private func along(isVertical: Bool, _ length: Float) -> Point {
    isVertical ? Point(0, length) : Point(length, 0)
  }

  private func lines(in operands: Range<Int>, on outline: inout Pen) {
    for index in stride(from: operands.lowerBound, to: operands.upperBound - 1, by: 2) {
      outline.line(to: outline.pen + step(at: index))
    }
  }

  private func curves(in operands: Range<Int>, on outline: inout Pen) {
    for index in stride(from: operands.lowerBound, to: operands.upperBound - 5, by: 6) {
      outline.curve(bySteps: step(at: index), step(at: index + 2), step(at: index + 4))
    }
  }
}

extension CharstringPen where Self: ~Copyable {
  fileprivate mutating func curve(
    bySteps first: Outline.Point, _ second: Outline.Point, _ third: Outline.Point
  ) {
    let one = pen + first
    curve(via: one, one + second, to: one + second + third)
  }
}

// The operand stack of a charstring or a DICT.
extension UniqueBuffer<Float> {
  private static var lackOfOperands: ParseError { .damaged("an operator lacks operands") }

  mutating func popInteger() throws(ParseError) -> Int {
    guard count > 0, abs(self[count - 1]) < 1e6 else { throw Self.lackOfOperands }
    defer { removeLast(1) }
    return Int(self[count - 1])
  }

  /// The stack ends in some values, then the deltas of each, and then their number.
  mutating func blend(by scalars: [Double]) throws(ParseError) {
    let valueCount = try popInteger()
    let first = count - valueCount * (scalars.count + 1)
    guard valueCount >= 0, first >= 0 else { throw Self.lackOfOperands }
    for region in scalars.indices where scalars[region] != 0 {
      for value in 0..<valueCount {
        self[first + value] +=
          Float(scalars[region]) * self[first + valueCount + value * scalars.count + region]
      }
    }
    removeLast(valueCount * scalars.count)
  }
}
