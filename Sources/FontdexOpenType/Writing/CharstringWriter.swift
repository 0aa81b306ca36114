import FontdexSupport

/// Writes Type 2 charstrings one after another, with no subroutines.
///
/// Each point is rounded where it lies. Rounding the steps between them would let the errors add up.
struct CharstringWriter: CharstringPen, ~Copyable {
  typealias Point = Outline.Point

  private static var stackLimit: Int { 48 }

  private(set) var bytes: UniqueBuffer<UInt8>
  private(set) var pen: Point = .zero
  private(set) var box: GlyphBox = GlyphBox()
  private var written: (x: Int, y: Int) = (0, 0)
  /// The operator that is still to follow the operands written so far, and the one that could carry on their run.
  private var run: (code: Int, next: Int?)?
  private var operandCount: Int = 0
  /// The parts of an accented letter have hints of their own, which don't go together.
  private var keepsHints: Bool = true
  private var hasFarPoint: Bool = false

  init(capacity: Int) { bytes = UniqueBuffer(capacity: capacity) }

  /// A width of `nil` is the font's default one.
  mutating func beginGlyph(width: Int?) {
    (pen, written, box, keepsHints) = (.zero, (0, 0), GlyphBox(), true)
    if let width { push(width) }
  }

  mutating func endGlyph() throws(ParseError) {
    begin(14, operands: 0)
    flush()
    try checkSize()
  }

  func checkSize() throws(ParseError) {
    guard !hasFarPoint else { throw GlyfWriter.farPoint }
    try Limit.check(bytes.count, atMost: Limit.expandedBytes, "bytes of glyphs")
  }

  mutating func beginPart(at origin: Point) { (pen, keepsHints) = (origin, false) }

  func close() {}

  mutating func move(to point: Point) {
    let step = step(to: point, isDrawn: false)
    begin(step.y == 0 ? 22 : step.x == 0 ? 4 : 21, operands: 2)
    if step.x != 0 || step.y == 0 { push(step.x) }
    if step.y != 0 { push(step.y) }
  }

  mutating func line(to point: Point) {
    box.add(x: written.x, y: written.y)
    let step = step(to: point)
    if step.y == 0 {
      begin(6, next: 7, operands: 1)
    } else {
      begin(step.x == 0 ? 7 : 5, next: step.x == 0 ? 6 : 5, operands: 2)
    }
    if step.x != 0 || step.y == 0 { push(step.x) }
    if step.y != 0 { push(step.y) }
  }

  mutating func curve(via one: Point, _ two: Point, to end: Point) {
    box.add(x: written.x, y: written.y)
    let (first, second, third) = (step(to: one), step(to: two), step(to: end))
    // A curve that starts and ends along the axes has shorter forms.
    guard first.x == 0 || first.y == 0, third.x == 0 || third.y == 0 else {
      begin(8, next: 8, operands: 6)
      push(first)
      push(second)
      return push(third)
    }
    switch (first.y == 0, third.y == 0) {
    case (true, true): begin(27, next: 27, operands: 4)
    case (true, false): begin(31, next: 30, operands: 4)
    case (false, true): begin(30, next: 31, operands: 4)
    case (false, false): begin(26, next: 26, operands: 4)
    }
    push(first.x &+ first.y)
    push(second)
    push(third.x &+ third.y)
  }

  mutating func addStems(_ steps: UnsafeBufferPointer<Float>, operator code: Int) {
    var (edge, last): (Float, Int) = (0, 0)
    for index in steps.indices where keepsHints {
      // Each operator's first edge counts from zero.
      if index % (Self.stackLimit - 2) == 0 {
        begin(code, operands: 0)
        last = 0
      }
      edge += steps[index]
      let whole = Point(edge, 0).whole?.x ?? last
      push(whole - last)
      last = whole
    }
  }

  mutating func addMask(_ bits: Bytes, operator code: Int) {
    guard keepsHints else { return }
    begin(code, operands: 0)
    flush()
    for byte in bits.buffer { bytes.append(byte) }
  }

  @inline(__always)
  private mutating func step(to point: Point, isDrawn: Bool = true) -> (x: Int, y: Int) {
    pen = point
    guard let whole = point.whole else {
      hasFarPoint = true
      return (0, 0)
    }
    if isDrawn { box.add(x: whole.x, y: whole.y) }
    defer { written = whole }
    return (whole.x &- written.x, whole.y &- written.y)
  }

  @inline(__always)
  private mutating func begin(_ code: Int, next: Int? = nil, operands: Int) {
    if let current = run, current.next == code, operandCount &+ operands <= Self.stackLimit {
      run = (current.code, next)
    } else {
      flush()
      run = (code, next)
    }
  }

  private mutating func flush() {
    guard let code = run?.code else { return }
    bytes.append(UInt8(truncatingIfNeeded: code))
    (run, operandCount) = (nil, 0)
  }

  @inline(__always)
  private mutating func push(_ step: (x: Int, y: Int)) {
    push(step.x)
    push(step.y)
  }

  @inline(__always)
  private mutating func push(_ number: Int) {
    operandCount &+= 1
    if abs(number) > 32767 { hasFarPoint = true }
    bytes.append(compactInteger: number)
  }
}

extension UniqueBuffer<UInt8> {
  /// A 16-bit integer in the form that DICTs and charstrings share.
  @inline(__always)
  mutating func append(compactInteger number: Int) {
    guard abs(number) > 107 else { return append(UInt8(truncatingIfNeeded: number &+ 139)) }
    var word = number
    if abs(number) > 1131 {
      append(28)
    } else {
      word = abs(number) &- 108 &+ (number > 0 ? 247 : 251) << 8
    }
    append(UInt8(truncatingIfNeeded: word >> 8))
    append(UInt8(truncatingIfNeeded: word))
  }
}
