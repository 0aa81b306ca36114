import FontdexSupport

/// A glyph's contours as straight edges, in font units. Curves are flattened, which is exact enough
/// for measuring stems.
@usableFromInline package struct Outline: ~Copyable {
  package struct Point: BitwiseCopyable {
    package var x: Float
    package var y: Float

    static var zero: Point { Point(0, 0) }

    package init(_ x: Float, _ y: Float) {
      self.x = x
      self.y = y
    }

    /// 0 is x, and 1 is y.
    subscript(axis: Int) -> Float {
      get { axis == 0 ? x : y }
      set { if axis == 0 { x = newValue } else { y = newValue } }
    }

    static func + (left: Point, right: Point) -> Point { Point(left.x + right.x, left.y + right.y) }
    static func * (point: Point, scale: Float) -> Point { Point(point.x * scale, point.y * scale) }
  }

  @usableFromInline package struct Edge: BitwiseCopyable {
    package var start: Point
    package var end: Point
  }

  /// A point of a TrueType contour.
  struct Node: BitwiseCopyable {
    var place: Point
    /// As `glyf` stores them. The lowest bit says whether the point is on the curve.
    let flags: UInt8

    var isOnCurve: Bool { flags & 1 != 0 }
  }

  /// No letter comes near this.
  private static var edgeLimit: Int { 1 << 14 }

  @usableFromInline var edges: UniqueBuffer<Edge> = UniqueBuffer(capacity: 60)
  package private(set) var contourCount: Int = 0
  private var first: Point = .zero
  private(set) var pen: Point = .zero

  /// Whether curves are cut so finely that their bounds are right to a fraction of a unit.
  private let isFine: Bool

  package init(isFine: Bool = false) { self.isFine = isFine }

  var edgeCount: Int { edges.count }

  package mutating func removeAll() {
    edges.removeAll()
    contourCount = 0
    first = .zero
    pen = .zero
  }

  @inlinable @inline(__always)
  package func forEachEdge(_ body: (Edge) -> Void) {
    edges.withElements { for edge in $0 { body(edge) } }
  }

  mutating func move(to point: Point) {
    close()
    contourCount += 1
    first = point
    pen = point
  }

  @inline(__always)
  mutating func line(to point: Point) {
    edges.append(Edge(start: pen, end: point))
    pen = point
  }

  mutating func curve(via control: Point, to end: Point) {
    if isFine {
      return fineCurve(via: (pen + control * 2) * (1 / 3), (end + control * 2) * (1 / 3), to: end)
    }
    line(to: (pen + control + control + end) * 0.25)
    line(to: end)
  }

  mutating func curve(via one: Point, _ two: Point, to end: Point) {
    if isFine { return fineCurve(via: one, two, to: end) }
    let start = pen
    // The curve at a quarter, a half and three quarters of its way.
    line(to: (start * 27 + one * 27 + two * 9 + end) * (1 / 64))
    line(to: (start + one * 3 + two * 3 + end) * (1 / 8))
    line(to: (start + one * 9 + two * 27 + end * 27) * (1 / 64))
    line(to: end)
  }

  @inline(never)
  private mutating func fineCurve(via one: Point, _ two: Point, to end: Point) {
    let start = pen
    for step in 1..<32 {
      let gone = Float(step) / 32
      let left = 1 - gone
      let ends = start * (left * left * left) + end * (gone * gone * gone)
      line(to: ends + (one * left + two * gone) * (3 * left * gone))
    }
    line(to: end)
  }

  /// Closes the contour, and leaves the pen where it is.
  mutating func close() {
    if pen.x != first.x || pen.y != first.y { edges.append(Edge(start: pen, end: first)) }
    first = pen
  }

  func checkSize() throws(ParseError) {
    guard edges.count <= Self.edgeLimit * (isFine ? 64 : 1) else {
      throw .damaged("a glyph has too many points")
    }
  }

  /// Adds a TrueType contour, in which two control points in a row imply a point between them.
  mutating func add(contour points: UnsafeBufferPointer<Node>) {
    guard let head = points.first, let tail = points.last, points.count > 1 else { return }
    let start =
      tail.isOnCurve ? tail.place : head.isOnCurve ? head.place : (head.place + tail.place) * 0.5
    move(to: start)
    var control: Point?
    for point in points {
      if let control {
        curve(via: control, to: point.isOnCurve ? point.place : (control + point.place) * 0.5)
      } else if point.isOnCurve {
        line(to: point.place)
      }
      control = point.isOnCurve ? nil : point.place
    }
    if let control { curve(via: control, to: start) }
    close()
  }

  /// Moves the edges that were added after the first so many.
  mutating func transformEdges(after count: Int, by transform: (Point) -> Point) {
    for index in count..<edges.count {
      edges[index] = Edge(start: transform(edges[index].start), end: transform(edges[index].end))
    }
  }
}
