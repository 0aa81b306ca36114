/// How a font bends the scale of each of its axes. Version 2's further mapping isn't read.
///
/// https://learn.microsoft.com/typography/opentype/spec/avar
package struct AvarTable: OpenTypeTable {
  package static let bytesNeeded: Int = 1 << 16

  private var maps: [[(from: Double, to: Double)]] = []

  package init(parsing bytes: Bytes) throws(ParseError) {
    var cursor = Cursor(bytes, at: 6)
    for _ in 0..<(try cursor.uint16()) {
      var map: [(from: Double, to: Double)] = []
      for _ in 0..<(try cursor.uint16()) {
        map.append((try cursor.fraction(), try cursor.fraction()))
      }
      maps.append(map)
    }
  }

  /// Both values lie between -1 and 1, with the axis's default at 0.
  package func mapped(_ value: Double, onAxis axis: Int) -> Double {
    guard axis < maps.count, let next = maps[axis].firstIndex(where: { $0.from >= value }) else {
      return value
    }
    let high = maps[axis][next]
    guard next > 0, high.from > value else { return high.to }
    let low = maps[axis][next - 1]
    return low.to + (high.to - low.to) * (value - low.from) / (high.from - low.from)
  }
}
