import FontdexSupport

/// How the points of TrueType glyphs move, at one position of a variable font.
///
/// https://learn.microsoft.com/typography/opentype/spec/gvar
struct GvarTable {
  typealias Point = Outline.Point

  private let face: Face
  private let table: TableRecord
  private let place: TupleReader.Place
  private let places: LocaTable
  private let dataStart: Int

  init(_ table: TableRecord, of face: Face, at position: [Double], budget: inout WorkBudget)
    throws(ParseError)
  {
    let header = try face.read(table, at: 0, count: 20, budget: &budget)
    guard try header.uint16(at: 4) == position.count else {
      throw .damaged("it has other axes than 'fvar'")
    }
    self.face = face
    self.table = table
    let sharedPeaks = try face.read(
      table, at: header.uint32(at: 8), count: 2 * position.count * header.uint16(at: 6),
      budget: &budget)
    place = try TupleReader.Place(position, sharedPeaks: sharedPeaks)
    let isLong = try header.uint16(at: 14) & 1 != 0
    let size = try (header.uint16(at: 12) + 1) * (isLong ? 4 : 2)
    places = LocaTable(
      offsets: try face.read(table, at: 20, count: size, budget: &budget), isLong: isLong)
    dataStart = try header.uint32(at: 16)
  }

  /// Moves a glyph's points, or its parts' offsets, and the four phantom points that follow them.
  func move(
    _ points: inout UniqueBuffer<Outline.Node>, of glyph: Int, contours: [Range<Int>],
    budget: inout WorkBudget
  ) throws(ParseError) {
    let range = try places.range(of: glyph)
    guard !range.isEmpty else { return }
    let count = points.count
    var tuples = try TupleReader(
      try face.read(table, at: dataStart + range.lowerBound, count: range.count, budget: &budget),
      at: place, itemCount: count, dimensions: 2)
    var moves = UniqueBuffer<Point>(repeating: .zero, count: count)
    var given = UniqueBuffer<Point>(capacity: count)
    while try tuples.advance(budget: &budget) {
      guard let numbers = tuples.numbers else {
        for index in 0..<count {
          moves[index] = moves[index] + Point(tuples.deltas[index], tuples.deltas[count &+ index])
        }
        continue
      }
      given.removeAll()
      given.claim(count).initialize(repeating: Point(.nan, .nan), count: count)
      for index in numbers.indices where numbers[index] < count {
        given[numbers[index]] = Point(tuples.deltas[index], tuples.deltas[numbers.count &+ index])
      }
      for contour in contours { Self.infer(&given, in: contour, of: points) }
      for index in 0..<count where !given[index].x.isNaN {
        moves[index] = moves[index] + given[index]
      }
    }
    for index in 0..<count { points[index].place = points[index].place + moves[index] }
  }

  /// A point whose delta is NaN follows the nearest points before and after it that have one.
  private static func infer(
    _ deltas: inout UniqueBuffer<Point>, in contour: Range<Int>,
    of points: borrowing UniqueBuffer<Outline.Node>
  ) {
    var before = contour.lowerBound
    while before < contour.upperBound, deltas[before].x.isNaN { before += 1 }
    guard before < contour.upperBound else { return }
    func next(_ index: Int) -> Int {
      index &+ 1 == contour.upperBound ? contour.lowerBound : index &+ 1
    }
    let start = before
    repeat {
      var after = next(before)
      while deltas[after].x.isNaN { after = next(after) }
      let (first, last) = (points[before].place, points[after].place)
      var index = next(before)
      while index != after {
        let own = points[index].place
        deltas[index] = Point(
          delta(at: own.x, from: (first.x, deltas[before].x), to: (last.x, deltas[after].x)),
          delta(at: own.y, from: (first.y, deltas[before].y), to: (last.y, deltas[after].y)))
        index = next(index)
      }
      before = after
    } while before != start
  }

  @inline(__always)
  private static func delta(
    at place: Float, from first: (place: Float, delta: Float), to last: (place: Float, delta: Float)
  ) -> Float {
    guard first.place != last.place else { return first.delta == last.delta ? first.delta : 0 }
    let share = min(max((place - first.place) / (last.place - first.place), 0), 1)
    return first.delta + share * (last.delta - first.delta)
  }
}
