import FontdexSupport

// Format 1 is read, and no longer written. Its first line has a fixed form, and lists only where
// each of its five sections starts.
extension IndexHeader {
  private static var format1Size: Int { 320 }

  /// Each section, and the length of the text that closes the one before and opens it.
  private static var format1Sections: [(name: SectionName, openingLength: Int)] {
    [(.folders, 13), (.fonts, 13), (.otherFiles, 18), (.coverage, 16), (.names, 13)]
  }

  /// Fails unless the line is just as format 1 was written.
  mutating func readRestOfFormat1(from line: inout LineScanner) throws(MalformedIndex) {
    let starts = try line.array { line throws(MalformedIndex) in try line.integer() }
    try line.expect(",\"checksum\":\"")
    checksum = try line.hex(digits: 16)
    let layout = Self.format1Sections
    guard starts.count == layout.count, size == Self.format1Size else { throw MalformedIndex() }

    let ends = zip(starts, layout).map { $0 - $1.openingLength } + [length - "\n]}\n".utf8.count]
    let names = [.roots] + layout.map(\.name)
    for (position, start) in ([size] + starts).enumerated() {
      guard start <= ends[position] else { throw MalformedIndex() }
      sections.append(Section(name: names[position], range: start..<ends[position]))
    }
    guard line.bytes.starts(with: format1Bytes) else { throw MalformedIndex() }
  }

  var format1Bytes: [UInt8] {
    [UInt8](writing: { line in
      writeOpening(to: &line)
      line.write(array: Array(sections.dropFirst())) { $0.write(number: $1.range.lowerBound) }
      line.write(",\"checksum\":\"")
      line.write(hex: checksum, digits: 16)
      line.write("\",")
      while line.count < Self.format1Size - 1 { line.write(" ") }
      line.write("\n")
    })
  }

  /// Format 1's checksum ends with the line itself, with zeros in the checksum's place.
  func format1Checksum(continuing body: UInt64) -> UInt64 {
    var blank = self
    blank.checksum = 0
    return ContentHash.of(blank.format1Bytes[...], seed: body)
  }
}
