/// An index as plain JSON, in any layout and key order. Its search sections and checks are
/// ignored.
struct IndexDocument: Decodable {
  struct Label: Decodable {
    let format: String
    let version: Int?
    let reader: Int?
  }

  private struct Record: Decodable {
    private enum CodingKeys: CodingKey { case stamp, coverage, sets }

    let font: FontDescriptor
    let stamp: String
    let coverage: String
    let sets: [String: String]

    init(from decoder: any Decoder) throws {
      let values = try decoder.container(keyedBy: CodingKeys.self)
      font = try FontDescriptor(from: decoder)
      stamp = try values.decodeIfPresent(String.self, forKey: .stamp) ?? ""
      coverage = try values.decode(String.self, forKey: .coverage)
      sets = try values.decodeIfPresent([String: String].self, forKey: .sets) ?? [:]
    }
  }

  private struct Folder: Decodable {
    let path: String
    let stamp: String
  }

  private let format: String
  private let version: Int
  private let reader: Int?
  private let relative: Bool?
  private let roots: [String]
  private let folders: [Folder]?
  private let fonts: [Record]
  private let coverage: [String: String]

  /// The same records in our own layout, so that one reader serves both.
  func file(base: String) throws -> IndexFile {
    guard format == "fontdex-index", (1...IndexHeader.currentVersion).contains(version) else {
      throw MalformedIndex()
    }
    let sets = try coverage.mapValues { text in
      let bytes = Array("\"\(text)\"".utf8)
      var line = LineScanner(bytes, in: bytes.indices)
      let set = try line.coverage()
      return (coverage: set, key: set.key)
    }

    // An edit may have parted a file's records.
    let ordered = fonts.map { (path: Array($0.font.path.utf8), record: $0) }
      .sorted { $0.path.lexicographicallyPrecedes($1.path) }
    let setsByKey = Dictionary(sets.values.map { ($0.key, $0.coverage) }) { first, _ in first }
    var batch = RecordBatch()
    for (_, record) in ordered {
      func key(_ name: String) throws -> UInt64 {
        guard let key = sets[name]?.key else { throw MalformedIndex() }
        return key
      }
      let extras = try record.sets.sorted { $0.key < $1.key }.compactMap { role, name in
        try ExtraSet.Role(name: role).map { ExtraSet(role: $0, key: try key(name)) }
      }
      let whole = IndexRecord(
        font: record.font, stamp: Stamp(text: record.stamp), coverageKey: try key(record.coverage),
        extraSets: extras)
      guard batch.add(whole, sets: setsByKey) else { throw MalformedIndex() }
    }
    let header = IndexHeader(
      reader: min(max(reader ?? 0, 0), 1 << 30), isRelative: relative ?? false)
    let watched = (folders ?? []).map { WatchedFolder(path: $0.path, stamp: Stamp(text: $0.stamp)) }
    return try IndexFile(holding: batch, header: header, roots: roots, folders: watched, base: base)
  }
}
