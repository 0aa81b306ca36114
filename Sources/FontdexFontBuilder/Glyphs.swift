import FontdexOpenType

/// Outlines for a built font. Each glyph is a stem and a bar whose height depends on the
/// character, as thick as the font's weight.
struct Glyphs {
  static let advance: Int = 600
  /// Later glyphs are blank, which keeps large generated collections small.
  private static let drawnCount: Int = 128

  private typealias Point = (x: Int, y: Int)

  let count: Int
  private let drawn: [[[Point]]]

  init(for ranges: [ClosedRange<UInt32>], weight: Int, isSlanted: Bool) {
    count = min(ranges.reduce(1) { $0 + $1.count }, 0xFFFF)
    let stroke = 20 + min(max(weight, 0), 1000) / 6
    func box(_ left: Int, _ bottom: Int, _ right: Int, _ top: Int) -> [Point] {
      [(left, bottom), (left, top), (right, top), (right, bottom)]
        .map { x, y in (x + (isSlanted ? y / 5 : 0), y) }
    }
    drawn = ([0] + ranges.joined().prefix(Self.drawnCount - 1)).map { code in
      let bar = Int(code % 6) * 100
      return code == 0x20
        ? [] : [box(60, 0, 60 + stroke, 700), box(60 + stroke, bar, 520, bar + stroke)]
    }
  }

  private func contours(of glyph: Int) -> [[Point]] { glyph < drawn.count ? drawn[glyph] : [] }

  var hmtx: [UInt8] {
    var table: [UInt8] = []
    table.appendBigEndian(Self.advance)
    for glyph in 0..<count { table += [0, contours(of: glyph).isEmpty ? 0 : 60] }
    return table
  }

  var glyfAndLoca: ([UInt8], [UInt8]) {
    var (glyf, loca): ([UInt8], [UInt8]) = ([], [0, 0])
    for glyph in 0..<count {
      let points = Array(contours(of: glyph).joined())
      if !points.isEmpty {
        let right = points.map(\.x).max() ?? 0
        glyf.appendBigEndian(2, 60, 0, right, 700, 3, 7, 0)  // bounds, contour ends, no hints
        glyf += repeatElement(1, count: points.count)  // on the curve, 16-bit steps
        let steps = zip(points, [(0, 0)] + points).map { (x: $0.x - $1.x, y: $0.y - $1.y) }
        for step in steps.map(\.x) + steps.map(\.y) { glyf.appendBigEndian(step) }
      }
      loca += [UInt8(glyf.count >> 9), UInt8(glyf.count >> 1 & 0xFF)]
    }
    return (glyf, loca)
  }

  /// A Compact Font Format table. Glyph names come from the standard strings, in order.
  var cff: [UInt8] {
    func index(_ items: [[UInt8]]) -> [UInt8] {
      var bytes: [UInt8] = []
      bytes.appendBigEndian(items.count)
      guard !items.isEmpty else { return bytes }
      bytes.append(4)
      var offset = 1
      for length in items.map(\.count) + [0] {
        bytes.appendBigEndian(offset, width: 4)
        offset += length
      }
      return bytes + items.joined()
    }
    func operands(_ values: Int...) -> [UInt8] {
      values.flatMap { [28, UInt8(truncatingIfNeeded: $0 >> 8), UInt8(truncatingIfNeeded: $0)] }
    }
    let (moveTo, lineTo, endChar): (UInt8, UInt8, UInt8) = (21, 5, 14)
    let charStrings = (0..<count).map { glyph in
      var (program, pen): ([UInt8], Point) = ([], (0, 0))
      for contour in contours(of: glyph) {
        for (position, point) in contour.reversed().enumerated() {
          program += operands(point.x - pen.x, point.y - pen.y) + [position == 0 ? moveTo : lineTo]
          pen = point
        }
      }
      return program + [endChar]
    }
    let privateValues = operands(Self.advance) + [20]  // defaultWidthX
    var charset: [UInt8] = [2]
    charset.appendBigEndian(1, max(count - 2, 0))
    func front(size: Int) -> [UInt8] {
      let top =
        operands(size) + [15] + operands(privateValues.count, size + charset.count) + [18]
        + operands(size + charset.count + privateValues.count) + [17]
      return [1, 0, 4, 4] + index([Array("Built".utf8)]) + index([top]) + index([]) + index([])
    }
    return front(size: front(size: 0).count) + charset + privateValues + index(charStrings)
  }
}
