import FontdexIndex
import FontdexStorage
import FontdexSupport
import Foundation

/// A family that looks like some font, by its nearest style.
public struct LookAlike: Hashable, Sendable {
  /// The family's name.
  public let family: String
  /// Its nearest style.
  public let font: FontDescriptor
  /// As `FontDesign.distance(to:)` gives it.
  public let distance: Double
  /// The chief ways in which it differs, such as `wider`.
  public let differences: [String]
  /// The other families that have just its design, and aren't listed apart.
  public fileprivate(set) var sameDesign: [String] = []
}

/// One design that goes by several family names.
public struct DesignCluster: Hashable, Sendable, Encodable {
  /// The names.
  public let families: [String]
  /// The greatest distance between the first one's design and another's.
  public let distance: Double
}

extension FontIndex {
  /// Two regular styles that are nearer than this are one design.
  private static var sameDesign: Float { 0.035 }

  /// The families that look most like a font, the nearest first, without the font's own.
  ///
  /// - Parameters:
  ///   - font: Any font, indexed or not.
  ///   - query: Limits the fonts to compare with.
  ///   - limit: The most families to give.
  ///   - cache: A file in which to keep the measures of this index's fonts. Without one, each call measures them all.
  ///   - progress: Called as fonts are measured.
  /// - Returns: One entry for each design.
  /// - Throws: `FontdexError` if the font lacks Latin letters or can't be read, or the index can't be.
  public func lookAlikes(
    of font: FontDescriptor, matching query: FontQuery = FontQuery(), limit: Int = 10,
    cache: URL? = nil,
    progress: (@Sendable (ScanProgress) -> Void)? = nil
  ) throws -> [LookAlike] {
    guard let design = try font.open().design() else {
      throw FontdexError(
        .invalidArgument,
        "\(font.fullName) lacks the Latin capitals and small letters by which designs are compared")
    }
    return try withDesigns(cache: cache, progress: progress) { table, snapshot in
      let costs = design.costs
      var distances: [Float] = []
      try Workers.forEachPart(of: snapshot.count, size: 1024) { part in
        var own = [Float](repeating: .infinity, count: part.count)
        try table.forEachDesign(in: part) {
          own[$0 - part.lowerBound] = design.distance(toBytes: $1, at: costs)
        }
        return own
      } use: {
        distances += $0
      }
      let families = try FamilyRows(try Selection(query, in: snapshot).rows, in: snapshot)
      let own = Set(try Selection(FontQuery(family: font.family), in: snapshot).rows)
      var nearest: [(distance: Float, row: Int, position: Int)] = []
      for position in 0..<families.count {
        let rows = families.rows(at: position)
        guard let row = rows.min(by: { distances[$0] < distances[$1] }), distances[row].isFinite,
          !rows.contains(where: own.contains)
        else { continue }
        nearest.append((distances[row], row, position))
      }
      var listed: [(found: LookAlike, design: FontDesign)] = []
      for (distance, row, position) in nearest.ordered(by: { $0 < $1 }) where limit > 0 {
        // A copy of a listed design is hardly further away than that is.
        guard
          listed.count < limit
            || Double(distance - Self.sameDesign) < listed[limit - 1].found.distance
        else { break }
        guard let own = try table.design(at: row) else { continue }
        let twin = listed.indices.reversed().prefix(200).last {
          listed[$0].design.distance(to: own) < Double(Self.sameDesign)
        }
        guard twin != nil || listed.count < limit else { continue }
        try check(RowList(row..<row + 1), in: snapshot)
        let font = try snapshot.records(at: RowList(row..<row + 1))[0].font
        let family = families.baseName(at: position) ?? font.family
        if let twin {
          listed[twin].found.sameDesign.append(family)
        } else {
          listed.append(
            (
              LookAlike(
                family: family, font: font, distance: Self.rounded(distance),
                differences: own.differences(from: design)), own
            ))
        }
      }
      return listed.map(\.found)
    }
  }

  /// The designs that several of a query's families have, judged by their regular styles. The closest come first.
  public func designClusters(
    matching query: FontQuery = FontQuery(), cache: URL? = nil,
    progress: (@Sendable (ScanProgress) -> Void)? = nil
  ) throws -> [DesignCluster] {
    try withDesigns(cache: cache, progress: progress) { table, snapshot in
      let families = try FamilyRows(try Selection(query, in: snapshot).rows, in: snapshot)
      var members: [(name: String, design: FontDesign, ink: Float)] = []
      var rowsByName: [String: Int] = [:]
      for (position, rows) in try families.rows(
        nearest: StyleRequest(variesAxes: false), in: snapshot
      ).enumerated() {
        guard let design = try table.design(at: rows[0]) else { continue }
        let ink =
          Float(design.bytes.prefix(FontDesign.gridByteCount).reduce(0) { $0 + Int($1) })
          * FontDesign.Costs.usual.cell
        try snapshot.forEachHeadline(at: rows.part(0..<1)) {
          let name = families.baseName(at: position) ?? $0.family
          members.append((name, design, ink))
          rowsByName[name] = rows[0]
        }
      }
      // Designs are at least as far apart as their amounts of ink, so only neighbours in that order are compared.
      var clusters: [(design: FontDesign, ink: Float, names: [String], distance: Float)] = []
      for member in members.ordered(by: { $0.ink < $1.ink }) {
        let near =
          partitionPoint(clusters.count) {
            clusters[$0].ink > member.ink - Self.sameDesign
          }..<clusters.count
        let best = near.lazy.map {
          (distance: Float(clusters[$0].design.distance(to: member.design)), position: $0)
        }.min { $0 < $1 }
        guard let best, best.distance < Self.sameDesign else {
          clusters.append((member.design, member.ink, [member.name], 0))
          continue
        }
        clusters[best.position].names.append(member.name)
        clusters[best.position].distance = max(clusters[best.position].distance, best.distance)
      }
      clusters.removeAll { $0.names.count == 1 }
      try check(
        RowList(clusters.flatMap(\.names).compactMap { rowsByName[$0].map(UInt32.init) }),
        in: snapshot)
      return clusters.map {
        DesignCluster(
          families: $0.names.prefix(1) + $0.names.dropFirst().ordered(),
          distance: Self.rounded($0.distance))
      }
      .ordered { ($0.distance, $0.families[0]) < ($1.distance, $1.families[0]) }
    }
  }

  private static func rounded(_ distance: Float) -> Double {
    (Double(distance) * 1000).rounded() / 1000
  }

  private func withDesigns<Answer>(
    cache: URL?, progress: (@Sendable (ScanProgress) -> Void)?,
    _ question: (DesignTable, Snapshot) throws -> Answer
  ) throws -> Answer {
    let path = try cache?.filePath()
    return try read { snapshot in
      do {
        return try question(
          try DesignTable(of: snapshot, cachedAt: path, progress: progress), snapshot)
      } catch is DesignTable.Damage {
        return try question(
          try DesignTable(of: snapshot, cachedAt: path, trustsHeader: false, progress: progress),
          snapshot)
      }
    }
  }
}
