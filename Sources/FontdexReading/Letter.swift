import FontdexOpenType

/// A letter's outline, which can be cut with horizontal lines.
struct Letter {
  /// A stretch of ink along a horizontal line.
  struct Run {
    let left: Float
    let right: Float

    var width: Float { right - left }
    var middle: Float { (left + right) / 2 }
  }

  let outline: Outline
  let bottom: Float
  let height: Float

  init?(_ outline: Outline) {
    var bottom = Float.infinity
    var top = -Float.infinity
    for edge in outline.edges {
      bottom = min(bottom, edge.start.y)
      top = max(top, edge.start.y)
    }
    guard top > bottom, (top - bottom).isFinite else { return nil }
    self.outline = outline
    self.bottom = bottom
    height = top - bottom
  }

  /// The ink at a share of the height. Contours may overlap, as in variable fonts, so it goes by
  /// their winding.
  func runs(at share: Float) -> [Run] {
    let y = bottom + share * height
    var crossings: [(x: Float, turn: Int)] = []
    crossings.reserveCapacity(8)
    for edge in outline.edges where (edge.start.y <= y) != (edge.end.y <= y) {
      let way = (y - edge.start.y) / (edge.end.y - edge.start.y)
      crossings.append((edge.start.x + way * (edge.end.x - edge.start.x), edge.end.y > y ? 1 : -1))
    }
    crossings.sort { $0.x < $1.x }
    var runs: [Run] = []
    runs.reserveCapacity(4)
    var winding = 0
    var left: Float = 0
    for (x, turn) in crossings {
      // Parts that only touch are one stretch.
      if winding == 0 { left = runs.last?.right == x ? runs.removeLast().left : x }
      winding += turn
      if winding == 0 { runs.append(Run(left: left, right: x)) }
    }
    return runs
  }

  func ink(at share: Float) -> Float { runs(at: share).reduce(0) { $0 + $1.width } }

  /// The length of its level edges, as a share of its height.
  var levelLength: Float {
    outline.edges.reduce(0) { total, edge in
      let length = abs(edge.end.x - edge.start.x)
      return total + (abs(edge.end.y - edge.start.y) <= 0.02 * length ? length : 0)
    } / height
  }
}
