extension Glyphs {
  /// Whether `glyf` may be too long for short offsets.
  var needsLongOffsets: Bool { count > 2000 }

  var glyfAndLoca: (glyf: [UInt8], loca: [UInt8]) {
    var glyf: [UInt8] = []
    var loca: [UInt8] = needsLongOffsets ? [0, 0, 0, 0] : [0, 0]
    var composite: [UInt8] = []
    composite.appendBigEndian(-1)
    composite += Self.bounds(of: contours(of: 0))
    composite.appendBigEndian(0x02, 0, 0)  // glyph 0, at an offset of nothing
    for drawing in drawings {
      switch drawing {
      case .blank: break
      case .contours(let contours): glyf += Self.simpleGlyph(contours)
      case .shared: glyf += composite
      }
      loca.appendBigEndian(
        needsLongOffsets ? glyf.count : glyf.count / 2, width: needsLongOffsets ? 4 : 2)
    }
    return (glyf, loca)
  }

  private static func bounds(of contours: [[Point]]) -> [UInt8] {
    let across = contours.joined().map(\.x)
    var bytes: [UInt8] = []
    bytes.appendBigEndian(across.min() ?? 0, 0, across.max() ?? 0, 700)
    return bytes
  }

  private static func simpleGlyph(_ contours: [[Point]]) -> [UInt8] {
    var glyph: [UInt8] = []
    glyph.appendBigEndian(contours.count)
    glyph += bounds(of: contours)
    var points: [Point] = []
    for contour in contours {
      points += contour
      glyph.appendBigEndian(points.count - 1)
    }
    glyph.appendBigEndian(0)  // no hints
    glyph += [0x09, UInt8(points.count - 1)]  // all on the curve, with 16-bit steps
    let steps = zip(points, [(0, 0)] + points).map { (x: $0.x - $1.x, y: $0.y - $1.y) }
    for step in steps.map(\.x) + steps.map(\.y) { glyph.appendBigEndian(step) }
    return glyph
  }
}
