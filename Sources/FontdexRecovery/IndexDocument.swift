import FontdexModel
import FontdexStorage
import FontdexSupport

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

  private struct Skipped: Decodable {
    let path: String
    let reason: String?
    let kind: String?
  }

  private let format: String
  private let version: Int
  private let reader: Int?
  private let relative: Bool?
  private let roots: [String]
  private let otherFiles: [Skipped]?
  private let fonts: [Record]
  private let coverage: [String: String]

  func snapshot(base: String) throws -> Snapshot {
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
      .ordered { $0.path.lexicographicallyPrecedes($1.path) }
    let setsByKey = Dictionary(sets.values.map { ($0.key, $0.coverage) }) { first, _ in first }
    let header = IndexHeader(
      reader: min(max(reader ?? 0, 0), 1 << 30), isRelative: relative ?? false)
    var index = try RecoveredIndex(header: header, roots: roots, sets: setsByKey)
    func key(_ name: String) throws -> UInt64 {
      guard let key = sets[name]?.key else { throw MalformedIndex() }
      return key
    }
    for (_, found) in ordered {
      var record = IndexRecord()
      record.font = found.font
      record.stamp = found.stamp.withBytes(Stamp.init(parsing:))
      record.coverageKey = try key(found.coverage)
      record.extraSets = try found.sets.ordered { $0.key < $1.key }.compactMap { role, name in
        try ExtraSet.Role(name: role).map { ExtraSet(role: $0, key: try key(name)) }
      }
      try index.add(record)
    }
    for file in otherFiles ?? [] {
      if let reason = file.reason {
        try index.add(skipped: file.path, reason: reason, kind: file.kind)
      }
    }
    return try index.snapshot(base: base, origin: .converted)
  }
}
