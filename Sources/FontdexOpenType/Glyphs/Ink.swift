/// Where a glyph's ink lies and how much there is, in font units.
package struct Ink: Sendable {
  package private(set) var left: Double = .infinity
  package private(set) var bottom: Double = .infinity
  package private(set) var right: Double = -.infinity
  package private(set) var top: Double = -.infinity
  /// Where contours overlap, the ink counts twice.
  package private(set) var area: Double = 0
  /// How far the ink moves to the right for each unit of height.
  package private(set) var slant: Double = 0
  /// The same for outlines that have the same points, wherever their contours start.
  package private(set) var fingerprint: UInt64 = 0

  /// `nil` if the outline is empty, or its numbers have overflowed.
  package init?(of outline: borrowing Outline) {
    // Green's theorem gives the area and the moments from the edges alone.
    var sums: (area: Double, x: Double, y: Double, xy: Double, yy: Double) = (0, 0, 0, 0, 0)
    outline.forEachEdge { edge in
      let (x0, y0) = (Double(edge.start.x), Double(edge.start.y))
      let (x1, y1) = (Double(edge.end.x), Double(edge.end.y))
      guard x0 != x1 || y0 != y1 else { return }
      (left, right, bottom, top) = (min(left, x1), max(right, x1), min(bottom, y1), max(top, y1))
      let cross = x0 * y1 - x1 * y0
      let mixed: Double = x0 * (2 * y0 + y1) + x1 * (y0 + 2 * y1)
      let squared: Double = y0 * y0 + y0 * y1 + y1 * y1
      sums.area += cross / 2
      sums.x += cross * (x0 + x1) / 6
      sums.y += cross * (y0 + y1) / 6
      sums.xy += cross * mixed / 24
      sums.yy += cross * squared / 12
      let point = UInt64((edge.end.x + 0).bitPattern) << 32 | UInt64((edge.end.y + 0).bitPattern)
      let spread = (point ^ point >> 29) &* 0x9E37_79B9_7F4A_7C15
      fingerprint &+= (spread ^ spread >> 32) &* 0xD6E8_FEB8_6659_FD93
    }
    guard left <= right, (right - left + top - bottom + sums.xy + sums.yy).isFinite else {
      return nil
    }
    area = abs(sums.area)
    let spread = sums.yy * sums.area - sums.y * sums.y
    if spread > 0 { slant = (sums.xy * sums.area - sums.x * sums.y) / spread }
  }
}
