/// A variable font's axes and named instances.
///
/// https://learn.microsoft.com/typography/opentype/spec/fvar
package struct FvarTable: OpenTypeTable {
  package static let bytesNeeded: Int = .max

  package struct Axis {
    package let tag: Tag
    package let minimum: Double
    package let defaultValue: Double
    package let maximum: Double
    package let isHidden: Bool
    package let nameID: Int
  }

  package struct Instance {
    package let styleNameID: Int
    package let postScriptNameID: Int?
    /// One value for each axis.
    package let coordinates: [Double]
  }

  package private(set) var axes: [Axis] = []
  package private(set) var instances: [Instance] = []

  package init(parsing bytes: Bytes) throws(ParseError) {
    let axesOffset = try bytes.uint16(at: 4)
    let axisCount = try bytes.uint16(at: 8)
    let axisSize = try bytes.uint16(at: 10)
    let instanceCount = try bytes.uint16(at: 12)
    let instanceSize = try bytes.uint16(at: 14)
    try Limit.check(axisCount, atMost: Limit.axes, "axes")
    try Limit.check(instanceCount, atMost: Limit.instances, "instances")
    guard axisCount > 0 else { throw .damaged("'fvar' has no axes") }

    for index in 0..<axisCount {
      let record = try bytes.part(at: axesOffset + index * axisSize, count: axisSize)
      axes.append(
        Axis(
          tag: try record.tag(at: 0), minimum: try record.fixed(at: 4).decimal,
          defaultValue: try record.fixed(at: 8).decimal, maximum: try record.fixed(at: 12).decimal,
          isHidden: try record.uint16(at: 16) & 1 != 0, nameID: try record.uint16(at: 18)))
    }

    let instancesOffset = axesOffset + axisCount * axisSize
    guard instanceSize >= 4 + 4 * axisCount else { return }
    for index in 0..<instanceCount {
      let offset = instancesOffset + index * instanceSize
      guard let record = try? bytes.part(at: offset, count: instanceSize) else { break }
      var coordinates: [Double] = []
      for axis in 0..<axisCount { coordinates.append(try record.fixed(at: 4 + 4 * axis).decimal) }
      let nameID = (try? record.uint16(at: 4 + 4 * axisCount)) ?? 0xFFFF
      instances.append(
        Instance(
          styleNameID: try record.uint16(at: 0),
          postScriptNameID: nameID == 6 || (256...32767).contains(nameID) ? nameID : nil,
          coordinates: coordinates))
    }
  }
}
