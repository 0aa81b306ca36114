import FontdexOpenType
import FontdexSupport

/// A letter's outline, which can be cut with horizontal lines.
struct Letter: ~Copyable {
  /// A stretch of ink along a horizontal line.
  struct Run {
    var left: Float = 0
    var right: Float = 0

    var width: Float { right - left }
    var middle: Float { (left + right) / 2 }
  }

  /// The ink along one line: how many stretches there are, the first two, and the width of all.
  struct Cut {
    private(set) var count: Int = 0
    private(set) var first: Run = Run()
    private(set) var second: Run = Run()
    private(set) var ink: Float = 0

    subscript(stem: Int) -> Run { stem == 0 ? first : second }

    fileprivate mutating func add(_ run: Run) {
      if count == 0 { first = run } else if count == 1 { second = run }
      count += 1
      ink += run.width
    }
  }

  struct Crossing: BitwiseCopyable {
    let x: Float
    let turn: Int32
  }

  private(set) var outline: Outline = Outline()
  private(set) var bottom: Float = 0
  private(set) var height: Float = 0
  private var crossings: UniqueBuffer<Crossing> = UniqueBuffer(capacity: 16)

  /// Becomes a character of a face. Returns false if the face draws nothing for it.
  mutating func draw(_ character: Unicode.Scalar, of glyphs: FaceGlyphs, budget: inout WorkBudget)
    throws(ParseError) -> Bool
  {
    outline.removeAll()
    guard let glyph = glyphs.map.glyph(of: character) else { return false }
    try glyphs.outlines.source?.draw(glyph, into: &outline, budget: &budget)
    var bottom = Float.infinity
    var top = -Float.infinity
    outline.forEachEdge { edge in
      bottom = min(bottom, edge.start.y)
      top = max(top, edge.start.y)
    }
    self.bottom = bottom
    height = top - bottom
    return top > bottom && height.isFinite
  }

  /// The ink at a share of the height. Contours may overlap, as in variable fonts, so it goes by
  /// their winding.
  mutating func cut(at share: Float) -> Cut {
    let y = bottom + share * height
    crossings.removeAll()
    Self.addCrossings(of: outline, at: y, to: &crossings)
    crossings.sort { $0.x < $1.x }
    var cut = Cut()
    var last: Run?
    var left: Float = 0
    var winding: Int32 = 0
    for index in 0..<crossings.count {
      let x = crossings[index].x
      if winding == 0 {
        // Parts that only touch are one stretch.
        left = last?.right == x ? last?.left ?? x : x
        if let last, last.right != x { cut.add(last) }
        last = nil
      }
      winding += crossings[index].turn
      if winding == 0 { last = Run(left: left, right: x) }
    }
    if let last { cut.add(last) }
    return cut
  }

  private static func addCrossings(
    of outline: borrowing Outline, at y: Float, to crossings: inout UniqueBuffer<Crossing>
  ) {
    outline.forEachEdge { edge in
      guard (edge.start.y <= y) != (edge.end.y <= y) else { return }
      let way = (y - edge.start.y) / (edge.end.y - edge.start.y)
      crossings.append(
        Crossing(x: edge.start.x + way * (edge.end.x - edge.start.x), turn: edge.end.y > y ? 1 : -1)
      )
    }
  }

  /// The length of its level edges, as a share of its height.
  var levelLength: Float {
    var total: Float = 0
    outline.forEachEdge { edge in
      let length = abs(edge.end.x - edge.start.x)
      if abs(edge.end.y - edge.start.y) <= 0.02 * length { total += length }
    }
    return total / height
  }
}
