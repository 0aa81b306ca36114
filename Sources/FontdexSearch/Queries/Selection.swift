import FontdexModel
import FontdexStorage
import FontdexSupport

/// The rows that a query accepts, found in the search sections.
///
/// Each condition narrows the rows that the one before left, and reads only its own section.
package struct Selection {
  /// In rising order.
  package private(set) var rows: RowList
  private var search: WordSearch = WordSearch([])
  private let snapshot: Snapshot
  /// The rows that bear the query's words as a name.
  private var namedByPhrase: BitSet = BitSet(below: 0)
  /// The rows in which some word stands only in the designer.
  private var foundByDesigner: BitSet = BitSet(below: 0)

  package init(_ query: FontQuery, in snapshot: Snapshot) throws {
    try snapshot.require(FontSieve(for: query))
    try self.init(query, amongFontsReadInto: snapshot)
  }

  /// For a filter on fonts that another search finds, and has required.
  init(_ query: FontQuery, amongFontsReadInto snapshot: Snapshot) throws {
    if snapshot.header.hasOlderRecords, query.withoutNewerKeys != query {
      try snapshot.requireNewerKeys(at: try Selection(query.withoutNewerKeys, in: snapshot).rows)
    }
    self.snapshot = snapshot
    rows = snapshot.allRows
    let query = try keepFonts(namedBy: query)
    if query.text != nil || query.characters != nil || !query.languages.isEmpty, !rows.isEmpty {
      try keepFonts(withCharactersOf: query)
    }
    for facet in Facet.all where query.constrains(facet) && !rows.isEmpty {
      let before = rows
      try keepFonts(whose: facet, passes: query)
      guard facet == .style, query.limitsWeightOrWidth,
        let reaching = try AxisReach(query, among: before, in: snapshot).rows().nonEmpty
      else { continue }
      rows = RowList(Set(reaching).union(rows.lazy.map { UInt32($0) }).sorted())
    }
    if let path = query.path.map(FoldedPath.init), !path.bytes.isEmpty, !rows.isEmpty {
      rows = try PathSearch(for: path, in: snapshot).filter(rows)
    }
  }

  /// The rows in the order of results: the best matches for the words first.
  package func rankedRows() throws -> RowList {
    guard !search.isEmpty, rows.count > 1 else { return rows }
    let families = try snapshot.familyRuns()
    let runs = families.runs(of: rows)
    // The rows rise, so their runs come in the order in which the names are given.
    var ranks: [Int] = []
    try families.forEachName(of: runs) { run, name in
      let rank = search.rank(ofFamily: name)
      while ranks.count < runs.count, runs[ranks.count] == run {
        let row = rows[ranks.count]
        ranks.append(
          rank.value(isNamedByPhrase: namedByPhrase.contains(row))
            + (foundByDesigner.contains(row) ? WordSearch.designerPenalty : 0))
      }
    }
    return rows.picking(stableOrder(of: ranks))
  }

  /// Returns the query with the conditions that its name adds, if that is a pattern.
  private mutating func keepFonts(namedBy query: FontQuery) throws -> FontQuery {
    guard !query.words.isEmpty || query.namesFamily || query.postScriptName != nil else {
      return query
    }
    let names = NameLookup(context: MatchContext(snapshot), allowed: .all)
    var query = query
    search = WordSearch(query.words)
    if !search.isEmpty {
      try findWords(orRows: try names.rows(bearing: ListedName(query.words.joined(by: " "))))
    }
    if query.namesFamily {
      keep(try query.allFamilies.flatMap { try names.rows(bearing: ListedName($0)) })
    }
    // Words may come from a search field, where a pattern is often only half typed.
    if rows.isEmpty, let typed = query.soleName,
      let pattern = try query.namesFamily ? FontPattern(typed) : try? FontPattern(typed)
    {
      query = pattern.narrowing(query)
      try snapshot.require(FontSieve(for: query))
      (search, rows) = (WordSearch(query.words), snapshot.allRows)
      if !search.isEmpty { try findWords(orRows: []) }
      if query.namesFamily { keep(try names.rows(bearing: ListedName(pattern, typed: typed))) }
    }
    if let name = query.postScriptName { keep(try names.rows(withPostScriptName: name)) }
    return query
  }

  private mutating func keep(_ found: [Int]) {
    rows = RowList(
      found.sortedDistinct.filter { rows.position(ofRow: $0) != nil }.map { UInt32($0) })
  }

  private mutating func findWords(orRows bearers: [Int]) throws {
    let words = search.words.map { TextColumn.escaped($0.bytes) }
    let phrase = TextColumn.escaped(search.phrase.bytes)
    let longest = words.max { $0.count < $1.count } ?? []
    let count = snapshot.count
    var found: [UInt32] = []
    var named = BitSet(below: count)
    try snapshot.texts(.foldedNames).forEachText(containing: longest) { row, names in
      guard row < count else { throw MalformedIndex() }
      guard words.count == 1 || words.allSatisfy({ names.position(of: $0) != nil }) else { return }
      found.append(UInt32(row))
      if Self.names(names, include: phrase) { named.insert(row) }
    }
    for row in bearers { named.insert(row) }
    rows = RowList(bearers.isEmpty ? found : (found + bearers.map { UInt32($0) }).sortedDistinct)
    namedByPhrase = named
    try addFontsOfDesigners(with: words)
  }

  /// Adds the rows that have some of the words in their designer, and the rest in their names.
  private mutating func addFontsOfDesigners(with words: [[UInt8]]) throws {
    let makers = try zip(words, search.words).map { escaped, word in
      var found = BitSet(below: snapshot.count)
      try snapshot.texts(.designerNames).forEachText(containing: escaped) { number, _ in
        if number < snapshot.count { found.insert(number) }
      }
      guard !found.isEmpty else { return found }
      // The folded names have lost their spaces.
      return try snapshot.numbers(of: .maker, among: found, dependingOn: []) {
        word.isWholeWords(in: $0.designer ?? "")
      }.passed
    }
    guard makers.contains(where: { !$0.isEmpty }) else { return }
    let count = snapshot.count
    var accepted = BitSet(below: count, isFull: true)
    for (word, numbers) in zip(words, makers) {
      var having = BitSet(below: count)
      if !numbers.isEmpty {
        var column = try snapshot.column(of: .maker)
        for row in try column.filter(snapshot.allRows, keeping: numbers) { having.insert(row) }
      }
      if words.count > 1 {
        try snapshot.texts(.foldedNames).forEachText(containing: word) { row, _ in
          if row < count { having.insert(row) }
        }
      }
      accepted.formIntersection(having)
    }
    foundByDesigner = accepted
    for row in rows {
      foundByDesigner.remove(row)
      accepted.insert(row)
    }
    rows = RowList(accepted)
  }

  private static func names(_ names: UnsafeBufferPointer<UInt8>, include name: [UInt8]) -> Bool {
    let space = UInt8(ascii: " ")
    var start = 0
    while start < names.count {
      let end = names.position(ofByte: space, from: start) ?? names.count
      if end - start == name.count, names.part(start..<end).elementsEqual(name) { return true }
      start = end + 1
    }
    return false
  }

  private mutating func keepFonts(withCharactersOf query: FontQuery) throws {
    let finder = try SetFinder(in: snapshot, cache: SearchCache())
    var sets = try finder.sets(covering: TextRequirement(query.text ?? ""))
    for language in query.languages { sets.formIntersection(try finder.sets(supporting: language)) }
    if let wanted = query.characters {
      sets.formIntersection(try finder.sets(covering: wanted.ranges))
    }
    var column = try snapshot.setColumn()
    rows = sets.isEmpty ? RowList([]) : try column.filter(rows, keeping: sets)
  }

  private mutating func keepFonts(whose facet: Facet, passes query: FontQuery) throws {
    var column = try snapshot.column(of: facet)
    var used = BitSet(below: snapshot.count, isFull: rows.count == snapshot.count)
    if rows.count < snapshot.count {
      for number in try column.values(at: rows, below: snapshot.count) { used.insert(Int(number)) }
    }
    let words = facet == .features ? query.decidingFeatureWords : []
    let (accepted, acceptsAll) = try snapshot.numbers(of: facet, among: used, dependingOn: words) {
      query.accepts(facet, of: $0)
    }
    guard !acceptsAll else { return }
    rows = accepted.isEmpty ? RowList([]) : try column.filter(rows, keeping: accepted)
  }
}

extension FontQuery {
  /// Each family may have a list of features of its own, but only a few words of it decide.
  fileprivate var decidingFeatureWords: [[UInt8]] {
    let tags = features + excludedFeatures + (needsTabularFigures ? ["tnum"] : [])
    let arePlain = tags.allSatisfy { tag in
      tag.utf8.count == 4 && tag.utf8.allSatisfy { $0.lowercased.isLowercase || $0.isDigit }
    }
    let words = tags + (needsTabularFigures ? ["hasTabularDigits", "hasUnevenTabularDigits"] : [])
    return arePlain ? words.map { "\"\($0)\"".utf8.map(\.lowercased) } : []
  }
}

extension FontQuery {
  /// Without the conditions on keys that format 1 lacks.
  fileprivate var withoutNewerKeys: FontQuery {
    var query = self
    (query.categories, query.excludedCategories, query.licenses, query.scripts) = ([], [], [], [])
    query.designer = nil
    query.needsTabularFigures = false
    return query
  }
}
