extension Face {
  /// Turns axis values, by tag, into a position whose coordinates lie between -1 and 1. The result is
  /// empty at the default position.
  ///
  /// https://learn.microsoft.com/typography/opentype/spec/avar
  package func position(
    of values: [String: Double], on axes: [FvarTable.Axis], budget: inout WorkBudget
  )
    throws(ParseError) -> [Double]
  {
    var position = axes.map { axis -> Double in
      let offset = (values[axis.tag.text] ?? axis.defaultValue) - axis.defaultValue
      let reach = offset < 0 ? axis.defaultValue - axis.minimum : axis.maximum - axis.defaultValue
      return reach > 0 ? min(max(offset / reach, -1), 1) : 0
    }
    if !axes.isEmpty, let avar = try bytes(of: .avar, maximum: .max, budget: &budget) {
      try inTable(.avar) { () throws(ParseError) in
        try Self.bend(&position, by: avar, budget: &budget)
      }
    }
    // Conditions and regions are stored in 14 bits, and a position may have to equal one.
    position = position.map { ($0 * 16384).rounded() / 16384 }
    return position.allSatisfy { $0 == 0 } ? [] : position
  }

  private static func bend(_ position: inout [Double], by avar: Bytes, budget: inout WorkBudget)
    throws(ParseError)
  {
    var cursor = Cursor(avar, at: 6)
    for axis in 0..<(try cursor.uint16()) {
      var map: [(from: Double, to: Double)] = []
      for _ in 0..<(try cursor.uint16()) {
        map.append((try cursor.fraction(), try cursor.fraction()))
      }
      guard axis < position.count, case let value = position[axis],
        let next = map.firstIndex(where: { $0.from >= value })
      else { continue }
      let high = map[next]
      let low = map[max(next - 1, 0)]
      position[axis] =
        next == 0
        ? high.to : low.to + (high.to - low.to) * (value - low.from) / (high.from - low.from)
    }
    // In version 2 each axis may also move the others.
    guard try avar.uint16(at: 0) == 2, let bytes = try avar.part(atOffsetIn: cursor.position + 4)
    else { return }
    let store = try VariationStore(bytes, at: position, budget: &budget)
    let map = try avar.part(atOffsetIn: cursor.position)
    for axis in position.indices {
      let delta = try store.delta(of: axis, map: map, budget: &budget)
      position[axis] = min(max(position[axis] + delta.rounded() / 16384, -1), 1)
    }
  }

  /// What to add to some of the face's measurements at a position, by their tags in `MVAR`.
  ///
  /// https://learn.microsoft.com/typography/opentype/spec/mvar
  package func metricDeltas(at position: [Double], budget: inout WorkBudget) throws(ParseError)
    -> [String: Int]
  {
    guard !position.isEmpty, let mvar = try bytes(of: .mvar, maximum: .max, budget: &budget) else {
      return [:]
    }
    return try inTable(.mvar) { () throws(ParseError) in
      let size = try mvar.uint16(at: 6)
      let count = try mvar.uint16(at: 8)
      guard count > 0 else { return [:] }
      let store = try VariationStore(
        try mvar.part(from: mvar.uint16(at: 10)), at: position, budget: &budget)
      var deltas: [String: Int] = [:]
      for index in 0..<count {
        let record = try mvar.part(at: 12 + index * size, count: 8)
        let delta = try store.delta(
          set: record.uint16(at: 4), row: record.uint16(at: 6), budget: &budget)
        deltas[try record.tag(at: 0).text] = Int(delta.rounded())
      }
      return deltas
    }
  }
}
