import FontdexModel
import FontdexSupport

/// The search sections about an index's fonts. They follow from the rows alone, so it makes no
/// difference in which order the fonts came, or which of them were kept from an old index.
struct FontSections: Sendable {
  let rowCount: Int
  private let facets: [FontColumns.FacetValues]
  /// For each facet, the values that are used, in the order of their first rows.
  private var usedValues: [[UInt32]] = []
  private var sections: [BlockSection] = []

  /// - Parameters:
  ///   - columns: The fonts.
  ///   - order: The position in `columns` of each row.
  ///   - setNumbers: Numbers the keys of the coverage sets.
  /// - Throws: If a font uses a set that isn't there.
  init(of columns: FontColumns, in order: [UInt32], setNumbers: HashNumbering)
    throws(MalformedIndex)
  {
    rowCount = order.count
    facets = columns.facets
    let fonts = order.map { columns.fonts[Int($0)] }
    for facet in Facet.all { addColumn(of: facet, fonts) }
    var places: [UInt32] = []
    var sizes: [UInt32] = []
    var sets: [UInt32] = []
    for font in fonts {
      guard let set = setNumbers.number(of: font.coverageKey) else { throw MalformedIndex() }
      sets.append(UInt32(set))
      places.append(font.offset)
      places.append(font.length)
      sizes.append(font.characterCount)
      sizes.append(font.glyphCount)
    }
    sections += [
      BlockSection(.places, fieldCount: 2, values: places),
      BlockSection(.sizes, fieldCount: 2, values: sizes), BlockSection(.setRows, values: sets),
      Self.nameTable(of: columns, in: order),
      BlockSection(.foldedNames, texts: columns.names.folded, at: order),
      BlockSection(.styleNames, texts: columns.names.styles, at: order),
      BlockSection(.fileNames, texts: columns.names.fileNames, at: order),
      BlockSection(.designerNames, texts: columns.designers, at: usedValues[Facet.maker.rawValue]),
    ]
    addFamilies(columns.names.families, in: order)
  }

  func write(to output: inout IndexOutput) throws {
    for facet in Facet.all {
      try output.write(.values(of: facet), checked: usedValues[facet.rawValue]) { writer, value in
        facets[facet.rawValue].members.withString(at: Int(value)) {
          writer.write(valueOf: facet, members: $0)
        }
      }
    }
    for section in sections { try output.write(section) }
  }

  private mutating func addColumn(of facet: Facet, _ fonts: [FontColumns.Font]) {
    var numbers = [UInt32](repeating: .max, count: facets[facet.rawValue].members.count)
    var used: [UInt32] = []
    let column = fonts.map { font in
      let value = font.facets[facet.rawValue]
      if numbers[Int(value)] == .max {
        numbers[Int(value)] = UInt32(used.count)
        used.append(value)
      }
      return numbers[Int(value)]
    }
    usedValues.append(used)
    sections.append(BlockSection(.rows(of: facet), values: column))
  }

  /// A run is some neighbouring rows that spell their family alike. A family has one run or more.
  private mutating func addFamilies(_ names: ByteStrings, in order: [UInt32]) {
    var runs: [UInt32] = []
    var firstFonts: [UInt32] = []
    var family: FoldedName?
    for (row, position) in order.enumerated()
    where row == 0 || !names.areEqual(Int(order[row - 1]), Int(position)) {
      let folded = FoldedName(names.withString(at: Int(position), TextColumn.string))
      runs.append(UInt32(row))
      runs.append(folded == family ? 1 : 0)
      firstFonts.append(position)
      family = folded
    }
    sections.append(BlockSection(.familyRuns, fieldCount: 2, values: runs))
    sections.append(BlockSection(.familyNames, texts: names, at: firstFonts))
  }

  /// Hashes, unlike names, sort in linear time and give rows of one width.
  private static func nameTable(of columns: FontColumns, in order: [UInt32]) -> BlockSection {
    var rows = [UInt32](repeating: .max, count: columns.fonts.count)
    for (row, position) in order.enumerated() { rows[Int(position)] = UInt32(row) }
    func renumbered(_ entry: UInt64) -> UInt64 {
      entry & ~0xFFFF_FFFF | UInt64(rows[Int(entry & 0xFFFF_FFFF)])
    }
    var values: [UInt32] = []
    values.reserveCapacity(2 * (columns.names.hashes.count + columns.names.keptHashes.count))
    func add(_ entry: UInt64) {
      values.append(UInt32(entry >> 32))
      values.append(UInt32(truncatingIfNeeded: entry))
    }
    // Kept rows stay in their order, so their entries are sorted already.
    let read = columns.names.hashes.map(renumbered).radixSorted()
    var next = 0
    for old in columns.names.keptHashes {
      let kept = renumbered(old)
      guard UInt32(truncatingIfNeeded: kept) != .max else { continue }
      while next < read.count, read[next] < kept {
        add(read[next])
        next += 1
      }
      add(kept)
    }
    for entry in read[next...] { add(entry) }
    return BlockSection(.nameHashes, fieldCount: 2, values: values)
  }
}

extension [UInt64] {
  /// Sorts eleven bits at a time, and passes over the bits that no number has.
  fileprivate func radixSorted() -> [UInt64] {
    var source = self
    var target = self
    var bits = reduce(0, |)
    while bits != 0 {
      let shift = UInt64(bits.trailingZeroBitCount)
      var positions = [Int](repeating: 0, count: 2049)
      for number in source { positions[Int(number &>> shift & 2047) + 1] &+= 1 }
      for digit in 1...2048 { positions[digit] &+= positions[digit - 1] }
      for number in source {
        let digit = Int(number &>> shift & 2047)
        target[positions[digit]] = number
        positions[digit] &+= 1
      }
      swap(&source, &target)
      bits &= ~(2047 &<< shift)
    }
    return source
  }
}
