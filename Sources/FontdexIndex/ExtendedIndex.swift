import FontdexRecovery
import FontdexStorage
import Foundation

/// An index with some fonts from memory beside it, such as those that one document embeds.
///
/// It shares the index and its cache, and writes nothing, so a server can make one for each request.
public struct ExtendedIndex: FontMatcher {
  /// The index, which is unchanged.
  public let index: FontIndex
  private var added: AddedFonts = AddedFonts()

  /// The fonts that were added. Each can be opened, as any other.
  public var addedFonts: [FontDescriptor] { added.records.map(\.font) }

  package init(_ index: FontIndex) { self.index = index }

  /// Adds the fonts of another file's bytes. `name` stands for its path.
  public func adding(fontsIn data: Data, name: String = "Untitled") throws -> ExtendedIndex {
    try adding(fontsIn: data, name: name) { _ in }
  }

  /// A document may give its font a name and a style that the font itself lacks.
  package func adding(fontsIn data: Data, name: String, change: (inout FontDescriptor) -> Void)
    throws
    -> ExtendedIndex
  {
    var extended = self
    for face in try FontFile(data: data, name: name).faces {
      var fonts = [face.descriptor] + face.instances
      for index in fonts.indices { change(&fonts[index]) }
      extended.added.add(fonts, covering: face.coverage, extras: face.extras)
    }
    return extended
  }

  /// The fonts of both that a query accepts, the added ones first. Past a limit, none are decoded.
  public func fonts(matching query: FontQuery = FontQuery(), limit: Int = .max) throws
    -> [FontDescriptor]
  {
    Array(
      try (addedFonts(matching: query) + index.fonts(matching: query, limit: limit)).prefix(
        max(limit, 0)))
  }

  /// The same by family. An added font joins the index's family of its name.
  public func families(matching query: FontQuery = FontQuery(), limit: Int = .max) throws
    -> [FontFamily]
  {
    let added = FontFamily.grouping(try addedFonts(matching: query))
    let joined = try added.compactMap { own in
      var named = query
      named.allFamilies = ["'\(own.name)'"]
      let indexed = try index.families(matching: named).filter {
        FoldedName(own.name).matches($0.name)
      }
      return FontFamily(faces: own.faces + indexed.flatMap(\.faces), name: own.name)
    }
    let others = try index.families(matching: query, limit: limit).filter { family in
      !added.contains { FoldedName($0.name).matches(family.name) }
    }
    return Array((joined + others).prefix(max(limit, 0)))
  }

  /// They get a small index of their own, so that a query means the same for them.
  private func addedFonts(matching query: FontQuery) throws -> [FontDescriptor] {
    guard !added.records.isEmpty else { return [] }
    var small = try RecoveredIndex(
      header: IndexHeader(reader: FaceValue.revision, isRelative: false), roots: [],
      sets: added.sets)
    var originals: [FontDescriptor.ID: FontDescriptor] = [:]
    for original in added.records {
      // Files in memory may share a name.
      var record = original
      (record.font.path, record.font.origin) = (
        "/\(original.font.faceID.hashValue)/\(original.font.path)", .unknown
      )
      if originals.updateValue(original.font, forKey: record.font.id) == nil {
        try small.add(record)
      }
    }
    return try FontIndex(try small.snapshot(base: "/", origin: .converted)).fonts(matching: query)
      .compactMap { originals[$0.id] }
  }

  /// Chooses among both. Of two fonts of one name, the added one comes first, unless the other is nearer in style.
  /// The request's `candidates` limit only the index's fonts.
  public func match(_ request: MatchRequest) throws -> [FontRun] {
    try index.outcome(of: request, adding: added).runs
  }
}

extension FontIndex {
  /// This index with the fonts of a file's bytes beside it. `name` stands for the file's path.
  public func adding(fontsIn data: Data, name: String = "Untitled") throws -> ExtendedIndex {
    try ExtendedIndex(self).adding(fontsIn: data, name: name)
  }
}
