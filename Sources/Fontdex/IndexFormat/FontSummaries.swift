import FontdexSupport

/// What the search sections need to know of a run of records, in the records' order.
struct FontSummaries: Sendable {
  struct Font: Sendable {
    var offset: UInt32
    let length: UInt32
    let characterCount: UInt32
    /// The number of glyphs plus one, or 0 if it is unknown.
    let glyphCount: UInt32
    let coverageKey: UInt64
    /// The hash of the folded family name, which tells where the next family starts.
    let familyKey: UInt64
    let nameCount: Int
  }

  var fonts: [Font] = []
  /// For each font, bytes that sort as the listing does.
  var sortKeys: ByteStrings = ByteStrings()
  /// For each font, its three escaped texts: the folded names, the family and the file's name.
  var texts: ByteStrings = ByteStrings()
  /// The fonts' distinct name hashes, `nameCount` for each.
  var nameHashes: [UInt32] = []
  /// For each font, the hash of each facet's value.
  var facetKeys: [UInt64] = []
  /// The JSON members for each of `facetKeys`, left out where they repeat those of the font before.
  var facetValues: ByteStrings = ByteStrings()
  /// The keys of the records' extra sets.
  var extraSetKeys: [UInt64] = []

  static var textCount: Int { 3 }
}
