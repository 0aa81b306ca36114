import FontdexModel
import FontdexStorage
import FontdexSupport

extension Snapshot {
  /// Family and PostScript names that resemble one that found nothing, nearest first.
  package func suggestions(for name: String, limit: Int) throws -> [String] {
    try require(.all)
    let target = Spelling.Target(name)
    // Two threads that shared one target would contend for its reference count at every name.
    let words = FoldedName.words(in: [name])
    let (nearFaces, (nearFamilies, related)) = try Workers.both(
      inParallel: isLarge, { try postScriptNames(near: Spelling.Target(name)) },
      { try familyNames(near: target) })
    // A family with each word and one more is nearer than any typo: Noto Sans CJK JP for Noto Sans JP.
    if let longer = try familyNames(withOneWordMoreThan: words).nonEmpty {
      return Array(longer.prefix(limit))
    }
    let folded = Set(nearFamilies.map(FoldedName.init(_:)))
    let faces = nearFaces.filter { !folded.contains(FoldedName($0)) }
    let near = Spelling.nearest(to: name, among: nearFamilies.union(faces), limit: limit)
    if !near.isEmpty { return near }

    let length = name.count
    return related.filter { target.isRelated(to: $0) }
      .map { (gap: abs($0.count - length), name: $0) }.ordered { $0 < $1 }.prefix(limit).map(\.name)
  }

  /// Only where the further word stands inside the name. A name that merely begins another is a weaker sign.
  private func familyNames(withOneWordMoreThan words: [FoldedName]) throws -> [String] {
    guard let first = words.first, let last = words.last, words.count > 1 else { return [] }
    var found: [String] = []
    try texts(.familyNames).forEachText { _, text in
      guard text.last?.lowercased == last.bytes.last, text.first?.lowercased == first.bytes.first,
        text.occurrences(of: UInt8(ascii: " ")) == words.count,
        case let name = TextColumn.string(text),
        case let own = FoldedName.words(in: [name]), own.first == first, own.last == last,
        words.allSatisfy(own.contains)
      else { return }
      found.append(name)
    }
    return found
  }

  private func familyNames(near target: Spelling.Target) throws -> (
    near: Set<String>, related: Set<String>
  ) {
    var names: (near: Set<String>, related: Set<String>) = ([], [])
    try texts(.familyNames).forEachText { _, text in
      // Apple's private fonts are never advised.
      guard text.first != UInt8(ascii: ".") else { return }
      switch target.relation(toFamily: text) {
      case .near: names.near.insert(TextColumn.string(text))
      case .related: names.related.insert(TextColumn.string(text))
      case .unrelated: break
      }
    }
    return names
  }

  /// The index has the names only folded, so the records of the nearest give their spelling.
  private func postScriptNames(near target: Spelling.Target) throws -> Set<String> {
    var found: [(row: UInt32, distance: Int)] = []
    try texts(.foldedNames).forEachText { row, names in
      // Escapes only make a name longer.
      guard names.count + target.allowed >= target.bytes.count else { return }
      let name = names.part(0..<(names.position(ofByte: UInt8(ascii: " ")) ?? names.count))
      if let distance = TextColumn.withUnescaped(name, { target.distance(to: $0) }) {
        found.append((UInt32(clamping: row), distance))
      }
    }
    let least = found.map(\.distance).min() ?? 0
    var names: Set<String> = []
    try forEachRecord(at: RowList(found.filter { $0.distance <= least + 1 }.map(\.row))) {
      if !$0.font.isPrivate { names.insert($0.font.postScriptName) }
    }
    return names
  }
}

extension Spelling.Target {
  fileprivate enum Relation { case near, related, unrelated }

  /// A quick filter on an escaped name. A result of `related` must be confirmed by `isRelated(to:)`.
  @inline(__always)
  fileprivate func relation(toFamily text: UnsafeBufferPointer<UInt8>) -> Relation {
    guard TextColumn.hasEscapes(text) else { return relation(toPlainFamily: text) }
    // Folding drops spaces, so a bar keeps the words apart.
    let folded = FoldedName(
      ignoringAccentsOf: TextColumn.withUnescaped(text) { name in
        String(
          decoding: name.map { $0 == UInt8(ascii: " ") ? UInt8(ascii: "|") : $0 }, as: UTF8.self)
      })
    return folded.bytes.map { $0 == UInt8(ascii: "|") ? UInt8(ascii: " ") : $0 }
      .withUnsafeBufferPointer(relation(toPlainFamily:))
  }

  private func relation(toPlainFamily text: UnsafeBufferPointer<UInt8>) -> Relation {
    let whole: Relation = FoldedName.withFolded(normalized: text) { folded in
      distance(to: folded) != nil ? .near : overlaps(folded) ? .related : .unrelated
    }
    guard whole == .unrelated, text.position(ofByte: UInt8(ascii: " ")) != nil else { return whole }
    var start = 0
    while start < text.count {
      let end = text.position(ofByte: UInt8(ascii: " "), from: start) ?? text.count
      if FoldedName.withFolded(normalized: text.part(start..<end), { distance(to: $0) }) != nil {
        return .related
      }
      start = end + 1
    }
    return .unrelated
  }

  /// Whether the text is a part of a longer name, perhaps misspelt, or a name with more after it.
  fileprivate func isRelated(to family: String) -> Bool {
    FoldedName(ignoringAccentsOf: family).bytes.withUnsafeBufferPointer(overlaps)
      || family.split(separator: " ").contains { word in
        word.count > 3
          && FoldedName(ignoringAccentsOf: String(word)).bytes.withUnsafeBufferPointer(
            distance(to:))
            != nil
      }
  }

  @inline(__always)
  private func overlaps(_ name: UnsafeBufferPointer<UInt8>) -> Bool {
    (bytes.count > 4 && name.count > bytes.count && name.position(of: bytes) != nil)
      || (name.count > 3 && name[0] == bytes.first && bytes.starts(with: name))
  }
}
