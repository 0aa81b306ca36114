/// The names that `STAT` gives to places on a family's axes.
///
/// https://learn.microsoft.com/typography/opentype/spec/stat
package struct StatTable: OpenTypeTable {
  package struct Value {
    package let nameID: Int
    /// Whether the name is left out of a style's, as "Regular" is.
    package let isElidable: Bool
    package var coordinates: [(axis: Tag, value: Double)] = []
    package var range: (minimum: Double, maximum: Double)?
    package var linkedValue: Double?
  }

  package static let bytesNeeded: Int = 1 << 18

  package private(set) var values: [Value] = []

  package init(parsing bytes: Bytes) throws(ParseError) {
    let axisSize = try bytes.uint16(at: 4)
    let axisCount = try bytes.uint16(at: 6)
    let axes = try bytes.uint32(at: 8)
    let offsets = try bytes.uint32(at: 14)
    func axis(at position: Int) throws(ParseError) -> Tag {
      let index = try bytes.uint16(at: position)
      guard index < axisCount else { throw .damaged("'STAT' names an axis that it lacks") }
      return try bytes.tag(at: axes + index * axisSize)
    }
    var room = bytes.count
    for number in 0..<(try bytes.uint16(at: 12)) {
      let start = offsets + (try bytes.uint16(at: offsets + 2 * number))
      var value = Value(
        nameID: try bytes.uint16(at: start + 6),
        isElidable: try bytes.uint16(at: start + 4) & 2 != 0)
      switch try bytes.uint16(at: start) {
      case let format where (1...3).contains(format):
        value.coordinates = [(try axis(at: start + 2), try bytes.fixed(at: start + 8).decimal)]
        if format == 2 {
          value.range = (
            try bytes.fixed(at: start + 12).decimal, try bytes.fixed(at: start + 16).decimal
          )
        }
        if format == 3 { value.linkedValue = try bytes.fixed(at: start + 12).decimal }
      case 4:
        let count = try bytes.uint16(at: start + 2)
        room -= count
        guard room >= 0 else { throw .damaged("'STAT' repeats its values") }
        for record in stride(from: start + 8, to: start + 8 + 6 * count, by: 6) {
          value.coordinates.append((try axis(at: record), try bytes.fixed(at: record + 2).decimal))
        }
      default: continue
      }
      values.append(value)
    }
  }
}
