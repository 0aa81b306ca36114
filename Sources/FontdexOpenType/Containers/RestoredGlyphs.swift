/// The `glyf`, `loca` and `hmtx` tables of a WOFF2 font, turned back into their usual forms.
///
/// https://www.w3.org/TR/WOFF2/#table_transforms
struct RestoredGlyphs {
  private(set) var glyf: [UInt8] = []
  private var ends: [Int] = [0]
  private let statesLongOffsets: Bool

  private var pointCounts: Cursor
  private var flags: Cursor
  private var steps: Cursor
  private var composites: Cursor
  private var boxes: Cursor
  private var instructions: Cursor

  /// Our coding of the points may be a little longer than the original's.
  var hasLongOffsets: Bool { statesLongOffsets || glyf.count > 0x1FFFE }

  var loca: [UInt8] {
    var table: [UInt8] = []
    for end in ends {
      table.appendBigEndian(hasLongOffsets ? end : end / 2, width: hasLongOffsets ? 4 : 2)
    }
    return table
  }

  init(from table: Bytes) throws(ParseError) {
    let count = try table.uint16(at: 4)
    statesLongOffsets = try table.uint16(at: 6) != 0
    var rest = Cursor(table, at: 36)
    func stream(sizedAt place: Int) throws(ParseError) -> Cursor {
      Cursor(try rest.take(try table.uint32(at: place)))
    }
    var contourCounts = try stream(sizedAt: 8)
    pointCounts = try stream(sizedAt: 12)
    flags = try stream(sizedAt: 16)
    steps = try stream(sizedAt: 20)
    composites = try stream(sizedAt: 24)
    boxes = try stream(sizedAt: 28)
    instructions = try stream(sizedAt: 32)
    let haveBoxes = try boxes.take((count + 31) / 32 * 4)
    let haveOverlaps = try table.uint16(at: 2) & 1 != 0 ? try rest.take((count + 7) / 8) : nil
    glyf.reserveCapacity(table.count + table.count / 4)
    for glyph in 0..<count {
      func isSet(in bits: Bytes?) throws(ParseError) -> Bool {
        try (bits?.uint8(at: glyph / 8) ?? 0) & 0x80 >> (glyph % 8) != 0
      }
      let contourCount = try contourCounts.int16()
      let start = glyf.count
      if contourCount != 0 { glyf.appendBigEndian(contourCount, 0, 0, 0, 0) }
      if contourCount < 0 { try addComposite() }
      if contourCount > 0 {
        try addSimpleGlyph(contourCount: contourCount, overlaps: try isSet(in: haveOverlaps))
      }
      if try isSet(in: haveBoxes) {
        guard contourCount != 0 else { throw .damaged("an empty glyph has a box") }
        glyf.replaceSubrange(start + 2..<start + 10, with: try boxes.take(8).raw)
      }
      if glyf.count % 2 == 1 { glyf.append(0) }
      try Limit.check(glyf.count, atMost: Limit.expandedBytes, "bytes of glyphs")
      ends.append(glyf.count)
    }
  }

  /// The transformed table may leave out the bearings, which then equal the glyphs' left edges.
  static func hmtx(from table: Bytes, advanceCount: Int, leftEdges: [Int]) throws(ParseError)
    -> [UInt8]
  {
    let omitted = try table.uint8(at: 0)
    var bearings = Cursor(table, at: 1 + 2 * advanceCount)
    var hmtx: [UInt8] = []
    for (glyph, edge) in leftEdges.enumerated() {
      if glyph < advanceCount { hmtx.appendBigEndian(try table.uint16(at: 1 + 2 * glyph)) }
      hmtx.appendBigEndian(
        omitted & (glyph < advanceCount ? 1 : 2) != 0 ? edge : try bearings.uint16())
    }
    return hmtx
  }

  private mutating func addComposite() throws(ParseError) {
    let start = composites.position
    let hasInstructions = try CompositeGlyph(at: &composites).hasInstructions
    glyf += try composites.bytes.part(at: start, count: composites.position - start).raw
    if hasInstructions { try addInstructions() }
  }

  private mutating func addInstructions() throws(ParseError) {
    let length = try steps.packedUInt16()
    glyf.appendBigEndian(length)
    glyf += try instructions.take(length).raw
  }

  private mutating func addSimpleGlyph(contourCount: Int, overlaps: Bool) throws(ParseError) {
    let boxStart = glyf.count - 8
    var pointCount = 0
    for _ in 0..<contourCount {
      pointCount += try pointCounts.packedUInt16()
      glyf.appendBigEndian(pointCount - 1)
    }
    guard (1...0x10000).contains(pointCount) else {
      throw .damaged("a glyph has no points, or too many")
    }
    var coded = CodedPoints()
    for index in 0..<pointCount {
      let flag = try flags.uint8()
      let step = try TransformedGlyfTable.step(flag & 0x7F, from: &steps)
      coded.add(
        x: Int(step.x), y: Int(step.y),
        flags: (flag < 0x80 ? 1 : 0) | (overlaps && index == 0 ? 0x40 : 0))
    }
    var box: [UInt8] = []
    box.appendBigEndian(coded.least.x, coded.least.y, coded.most.x, coded.most.y)
    glyf.replaceSubrange(boxStart..<boxStart + 8, with: box)
    try addInstructions()
    glyf += coded.flags
    glyf += coded.across
    glyf += coded.upward
  }
}

/// A simple glyph's points as `glyf` codes them.
private struct CodedPoints {
  private(set) var flags: [UInt8] = []
  private(set) var across: [UInt8] = []
  private(set) var upward: [UInt8] = []
  private(set) var least: (x: Int, y: Int) = (.max, .max)
  private(set) var most: (x: Int, y: Int) = (.min, .min)
  private var pen: (x: Int, y: Int) = (0, 0)
  private var lastFlag: UInt8?
  private var repeatCount: UInt8 = 0

  mutating func add(x: Int, y: Int, flags given: UInt8) {
    pen = (pen.x + x, pen.y + y)
    least = (min(least.x, pen.x), min(least.y, pen.y))
    most = (max(most.x, pen.x), max(most.y, pen.y))
    let flag = given | Self.code(x, into: &across) | Self.code(y, into: &upward) << 1
    guard flag == lastFlag, repeatCount < .max else {
      (lastFlag, repeatCount) = (flag, 0)
      return flags.append(flag)
    }
    flags.removeLast(repeatCount == 0 ? 1 : 2)
    repeatCount += 1
    flags.append(flag | 0x08)
    flags.append(repeatCount)
  }

  /// Returns the step's flags as they stand for x.
  private static func code(_ step: Int, into bytes: inout [UInt8]) -> UInt8 {
    if step == 0 { return 0x10 }
    guard abs(step) < 256 else {
      bytes.append(UInt8(truncatingIfNeeded: step >> 8))
      bytes.append(UInt8(truncatingIfNeeded: step))
      return 0
    }
    bytes.append(UInt8(abs(step)))
    return step > 0 ? 0x12 : 0x02
  }
}
