/// The `glyf`, `loca` and `hmtx` tables of a WOFF2 font, turned back into their usual forms.
///
/// https://www.w3.org/TR/WOFF2/#table_transforms
struct RestoredGlyphs {
  private(set) var table: GlyfWriter

  private var pointCounts: Cursor
  private var flags: Cursor
  private var steps: Cursor
  private var composites: Cursor
  private var boxes: Cursor
  private var instructions: Cursor

  init(from table: Bytes) throws(ParseError) {
    let count = try table.uint16(at: 4)
    self.table = GlyfWriter(
      capacity: table.count + table.count / 4, prefersLongOffsets: try table.uint16(at: 6) != 0)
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
    for glyph in 0..<count {
      func isSet(in bits: Bytes?) throws(ParseError) -> Bool {
        try (bits?.uint8(at: glyph / 8) ?? 0) & 0x80 >> (glyph % 8) != 0
      }
      let contourCount = try contourCounts.int16()
      if contourCount < 0 { try addComposite() }
      if contourCount > 0 {
        try addSimpleGlyph(contourCount: contourCount, overlaps: try isSet(in: haveOverlaps))
      }
      try self.table.endGlyph()
      if try isSet(in: haveBoxes) {
        guard contourCount != 0 else { throw .damaged("an empty glyph has a box") }
        self.table.setBox(try GlyphBox(at: &boxes), of: glyph)
      }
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
    table.addComposite(
      parts: try composites.bytes.part(at: start, count: composites.position - start).raw,
      instructions: hasInstructions ? try nextInstructions() : nil)
  }

  private mutating func nextInstructions() throws(ParseError) -> Bytes {
    try instructions.take(try steps.packedUInt16())
  }

  private mutating func addSimpleGlyph(contourCount: Int, overlaps: Bool) throws(ParseError) {
    var contours: [Range<Int>] = []
    var pointCount = 0
    for _ in 0..<contourCount {
      contours.append(pointCount..<pointCount + (try pointCounts.packedUInt16()))
      pointCount = contours[contours.count - 1].upperBound
    }
    guard (1...0x10000).contains(pointCount) else {
      throw .damaged("a glyph has no points, or too many")
    }
    var pen = Outline.Point.zero
    let nodes = try (0..<pointCount).map { (_) throws(ParseError) in
      let flag = try flags.uint8()
      pen = pen + (try TransformedGlyfTable.step(flag & 0x7F, from: &steps))
      return Outline.Node(place: pen, flags: flag < 0x80 ? 1 : 0)
    }
    _ = try table.addSimple(
      nodes, contours: contours, instructions: try nextInstructions(), overlaps: overlaps)
  }
}
