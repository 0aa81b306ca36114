import FontdexSupport

/// The fonts that a question's answer can hold, told by their names and styles alone. A scan reads no
/// further into the others. A sieve may let too many through, since the search engine still answers.
package struct FontSieve: Sendable {
  /// It lets through every font, or those that pass any of the three tests below.
  package private(set) var passesAll: Bool = false
  /// The sorted hashes of folded names, of which a font must have one.
  private var nameHashes: [UInt32] = []
  /// Words that must each stand in one of a font's names, or its designer's.
  package private(set) var words: [FoldedName] = []
  /// Conditions on weight, width and slant, of which a font must meet one.
  private var styles: [FontQuery] = []
  /// Whether a font that passes is read only as far as its names and its style.
  package private(set) var stopsAtIdentity: Bool = false

  package static var all: FontSieve {
    var sieve = FontSieve(names: [])
    sieve.passesAll = true
    return sieve
  }

  /// Every font, with no more than a list of families shows.
  package static var identities: FontSieve {
    var sieve = all
    sieve.stopsAtIdentity = true
    return sieve
  }

  package init(names: [String]) { nameHashes = names.map(FoldedName.hash(of:)).sorted() }

  /// The fonts that have one of some names, or that a query's words or else its style may accept.
  package init(names: [String], orWordsAndStyleOf query: FontQuery) {
    self.init(names: names)
    words = FoldedName.words(in: query.words)
    guard words.isEmpty else { return }
    // The other traits are measured.
    let declared: FontTraits = [.bold, .italic, .condensed, .expanded, .variable]
    var style = FontQuery(
      slant: query.slant, traits: query.traits.intersection(declared), axes: query.axes,
      excludedTraits: query.excludedTraits.intersection(declared))
    (style.allWeights, style.allWidths) = (query.allWeights, query.allWidths)
    if style.constrains(.style) { styles = [style] } else { passesAll = true }
  }

  package var passesNone: Bool {
    !passesAll && nameHashes.isEmpty && words.isEmpty && styles.isEmpty
  }

  /// Whether a font's names are all that it asks about.
  package var needsOnlyNames: Bool { styles.isEmpty }

  package var hasNames: Bool { !nameHashes.isEmpty }

  /// Whether it lets through all that another does.
  package func covers(_ other: FontSieve) -> Bool {
    passesAll
      || !other.passesAll && other.nameHashes.allSatisfy(has)
        && (other.words.isEmpty || other.words == words)
        && other.styles.allSatisfy(styles.contains)
  }

  package func widened(toCover other: FontSieve) -> FontSieve {
    var wider = self
    wider.nameHashes = (nameHashes + other.nameHashes).sorted()
    if words.isEmpty { wider.words = other.words }
    wider.styles += other.styles
    return wider.covers(other) ? wider : .all
  }

  private func has(_ hash: UInt32) -> Bool {
    let position = partitionPoint(nameHashes.count) { nameHashes[$0] >= hash }
    return position < nameHashes.count && nameHashes[position] == hash
  }

  package func asks(forFolded name: UnsafeBufferPointer<UInt8>) -> Bool {
    has(FoldedName.hash(ofFolded: name))
  }

  /// Whether a family may be one weight of a family that is asked for.
  package func asks(forBaseOf family: String) -> Bool {
    WeightFamily(family).map { has(FoldedName.hash(of: $0.baseName)) } == true
  }

  package func passes(_ font: FontDescriptor) -> Bool {
    // A variable font may reach a weight that none of its instances has.
    if passesAll || styles.contains(where: { !font.axes.isEmpty || $0.accepts(.style, of: font) }) {
      return true
    }
    guard hasNames || !words.isEmpty else { return false }
    var names = [font.postScriptName, font.fullName, font.family, font.adobePostScriptName ?? ""]
    names += font.familyAliases + font.faceAliases
    if hasNames,
      names.contains(where: { has(FoldedName.hash(of: $0)) }) || asks(forBaseOf: font.family)
    {
      return true
    }
    guard !words.isEmpty else { return false }
    let texts = (names + [font.style, font.designer ?? ""]).map(FoldedName.init(ignoringAccentsOf:))
    return words.allSatisfy { word in texts.contains { $0.contains(word) } }
  }
}
