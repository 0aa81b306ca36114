import FontdexSupport

/// TrueType outlines as WOFF2 keeps them: each kind of number in a stream of its own, with no
/// `loca`. A glyph is found by stepping over all those before it.
///
/// https://www.w3.org/TR/WOFF2/#glyf_table_format
final class TransformedGlyfTable: GlyphSource {
  typealias Point = Outline.Point

  private struct Streams {
    var pointCounts: Cursor
    var flags: Cursor
    var steps: Cursor
    var composites: Cursor
  }

  private let face: Face
  private let table: TableRecord
  private let header: Bytes
  private let contourCounts: Bytes
  /// The streams at the first glyph; `nil` until an outline is wanted.
  private var start: Streams?

  init(_ table: TableRecord, of face: Face, budget: inout WorkBudget) throws(ParseError) {
    self.face = face
    self.table = table
    header = try face.read(table, at: 0, count: 36, budget: &budget)
    contourCounts = try face.read(table, at: 36, count: 2 * header.uint16(at: 4), budget: &budget)
  }

  func shortGlyphs(budget: inout WorkBudget) -> [Int] {
    (0..<contourCounts.count / 2).filter { (try? contourCounts.uint16(at: 2 * $0)) == 0 }
  }

  func isBlank(_ glyph: Int, budget: inout WorkBudget) -> Bool { true }

  func draw(_ glyph: Int, into outline: inout Outline, budget: inout WorkBudget) throws(ParseError)
  {
    let streams = if let start { start } else { try readStreams(budget: &budget) }
    start = streams
    try draw(glyph, into: &outline, from: streams, depth: 0, budget: &budget)
  }

  private func readStreams(budget: inout WorkBudget) throws(ParseError) -> Streams {
    var offset = 36 + (try header.uint32(at: 8))
    func stream(sizedAt place: Int) throws(ParseError) -> Cursor {
      let size = try header.uint32(at: place)
      offset += size
      return Cursor(try face.read(table, at: offset - size, count: size, budget: &budget))
    }
    return Streams(
      pointCounts: try stream(sizedAt: 12), flags: try stream(sizedAt: 16),
      steps: try stream(sizedAt: 20), composites: try stream(sizedAt: 24))
  }

  private func draw(
    _ glyph: Int, into outline: inout Outline, from start: Streams, depth: Int,
    budget: inout WorkBudget
  )
    throws(ParseError)
  {
    var streams = start
    for earlier in 0..<glyph { try skip(earlier, in: &streams) }
    try budget.spend(glyph + streams.flags.position + streams.composites.position)
    let contourCount = try contourCounts.int16(at: 2 * glyph)
    guard contourCount >= 0 else {
      return try CompositeGlyph(at: &streams.composites).draw(
        into: &outline, depth: depth, budget: &budget
      ) { part, outline, budget throws(ParseError) in
        try draw(part, into: &outline, from: start, depth: depth + 1, budget: &budget)
      }
    }
    var place = Point.zero
    var points = UniqueBuffer<Outline.Node>(capacity: 64)
    for _ in 0..<contourCount {
      points.removeAll()
      for _ in 0..<(try streams.pointCounts.packedUInt16()) {
        let flag = try streams.flags.uint8()
        place = place + (try Self.step(flag & 0x7F, from: &streams.steps))
        points.append(Outline.Node(place: place, flags: flag < 0x80 ? 1 : 0))
      }
      try budget.spend(32 * points.count + 32)
      points.withElements { outline.add(contour: $0) }
      try outline.checkSize()
    }
  }

  private func skip(_ glyph: Int, in streams: inout Streams) throws(ParseError) {
    let contourCount = try contourCounts.int16(at: 2 * glyph)
    var hasInstructions = contourCount > 0
    if contourCount < 0 {
      hasInstructions = try CompositeGlyph(at: &streams.composites).hasInstructions
    }
    for _ in 0..<max(contourCount, 0) {
      for _ in 0..<(try streams.pointCounts.packedUInt16()) {
        let kind = try streams.flags.uint8() & 0x7F
        streams.steps.position += kind < 84 ? 1 : kind < 120 ? 2 : kind < 124 ? 3 : 4
      }
    }
    // The length of a glyph's instructions follows its steps.
    if hasInstructions { _ = try streams.steps.packedUInt16() }
  }

  /// Decodes a triplet. Its kind gives the signs, the high bits and how the bytes are shared.
  static func step(_ kind: Int, from bytes: inout Cursor) throws(ParseError) -> Point {
    let x: Int
    let y: Int
    switch kind {
    case 0..<10:
      y = (kind & 14) << 7 + (try bytes.uint8())
      return Point(0, Float(kind & 1 != 0 ? y : -y))
    case 10..<20:
      x = ((kind - 10) & 14) << 7 + (try bytes.uint8())
      y = 0
    case 20..<84:
      let both = try bytes.uint8()
      x = 1 + (kind - 20) & 0x30 + both >> 4
      y = 1 + ((kind - 20) & 0x0C) << 2 + both & 0x0F
    case 84..<120:
      x = 1 + ((kind - 84) / 12) << 8 + (try bytes.uint8())
      y = 1 + ((kind - 84) % 12 / 4) << 8 + (try bytes.uint8())
    case 120..<124:
      let both = try bytes.uint16() << 8 | bytes.uint8()
      x = both >> 12
      y = both & 0xFFF
    default:
      x = try bytes.uint16()
      y = try bytes.uint16()
    }
    return Point(Float(kind & 1 != 0 ? x : -x), Float(kind & 2 != 0 ? y : -y))
  }
}
