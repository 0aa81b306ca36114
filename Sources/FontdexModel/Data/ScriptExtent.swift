import FontdexSupport

/// All the characters of one script, which tell what script a text is in.
package struct ScriptExtent: Sendable {
  package let code: String
  package let name: String
  /// The tag of the language that is most often written in it.
  package let mainLanguage: String
  package let characters: CharacterCoverage

  /// `nil` for what scripts share, such as digits, punctuation and symbols.
  package static func of(_ scalar: UInt32) -> ScriptExtent? { span(from: scalar).script }

  /// A character's script, and the last of the following codes that have the same.
  package static func span(from scalar: UInt32) -> (script: ScriptExtent?, last: UInt32) {
    let (scripts, ranges) = table
    let index = partitionPoint(ranges.count) { ranges[$0].codes.upperBound >= scalar }
    guard index < ranges.count else { return (nil, 0x10FFFF) }
    let (codes, script) = ranges[index]
    return codes.contains(scalar)
      ? (scripts[script], codes.upperBound) : (nil, codes.lowerBound - 1)
  }

  private static let table: ([ScriptExtent], [(codes: ClosedRange<UInt32>, script: Int)]) =
    ScriptData.extents.withUTF8Buffer { text in
      var scripts: [ScriptExtent] = []
      var ranges: [(codes: ClosedRange<UInt32>, script: Int)] = []
      for fields in text.fields(inLinesOf: 4) {
        let characters = CharacterCoverage(parsing: fields[3]) ?? CharacterCoverage(ranges: [])
        for codes in characters.ranges { ranges.append((codes, scripts.count)) }
        let texts = fields.prefix(3).map { String(decoding: $0, as: UTF8.self) }
        scripts.append(
          ScriptExtent(
            code: texts[0], name: texts[1], mainLanguage: texts[2], characters: characters))
      }
      return (scripts, ranges.ordered { $0.codes.lowerBound < $1.codes.lowerBound })
    }
}

extension UnsafeBufferPointer<UInt8> {
  /// Splits one of our data tables, whose lines each have so many fields with bars between them.
  package func fields(inLinesOf fieldCount: Int) -> [[UnsafeBufferPointer<UInt8>]] {
    var lines: [[UnsafeBufferPointer<UInt8>]] = []
    var start = 0
    while start < count {
      lines.append(
        (1...fieldCount).map { field in
          let end = position(ofByte: field == fieldCount ? 0x0A : 0x7C, from: start) ?? count
          defer { start = end + 1 }
          return part(start..<end)
        })
    }
    return lines
  }
}
