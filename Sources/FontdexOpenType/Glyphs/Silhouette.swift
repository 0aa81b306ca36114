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
    forEachSpan(at: [share]) { _, from, to in spans.append(from...to) }
    return spans
  }

  /// The distance from the first ink to the last, along each of some evenly spaced level lines.
  package func extents(alongLines count: Int) -> [Float] {
    var starts = [Float?](repeating: nil, count: count)
    var extents = [Float](repeating: 0, count: count)
    forEachSpan(at: Self.evenShares(count)) { line, from, to in
      starts[line] = starts[line] ?? from
      extents[line] = to - (starts[line] ?? from)
    }
    return extents
  }

  /// How much of each cell is ink, from 0 to 1, in a square grid over its bounds.
  package func grid(size: Int) -> [Float] {
    let linesPerCell = 4
    var cells = [Float](repeating: 0, count: size * size)
    forEachSpan(at: Self.evenShares(size * linesPerCell)) { line, from, to in
      let (start, end) = ((from - left) / width * Float(size), (to - left) / width * Float(size))
      for column in 0..<size {
        cells[line / linesPerCell * size + column] +=
          max(min(end, Float(column + 1)) - max(start, Float(column)), 0) / Float(linesPerCell)
      }
    }
    return cells
  }

  private static func evenShares(_ count: Int) -> [Float] {
    (0..<count).map { (Float($0) + 0.5) / Float(count) }
  }

  /// Gives the stretches of ink along level lines, at rising shares of the height.
  @inline(__always)
  private func forEachSpan(at shares: [Float], _ body: (_ line: Int, Float, Float) -> Void) {
    let levels = shares.map { bottom + $0 * height }
    let room = min(edges.count, 256)
    var counts = [Int](repeating: 0, count: levels.count)
    withUnsafeTemporaryAllocation(
      of: (x: Float, winding: Int32).self, capacity: room * levels.count
    ) { crossings in
      // An edge begins where the last one ended, so the lines that it crosses are found in a step or two.
      var lowest = 0
      for edge in edges {
        let (low, high) = (min(edge.start.y, edge.end.y), max(edge.start.y, edge.end.y))
        while lowest > 0, levels[lowest - 1] >= low { lowest -= 1 }
        while lowest < levels.count, levels[lowest] < low { lowest += 1 }
        for line in lowest..<levels.count {
          guard levels[line] < high else { break }
          let x =
            edge.start.x + (levels[line] - edge.start.y) / (edge.end.y - edge.start.y)
            * (edge.end.x - edge.start.x)
          guard x.isFinite, counts[line] < room else { continue }
          var place = line * room + counts[line]
          while place > line * room, crossings[place - 1].x > x {
            crossings[place] = crossings[place - 1]
            place -= 1
          }
          crossings[place] = (x, edge.start.y < edge.end.y ? 1 : -1)
          counts[line] += 1
        }
      }
      for line in levels.indices {
        var winding: Int32 = 0
        var start: Float = 0
        for place in line * room..<line * room + counts[line] {
          if winding == 0 { start = crossings[place].x }
          winding += crossings[place].winding
          if winding == 0 { body(line, start, crossings[place].x) }
        }
      }
    }
  }
}
