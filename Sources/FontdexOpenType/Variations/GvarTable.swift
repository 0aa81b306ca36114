/// How the points of TrueType glyphs move, at one position of a variable font.
///
/// https://learn.microsoft.com/typography/opentype/spec/gvar
struct GvarTable {
  typealias Point = Outline.Point

  private let face: Face
  private let table: TableRecord
  private let position: [Double]
  private let sharedPeaks: Bytes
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
    self.position = position
    sharedPeaks = try face.read(
      table, at: header.uint32(at: 8), count: 2 * position.count * header.uint16(at: 6),
      budget: &budget)
    let isLong = try header.uint16(at: 14) & 1 != 0
    let size = try (header.uint16(at: 12) + 1) * (isLong ? 4 : 2)
    places = LocaTable(
      offsets: try face.read(table, at: 20, count: size, budget: &budget), isLong: isLong)
    dataStart = try header.uint32(at: 16)
  }

  /// - Parameters:
  ///   - glyph: The glyph.
  ///   - points: Its points or its components' offsets, and then the four phantom points.
  ///   - contours: The points of each contour, among which missing deltas are inferred.
  ///   - budget: Pays for the work.
  /// - Returns: The points where they lie at this position.
  /// - Throws: If the table is damaged.
  func moved(_ points: [Point], of glyph: Int, contours: [Range<Int>], budget: inout WorkBudget)
    throws(ParseError) -> [Point]
  {
    let range = try places.range(of: glyph)
    guard !range.isEmpty else { return points }
    let bytes = try face.read(
      table, at: dataStart + range.lowerBound, count: range.count, budget: &budget)
    var headers = Cursor(bytes)
    let tupleField = try headers.uint16()
    var data = Cursor(bytes, at: try headers.uint16())
    let sharedNumbers = tupleField & 0x8000 != 0 ? try data.pointNumbers() : nil
    var result = points
    for _ in 0..<tupleField & 0x0FFF {
      var tuple = Cursor(try data.take(try headers.uint16()))
      let flags = try headers.uint16()
      try budget.spend(position.count)
      let scalar = Float(try scalar(flags: flags, header: &headers))
      guard scalar != 0 else { continue }
      let numbers =
        (flags & 0x2000 != 0 ? try tuple.pointNumbers() : sharedNumbers) ?? Array(points.indices)
      try budget.spend(4 * (points.count + numbers.count))
      let values = try tuple.packedDeltas(count: 2 * numbers.count)
      var deltas = [Point?](repeating: nil, count: points.count)
      for (index, number) in numbers.enumerated() where number < points.count {
        deltas[number] = Point(values[index], values[numbers.count + index])
      }
      for contour in contours { Self.infer(&deltas, in: contour, of: points) }
      for index in result.indices {
        result[index] = result[index] + (deltas[index] ?? .zero) * scalar
      }
    }
    return result
  }

  private func scalar(flags: Int, header: inout Cursor) throws(ParseError) -> Double {
    let size = 2 * position.count
    var peaks = Cursor(
      flags & 0x8000 != 0
        ? try header.take(size) : try sharedPeaks.part(at: size * (flags & 0x0FFF), count: size))
    var starts = flags & 0x4000 != 0 ? Cursor(try header.take(size)) : nil
    var ends = flags & 0x4000 != 0 ? Cursor(try header.take(size)) : nil
    var scalar: Double = 1
    for value in position where scalar != 0 {
      let peak = try peaks.fraction()
      scalar *= VariationStore.scalar(
        of: value, start: try starts?.fraction() ?? min(peak, 0), peak: peak,
        end: try ends?.fraction() ?? max(peak, 0))
    }
    return scalar
  }

  /// A point without a delta follows the nearest points before and after it that have one.
  private static func infer(_ deltas: inout [Point?], in contour: Range<Int>, of points: [Point]) {
    let given = contour.filter { deltas[$0] != nil }
    guard given.count < contour.count else { return }
    func next(_ index: Int) -> Int {
      index + 1 == contour.upperBound ? contour.lowerBound : index + 1
    }
    for (before, after) in zip(given, given.dropFirst() + given.prefix(1)) {
      guard let first = deltas[before], let second = deltas[after] else { continue }
      var index = next(before)
      while index != after {
        var delta = Point.zero
        for axis in 0..<2 {
          let span = points[after][axis] - points[before][axis]
          if span != 0 {
            let share = min(max((points[index][axis] - points[before][axis]) / span, 0), 1)
            delta[axis] = first[axis] + share * (second[axis] - first[axis])
          } else if first[axis] == second[axis] {
            delta[axis] = first[axis]
          }
        }
        deltas[index] = delta
        index = next(index)
      }
    }
  }
}

extension Cursor {
  /// `nil` stands for all of a glyph's points.
  fileprivate mutating func pointNumbers() throws(ParseError) -> [Int]? {
    var count = try uint8()
    guard count > 0 else { return nil }
    if count & 0x80 != 0 { count = (count & 0x7F) << 8 | (try uint8()) }
    var numbers: [Int] = []
    while numbers.count < count {
      let control = try uint8()
      for _ in 0...control & 0x7F where numbers.count < count {
        numbers.append((numbers.last ?? 0) + (try control & 0x80 != 0 ? uint16() : uint8()))
      }
    }
    return numbers
  }

  fileprivate mutating func packedDeltas(count: Int) throws(ParseError) -> [Float] {
    var deltas: [Float] = []
    deltas.reserveCapacity(count)
    while deltas.count < count {
      let control = try uint8()
      for _ in 0...control & 0x3F {
        switch control >> 6 {
        case 0: deltas.append(Float(try int8()))
        case 1: deltas.append(Float(try int16()))
        case 2: deltas.append(0)
        default: deltas.append(Float(try int32()))
        }
      }
    }
    return deltas
  }
}
