import FontdexModel
import FontdexSupport

/// What the search sections need to know of each font, in the order in which the fonts came.
struct FontColumns: Sendable {
  struct Font: Sendable {
    /// Where its record lies in the section of fonts.
    var offset: UInt32
    var length: UInt32
    var characterCount: UInt32
    /// The number of glyphs plus one, or 0 if it is unknown.
    var glyphCount: UInt32
    var coverageKey: UInt64
    /// The number of its value of each facet.
    var facets: SIMD8<UInt32> = .zero
  }

  /// A facet's distinct values, each as the members of a JSON object.
  struct FacetValues: Sendable {
    private(set) var members: ByteStrings = ByteStrings()
    private var numbers: HashNumbering = HashNumbering()

    mutating func number(of text: UnsafeBufferPointer<UInt8>) -> UInt32 {
      let number = numbers.add(ContentHash.of(text))
      if number == members.count { members.append(text) }
      return UInt32(truncatingIfNeeded: number)
    }
  }

  var fonts: [Font] = []
  var names: NameColumns = NameColumns()
  var facets: [FacetValues] = Facet.all.map { _ in FacetValues() }
  /// The folded designer of each value of the facet `maker`.
  var designers: ByteStrings = ByteStrings()
  /// For each font that was read, bytes that sort as the listing does. Kept fonts come after those.
  var sortKeys: ByteStrings = ByteStrings()

  /// The positions of the fonts that were read, in the order of a listing.
  var order: [UInt32] { sortKeys.sortedPositions() }

  init(expecting count: Int) {
    fonts.reserveCapacity(count)
    sortKeys.reserveCapacity(count, ofLength: 224)
    names.reserveCapacity(count)
  }

  /// - Parameters:
  ///   - font: The font.
  ///   - records: The bytes of its batch.
  ///   - shift: How much further on the record lies in the section of fonts.
  mutating func add(
    _ font: RecordBatch.Font, in records: UnsafeBufferPointer<UInt8>, movedBy shift: Int
  ) {
    let layout = font.layout
    var entry = Font(
      offset: UInt32(clamping: layout.record.lowerBound + shift),
      length: UInt32(clamping: layout.record.count),
      characterCount: UInt32(clamping: font.characterCount),
      glyphCount: font.glyphCount.map { UInt32(clamping: min(max($0, 0), 1 << 32) + 1) } ?? 0,
      coverageKey: font.coverageKey)
    for facet in facets.indices {
      entry.facets[facet] = facets[facet].number(of: records.part(layout.members(ofFacet: facet)))
    }
    if entry.facets[Facet.maker.rawValue] == designers.count {
      FoldedName(ignoringAccentsOf: font.designer ?? "").bytes.withUnsafeBufferPointer {
        TextColumn.append(escaping: $0, to: &designers.bytes)
      }
      designers.close()
    }
    fonts.append(entry)
  }
}
