import FontdexSupport

/// Writes a face as it is at one position: whole as a static font, or with only some glyphs.
package struct FontWriter {
  /// The tables that only a variable font has, that hold the default position's widths, or that sign the original.
  private static let staleTables: [Tag] = [
    "fvar", "gvar", "avar", "cvar", "HVAR", "VVAR", "MVAR", "STAT", "CFF2", "hdmx", "LTSH", "VDMX",
    "DSIG",
  ].map { Tag($0) }
  /// The tables that a subset keeps, since none has a part for each glyph. The last four are for hinting.
  private static let generalTables: [Tag] = [
    "head", "hhea", "maxp", "OS/2", "post", "cvt", "fpgm", "prep", "gasp",
  ].map { Tag($0) }

  let face: Face
  /// It has a coordinate for each axis, even at the default position.
  let position: [Double]
  let set: GlyphSet
  var tables: [Tag: [UInt8]] = [:]
  var budget: WorkBudget
  private let head: HeadTable
  private let names: NameTable
  /// `nil` keeps the names and the flags of a font that is static already.
  private let style: WrittenStyle?

  /// A static font in which the glyphs keep their numbers.
  package static func staticFont(of face: Face, at position: [Double], style: WrittenStyle)
    throws(ParseError) -> [UInt8]
  {
    let kept = face.records.map(\.tag).filter {
      !staleTables.contains($0) && ![.glyf, .loca, .cff, .hmtx, .gsub, .gpos].contains($0)
    }
    var writer = try FontWriter(face, at: position, style: style, copying: kept, readsAhead: true)
    let layout = Locked(StaticLayoutTables(of: try face.reopened(holding: []), at: position))
    let outlines: Result<Void, ParseError> = Workers.run {
      layout.withValue { $0.rewriteAll() }
    } beside: {
      Result { () throws(ParseError) in
        try writer.addVerticalMetrics(of: try writer.addGlyphs(Array(0..<writer.set.count)))
      }
    }
    try outlines.get()
    if let failure = layout.withValue({ $0.failure }) { throw failure }
    for (tag, table) in layout.withValue({ $0.tables }) { writer.tables[tag] = table }
    return try writer.finish(names: style.names(replacingThoseOf: writer.names))
  }

  /// Glyph 0, some others in the order given, and then the parts that they need. It has no layout tables.
  package static func subset(
    of face: Face, at position: [Double], style: WrittenStyle?, glyphs: [Int]
  )
    throws(ParseError) -> [UInt8]
  {
    var writer = try FontWriter(
      face, at: position, style: style, copying: generalTables, readsAhead: glyphs.count > 64)
    let sources = try writer.addGlyphs([0] + glyphs).glyphs.map(\.source)
    try writer.addCharacters(ofGlyphs: sources.prefix(glyphs.count + 1))
    writer.dropGlyphNames()
    let names =
      style?.names(replacingThoseOf: writer.names) ?? writer.names.records.map(NameRecord.init)
    // The copyright and the licence's address stay, but not its whole text.
    return try writer.finish(
      names: names.filter {
        ($0.nameID < 7 || [14, 16, 17].contains($0.nameID)) && $0.language < 0x8000
      })
  }

  private init(
    _ original: Face, at position: [Double], style: WrittenStyle?, copying tags: [Tag],
    readsAhead: Bool
  )
    throws(ParseError)
  {
    let size = original.records.reduce(0) { $0 + $1.length }
    try Limit.check(size, atMost: Limit.expandedBytes, "bytes in one face")
    // Glyphs lie all over their tables, so for more than a few one read is far cheaper.
    let face = try original.reopened(holding: readsAhead ? [.glyf, .gvar, .cff, .cff2] : [])
    func parse<Table: OpenTypeTable>(_ tag: Tag) throws(ParseError) -> Table {
      guard let record = face.record(tag) else {
        throw .damaged("its '\(tag.text)' table is missing")
      }
      return try inTable(tag) { () throws(ParseError) in
        try Table(parsing: try face.read(record, maximum: Table.bytesNeeded))
      }
    }
    let count = (try parse(.maxp) as MaxpTable).glyphCount
    guard count > 0 else { throw .damaged("its 'maxp' table counts no glyphs") }
    (self.face, self.position, self.style, budget) = (
      face, position, style, WorkBudget(forWritingBytes: size)
    )
    head = try parse(.head)
    names = face.has(.name) ? try parse(.name) : NameTable()
    set = GlyphSet(of: face, head: head, hhea: try parse(.hhea), count: count, at: position)
    for tag in tags {
      if let record = face.record(tag) { tables[tag] = try face.copy(of: record) }
    }
  }

  private mutating func addGlyphs(_ sources: [Int]) throws(ParseError) -> WrittenGlyphs {
    var advances: [Int] = []
    func addAdvances(of sources: some Collection<Int>) throws(ParseError) {
      for source in sources {
        advances.append(min(try set.advance(of: source, budget: &budget), 0xFFFF))
      }
    }
    try addAdvances(of: sources)
    let written: WrittenGlyphs
    if !face.has(.glyf), let table = try set.postScript(budget: &budget) {
      let name = style?.postScriptName ?? names.firstRecord(ofPredefined: 6)?.trimmedText ?? ""
      let plainName = name.unicodeScalars.filter {
        (33...126).contains($0.value) && !"[](){}<>/%".unicodeScalars.contains($0)
      }
      written = try inTable(table.tag) { () throws(ParseError) in
        try WrittenGlyphs(
          postScript: sources, of: table, advances: advances,
          name: plainName.isEmpty ? "Untitled" : String(plainName.prefix(63)),
          unitsPerEm: max(head.unitsPerEm, 1), budget: &budget)
      }
      dropGlyphNames()
    } else {
      written = try inTable(.glyf) { () throws(ParseError) in
        try WrittenGlyphs(trueType: sources, of: set, overlaps: !position.isEmpty, budget: &budget)
      }
    }
    try Limit.check(written.glyphs.count, atMost: 0xFFFF, "glyphs in one font")
    try addAdvances(of: written.glyphs.dropFirst(sources.count).map(\.source))
    tables.merge(written.tables) { $1 }
    tables[.maxp]?.set(word: written.glyphs.count, at: 4)
    tables[.head]?.set(words: written.box.edges, at: 36)
    tables[.head]?.set(word: written.hasLongOffsets ? 1 : 0, at: 50)
    addHorizontalMetrics(of: written, advances: advances)
    return written
  }

  /// Leaves only the header of `post`.
  private mutating func dropGlyphNames() {
    tables[.post] = Array(((tables[.post] ?? []) + repeatElement(0, count: 32)).prefix(32))
    tables[.post]?.set(words: [3, 0], at: 0)
  }

  private mutating func addCharacters(ofGlyphs sources: ArraySlice<Int>) throws(ParseError) {
    let numbers = Dictionary(zip(sources, sources.indices)) { first, _ in first }
    let mapped = try inTable(.cmap) { () throws(ParseError) in
      var cmap = try CmapTable(of: face, budget: &budget)
      _ = try cmap.ranges(in: face, budget: &budget)
      return try cmap.characters(of: Array(sources).sortedDistinct, budget: &budget)
    }
    var groups: [(first: Int, last: Int, glyph: Int)] = []
    for (character, source) in mapped.ordered(by: { $0.character < $1.character })
    where character > groups.last?.last ?? -1 {
      let glyph = numbers[source] ?? 0
      if let last = groups.last, last.last + 1 == character,
        last.glyph + character - last.first == glyph, character != 0xFFFF
      {
        groups[groups.count - 1].last = character
      } else {
        groups.append((character, character, glyph))
      }
    }
    tables[.cmap] = CmapBuilder.table(for: groups)
  }

  private mutating func finish(names: [NameRecord]) throws(ParseError) -> [UInt8] {
    try varyMeasurements()
    style?.declare(in: &tables)
    let table = NameRecord.table(names)
    try Limit.check(
      max(table.count - 6 - 12 * names.count, 6 + 12 * names.count), atMost: 0xFFFF,
      "bytes of names")
    tables[.name] = table
    return SFNTWriter.font(
      signature: tables[.cff] == nil ? .trueTypeSignature : .cffSignature, tables: tables)
  }
}
