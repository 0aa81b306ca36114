import FontdexSupport

/// Finds fonts, anywhere in an index, for the clusters that the listed families can't set.
///
/// A cluster is offered only to the fonts that suit it best: colour for emoji alone, then a style
/// close to the request. Among those, the font that takes the most clusters goes first, which
/// keeps the number of fonts small.
struct FontFallback {
  /// How a font suits the request, in five bits. Fonts with the same suit and characters take the
  /// same clusters, so they are counted as one.
  private struct Suit {
    static var count: Int { 32 }

    let bits: Int

    init(bits: Int) { self.bits = bits }

    /// A last resort is a symbol font, or one that draws the same placeholder for everything.
    init(offer: StyleRequest.Offer, request: StyleRequest, isColor: Bool, isLastResort: Bool) {
      let styleGap =
        (offer.width == request.width ? 0 : 4)
        + ((offer.slant == .normal) == (request.slant == .normal) ? 0 : 2)
        + (abs(offer.weight.rawValue - request.weight.rawValue) <= 100 ? 0 : 1)
      bits = (isLastResort ? 16 : 0) | (isColor ? 8 : 0) | styleGap
    }

    func unsuitability(forEmoji isEmoji: Bool) -> Int {
      let isColor = bits & 8 != 0
      return bits & 16 + (isColor == isEmoji ? 0 : 8) + (isColor && isEmoji ? 0 : bits & 7)
    }
  }

  /// Clusters that the same sets can set.
  private struct Need {
    let sets: BitSet
    /// Whether they are emoji, and the sets are those of the fonts that draw them in colour.
    let isEmoji: Bool
    var characters: [Character] = []
    /// A bit for each suit that is as good as any of those sets' fonts has.
    var suits: UInt32 = 0
  }

  /// How well a family goes with the first listed font. The more alike one comes first.
  private struct Likeness: Comparable {
    let suitsRegion: Bool
    let isSameKind: Bool
    let sharedPrefixLength: Int
    let nameLength: Int

    static func < (left: Self, right: Self) -> Bool {
      if left.suitsRegion != right.suitsRegion { return left.suitsRegion }
      if left.isSameKind != right.isSameKind { return left.isSameKind }
      return (right.sharedPrefixLength, left.nameLength)
        < (left.sharedPrefixLength, right.nameLength)
    }
  }

  private let catalog: Catalog
  private let request: StyleRequest
  private let region: HanRegion
  private let kind: GenericFamily
  private let companionName: [UInt8]

  /// - Parameters:
  ///   - catalog: The index.
  ///   - request: The style asked for.
  ///   - region: Whose forms of Chinese characters to prefer.
  ///   - companion: The first listed font, which the others should resemble.
  init(in catalog: Catalog, request: StyleRequest, region: HanRegion, companion: FontDescriptor?) {
    self.catalog = catalog
    self.request = request
    self.region = region
    kind = companion.flatMap(GenericFamily.init(classifying:)) ?? .sansSerif
    companionName = FoldedName(companion?.family ?? "").bytes
  }

  /// Chooses among some rows, which must be in rising order.
  func choices(for clusters: [ClusterRequirement], among allowed: RowList) throws
    -> [Character: FontChoice]
  {
    var finder = try SetFinder(in: catalog)
    var needs = try needs(of: clusters, among: allowed, finder: &finder)
    guard !needs.isEmpty else { return [:] }
    var useful = BitSet(below: finder.setCount)
    for need in needs { useful.formUnion(need.sets) }
    var column = try catalog.setColumn()
    let fonts = try Candidates(
      try column.filter(allowed, keeping: useful), in: catalog, setCount: finder.setCount)
    let suits = suits(of: fonts)

    var tally = Tally(sets: fonts.setNumbers, suits: suits, setCount: finder.setCount)
    for index in needs.indices {
      needs[index].suits = tally.bestSuits(for: needs[index])
      tally.count(needs[index], times: 1)
    }
    let styleRanks = fonts.styles.map { request.rank(of: request.offer(of: $0)) }
    var choices: [Character: FontChoice] = [:]
    while case let leaders = tally.leaders(), !leaders.isEmpty {
      var best = leaders.withLowest(of: leaders.map { styleRanks[Int(fonts.styleNumbers[$0])] })
      best = best.withLowest(of: fonts.judgements(of: best, likeness(of:)))
      let (winner, record) = try winner(among: best, of: fonts)
      var choice = FontChoice(
        record: record, coordinates: request.coordinates(of: record.font), quality: .fallback)
      needs.removeAll { need in
        guard need.sets.contains(Int(fonts.setNumbers[winner])),
          need.suits >> UInt32(suits[winner]) & 1 != 0
        else { return false }
        choice.isInColor = need.isEmoji
        for character in need.characters { choices[character] = choice }
        tally.count(need, times: -1)
        return true
      }
    }
    return choices
  }

  /// The colour fonts among some rows, each with the number of its coverage set.
  private func colorFonts(among rows: RowList, setCount: Int) throws -> [(
    set: Int, font: ColorFont
  )] {
    let styles = try catalog.values(of: .style)
    var colored = BitSet(below: styles.count)
    for number in styles.indices where styles[number].traits.contains(.color) {
      colored.insert(number)
    }
    var column = try catalog.column(of: .style)
    let found = try column.filter(rows, keeping: colored)
    column = try catalog.setColumn()
    let fonts = try ColorFont.all(
      of: try catalog.records(at: found), setsWithKeys: catalog.file.coverageSets(withKeys:))
    return zip(try column.values(at: found, below: setCount), fonts).compactMap { set, font in
      font.map { (Int(set), $0) }
    }
  }

  private func needs(
    of clusters: [ClusterRequirement], among rows: RowList, finder: inout SetFinder
  )
    throws -> [Need]
  {
    let colorFonts =
      clusters.contains(where: \.isEmoji)
      ? try colorFonts(among: rows, setCount: finder.setCount) : []
    var needs: [Need] = []
    var positions: [BitSet: [Int]] = [:]
    for cluster in clusters {
      var sets = try finder.sets(setting: cluster)
      guard !sets.isEmpty else { continue }
      // An emoji that no font has in colour is like any other character.
      var inColor = BitSet(below: finder.setCount)
      for (set, font) in cluster.isEmoji ? colorFonts : []
      where sets.contains(set) && font.draws(cluster) {
        inColor.insert(set)
      }
      let isEmoji = !inColor.isEmpty
      if isEmoji { sets = inColor }
      let position = positions[sets]?.first { needs[$0].isEmoji == isEmoji } ?? needs.count
      if position == needs.count {
        positions[sets, default: []].append(position)
        needs.append(Need(sets: sets, isEmoji: isEmoji))
      }
      needs[position].characters.append(cluster.character)
    }
    return needs
  }

  private func suits(of fonts: Candidates) -> [UInt8] {
    let offers = fonts.styles.map { (offer: request.offer(of: $0), traits: $0.traits) }
    return fonts.rows.indices.map { position in
      let (offer, traits) = offers[Int(fonts.styleNumbers[position])]
      let suit = Suit(
        offer: offer, request: request, isColor: traits.contains(.color),
        isLastResort: traits.contains(.symbol) || fonts.isPlaceholder(at: position))
      return UInt8(suit.bits)
    }
  }

  private func likeness(of font: FontDescriptor) -> Likeness {
    let family = FoldedName(font.family).bytes
    let shared = zip(family, companionName).prefix { $0 == $1 }.count
    return Likeness(
      suitsRegion: region.suits(font), isSameKind: GenericFamily(classifying: font) == kind,
      sharedPrefixLength: shared >= 4 ? shared : 0, nameLength: family.count)
  }

  /// Only the records can settle what is still a tie.
  private func winner(among tied: [Int], of fonts: Candidates) throws -> (Int, IndexRecord) {
    guard let (index, record) = try catalog.first(at: fonts.rows.picking(tied), by: request.prefers)
    else { throw MalformedIndex() }
    return (tied[index], record)
  }

  /// How many of the clusters that are still without a font each pair of set and suit would take.
  private struct Tally {
    /// For each set, a bit for each suit that its fonts have.
    private var suitsOfSets: [UInt32]
    /// Where each set's pairs start in `counts`.
    private var starts: [Int32] = []
    private var counts: [Int32] = []
    /// Each font's position in `counts`.
    private var pairs: [Int32] = []

    init(sets: [UInt32], suits: [UInt8], setCount: Int) {
      suitsOfSets = Array(repeating: 0, count: setCount)
      for (set, suit) in zip(sets, suits) { suitsOfSets[Int(set)] |= 1 << UInt32(suit) }
      var total: Int32 = 0
      starts = suitsOfSets.map { suits in
        defer { total += Int32(suits.nonzeroBitCount) }
        return total
      }
      counts = Array(repeating: 0, count: Int(total))
      pairs = zip(sets, suits).map { Int32(pair(set: Int($0), suit: Int($1))) }
    }

    private func pair(set: Int, suit: Int) -> Int {
      Int(starts[set]) + (suitsOfSets[set] & (1 << UInt32(suit) - 1)).nonzeroBitCount
    }

    func bestSuits(for need: Need) -> UInt32 {
      var offered: UInt32 = 0
      need.sets.forEachMember { offered |= suitsOfSets[$0] }
      let suits = (0..<Suit.count).filter { offered >> UInt32($0) & 1 != 0 }
      let costs = suits.map { Suit(bits: $0).unsuitability(forEmoji: need.isEmoji) }
      return suits.withLowest(of: costs).reduce(0) { $0 | 1 << UInt32($1) }
    }

    mutating func count(_ need: Need, times: Int32) {
      need.sets.forEachMember { set in
        var suits = suitsOfSets[set] & need.suits
        while suits != 0 {
          counts[pair(set: set, suit: suits.trailingZeroBitCount)] +=
            times * Int32(need.characters.count)
          suits &= suits - 1
        }
      }
    }

    /// The fonts that would take the most clusters; none once all have their fonts.
    func leaders() -> [Int] {
      guard let most = counts.max(), most > 0 else { return [] }
      return pairs.indices.filter { counts[Int(pairs[$0])] == most }
    }
  }
}
