/// The palettes of a colour font.
///
/// https://learn.microsoft.com/typography/opentype/spec/cpal
package struct CpalTable: OpenTypeTable {
  package struct Palette {
    /// Each is red, green, blue and alpha, from the highest byte down.
    package var colors: [UInt32] = []
    package var nameID: Int?
  }

  package static let bytesNeeded: Int = 1 << 20

  package private(set) var palettes: [Palette] = []

  package init(parsing bytes: Bytes) throws(ParseError) {
    let size = try bytes.uint16(at: 2)
    let count = try bytes.uint16(at: 4)
    guard size * count <= 16 * bytes.count else { throw .damaged("'CPAL' repeats its colours") }
    let records = try bytes.uint32(at: 8)
    let labels = try bytes.uint16(at: 0) > 0 ? bytes.uint32(at: 12 + 2 * count + 4) : 0
    for number in 0..<count {
      let first = records + 4 * (try bytes.uint16(at: 12 + 2 * number))
      var palette = Palette()
      for record in stride(from: first, to: first + 4 * size, by: 4) {
        // The file has blue, green, red and alpha.
        let stored = UInt32(truncatingIfNeeded: try bytes.uint32(at: record))
        palette.colors.append(stored.byteSwapped << 8 | stored & 0xFF)
      }
      if labels > 0, case let label = try bytes.uint16(at: labels + 2 * number), label != 0xFFFF {
        palette.nameID = label
      }
      palettes.append(palette)
    }
  }
}
