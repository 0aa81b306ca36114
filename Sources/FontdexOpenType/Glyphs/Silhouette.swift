/// A glyph's ink as it shows, with overlapping contours counted once.
package struct Silhouette {
  package private(set) var left: Float = .infinity
  package private(set) var bottom: Float = .infinity
  package private(set) var right: Float = -.infinity
  package private(set) var top: Float = -.infinity
  private var edges: [Outline.Edge] = []

  package var width: Float { right - left }
  package var height: Float { top - bottom }

  /// `nil` if the outline has no area. Turning it swaps x and y, so that its spans run upward.
  package init?(of outline: borrowing Outline, isTurned: Bool = false) {
    edges.reserveCapacity(outline.edgeCount)
    var sum: Float = 0
    outline.forEachEdge { given in
      let edge =
        isTurned
        ? Outline.Edge(
          start: .init(given.start.y, given.start.x), end: .init(given.end.y, given.end.x)) : given
      (left, right, bottom, top) = (
        min(left, edge.end.x), max(right, edge.end.x), min(bottom, edge.end.y), max(top, edge.end.y)
      )
      sum += edge.start.x + edge.start.y + edge.end.x + edge.end.y
      if edge.start.y != edge.end.y { edges.append(edge) }
    }
    guard sum.isFinite, (1...1e6).contains(width), (1...1e6).contains(height) else { return nil }
  }

  /// The stretches of ink along a level line, at a share of the height.
  package func spans(at share: Float) -> [ClosedRange<Float>] {
    var spans: [ClosedRange<Float>] = []
    var crossings: [(x: Float, winding: Int)] = []
    forEachSpan(at: share, crossings: &crossings) { spans.append($0...$1) }
    return spans
  }

  /// How much of each cell is ink, from 0 to 1, in a square grid over its bounds.
  package func grid(size: Int) -> [Float] {
    let linesPerCell = 4
    var cells = [Float](repeating: 0, count: size * size)
    var crossings: [(x: Float, winding: Int)] = []
    for line in 0..<size * linesPerCell {
      forEachSpan(at: (Float(line) + 0.5) / Float(size * linesPerCell), crossings: &crossings) {
        from, to in
        let (start, end) = ((from - left) / width * Float(size), (to - left) / width * Float(size))
        for column in 0..<size {
          cells[line / linesPerCell * size + column] +=
            max(min(end, Float(column + 1)) - max(start, Float(column)), 0) / Float(linesPerCell)
        }
      }
    }
    return cells
  }

  @inline(__always)
  private func forEachSpan(
    at share: Float, crossings: inout [(x: Float, winding: Int)], _ body: (Float, Float) -> Void
  ) {
    let level = bottom + share * height
    crossings.removeAll(keepingCapacity: true)
    for edge in edges
    where (edge.start.y <= level) != (edge.end.y <= level) && crossings.count < 256 {
      let x =
        edge.start.x + (level - edge.start.y) / (edge.end.y - edge.start.y)
        * (edge.end.x - edge.start.x)
      guard x.isFinite else { continue }
      crossings.append((x, edge.start.y < edge.end.y ? 1 : -1))
      var place = crossings.count - 1
      while place > 0, crossings[place - 1].x > x {
        crossings.swapAt(place - 1, place)
        place -= 1
      }
    }
    var winding = 0
    var start: Float = 0
    for crossing in crossings {
      if winding == 0 { start = crossing.x }
      winding += crossing.winding
      if winding == 0 { body(start, crossing.x) }
    }
  }
}
