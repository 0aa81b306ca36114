import FontdexSupport

/// Collects the summaries of all of an index's fonts, and makes the search sections about them.
struct FontSections: Sendable {
  private struct FacetValues {
    var numbers: HashNumbering = HashNumbering()
    /// Each distinct value as a JSON object.
    var objects: ByteStrings = ByteStrings()
    /// Each font's number, in the order of the records.
    var fonts: [UInt32] = []
  }

  private var fonts: [FontSummaries.Font] = []
  private var sortKeys: ByteStrings = ByteStrings()
  private var texts: ByteStrings = ByteStrings()
  private var nameHashes: [UInt32] = []
  private var facets: [FacetValues] = Facet.all.map { _ in FacetValues() }

  var count: Int { fonts.count }

  /// Makes room at once, since growing would move everything several times.
  init(expecting count: Int) {
    fonts.reserveCapacity(count)
    sortKeys.bytes.reserveCapacity(count * 224)
    texts.bytes.reserveCapacity(count * 128)
  }

  /// - Parameters:
  ///   - summaries: The next records.
  ///   - offset: Where their offsets start from, in the section of fonts.
  mutating func add(_ summaries: FontSummaries, at offset: Int) {
    for var font in summaries.fonts {
      font.offset &+= UInt32(truncatingIfNeeded: offset)
      fonts.append(font)
    }
    sortKeys.append(contentsOf: summaries.sortKeys)
    texts.append(contentsOf: summaries.texts)
    nameHashes += summaries.nameHashes
    for (position, key) in summaries.facetKeys.enumerated() {
      let facet = position % facets.count
      let number = facets[facet].numbers.add(key)
      facets[facet].fonts.append(UInt32(number))
      guard number == facets[facet].objects.count else { continue }
      facets[facet].objects.bytes.append(UInt8(ascii: "{"))
      // The first member needs no comma before it.
      let members = summaries.facetValues.range(of: position).dropFirst()
      facets[facet].objects.bytes.append(members, of: summaries.facetValues.bytes)
      facets[facet].objects.bytes.append(UInt8(ascii: "}"))
      facets[facet].objects.close()
    }
  }

  func values(of facet: Facet) -> ByteStrings { facets[facet.rawValue].objects }

  /// - Parameter setKeys: The keys of the coverage sets, in the order that numbers them.
  /// - Returns: The sections, with the fonts in the order of a listing.
  /// - Throws: If a record uses a set that isn't there.
  func sections(setKeys: [UInt64]) throws(MalformedIndex) -> [BlockSection] {
    let order = sortKeys.sortedPositions().map { Int($0) }
    var setNumbers = HashNumbering()
    for key in setKeys { _ = setNumbers.add(key) }
    var places: [UInt32] = []
    var sizes: [UInt32] = []
    var sets: [UInt32] = []
    for position in order {
      let font = fonts[position]
      guard let set = setNumbers.number(of: font.coverageKey) else { throw MalformedIndex() }
      sets.append(UInt32(set))
      places.append(font.offset)
      places.append(font.length)
      sizes.append(font.characterCount)
      sizes.append(font.glyphCount)
    }
    let columns = Facet.all.map { facet in
      let numbers = facets[facet.rawValue].fonts
      return BlockSection(.rows(of: facet), values: order.map { numbers[$0] })
    }
    return columns + [
      BlockSection(.places, fieldCount: 2, values: places),
      BlockSection(.sizes, fieldCount: 2, values: sizes), BlockSection(.setRows, values: sets),
      nameTable(in: order), column(.foldedNames, ofText: 0, in: order),
      column(.fileNames, ofText: 2, in: order), try designerNames(),
    ] + families(in: order)
  }

  private func column(_ name: SectionName, ofText text: Int, in order: [Int]) -> BlockSection {
    var section = BlockSection(name: name, text: [])
    section.text.reserveCapacity(order.count * 48)
    for position in order {
      section.text.append(
        texts.range(of: position * FontSummaries.textCount + text), of: texts.bytes)
      section.text.append(TextColumn.terminator)
    }
    return section
  }

  /// The folded designer of each value of the facet that holds it.
  private func designerNames() throws(MalformedIndex) -> BlockSection {
    var section = BlockSection(name: .designerNames, text: [])
    let makers = values(of: .maker)
    var last = LastRecord()
    for number in 0..<makers.count {
      var line = LineScanner(makers.bytes, in: makers.range(of: number))
      let designer = try line.record(after: &last).font.designer ?? ""
      section.text += TextColumn.escaped(FoldedName(ignoringAccentsOf: designer).bytes)
      section.text.append(TextColumn.terminator)
    }
    return section
  }

  /// A run is some neighbouring rows that spell their family alike. A family has one run or more.
  private func families(in order: [Int]) -> [BlockSection] {
    var runs: [UInt32] = []
    var firstFonts: [Int] = []
    for (row, position) in order.enumerated() {
      let before = row == 0 ? nil : order[row - 1]
      if let before,
        texts.areEqual(before * FontSummaries.textCount + 1, position * FontSummaries.textCount + 1)
      {
        continue
      }
      let continuesFamily = before.map { fonts[$0].familyKey } == fonts[position].familyKey
      runs.append(UInt32(row))
      runs.append(continuesFamily ? 1 : 0)
      firstFonts.append(position)
    }
    return [
      BlockSection(.familyRuns, fieldCount: 2, values: runs),
      column(.familyNames, ofText: 1, in: firstFonts),
    ]
  }

  /// Hashes, unlike names, sort in linear time and give rows of one width.
  private func nameTable(in order: [Int]) -> BlockSection {
    var starts = [0]
    for font in fonts { starts.append(starts[starts.count - 1] + font.nameCount) }
    var entries: [UInt64] = []
    entries.reserveCapacity(nameHashes.count)
    for (row, position) in order.enumerated() {
      for name in starts[position]..<starts[position + 1] {
        entries.append(UInt64(Catalog.tableHash(nameHashes[name])) << 32 | UInt64(row))
      }
    }
    var values: [UInt32] = []
    values.reserveCapacity(2 * entries.count)
    for entry in Self.sortedByHash(entries) {
      values.append(UInt32(entry >> 32))
      values.append(UInt32(truncatingIfNeeded: entry))
    }
    return BlockSection(.nameHashes, fieldCount: 2, values: values)
  }

  /// A radix sort by the 30 bits of the hash, which keeps the rows of one hash in order.
  private static func sortedByHash(_ entries: [UInt64]) -> [UInt64] {
    var source = entries
    var target = entries
    for shift: UInt64 in [32, 42, 52] {
      var positions = [Int](repeating: 0, count: 1025)
      for entry in source { positions[Int(entry >> shift & 1023) + 1] += 1 }
      for digit in 1...1024 { positions[digit] += positions[digit - 1] }
      for entry in source {
        let digit = Int(entry >> shift & 1023)
        target[positions[digit]] = entry
        positions[digit] += 1
      }
      swap(&source, &target)
    }
    return source
  }
}
