import FontdexIndex
import FontdexSupport

/// What stands more than once in an index.
public struct Duplicates: Hashable, Sendable {
  /// One path of a group of files with the same bytes.
  public struct File: Hashable, Sendable {
    /// The path in the index.
    public let path: String
    /// What it is a link to, if it is not a copy of its own: a path of the group, or one elsewhere.
    public let linkTarget: String?
  }

  /// Paths that have the same bytes.
  public struct FileGroup: Hashable, Sendable {
    /// The size of each, in bytes.
    public let size: Int
    /// Each copy, followed by the links to it. The best copy comes first.
    public let files: [File]

    /// The number of files that take up space. It is at most 1 if the rest are links.
    public var copyCount: Int { files.count { $0.linkTarget == nil } }

    /// The copies that can be deleted: all files but the best, except those that another path leads to.
    package var redundantPaths: [String] {
      let targets = Set(files.compactMap(\.linkTarget))
      return files.filter {
        $0.linkTarget == nil && FilePath.isFontInUse($0.path)
          && FilePath.archive(holding: $0.path) == nil
      }
      .dropFirst().map(\.path).filter { !targets.contains($0) }
    }
  }

  /// Different fonts that claim one PostScript name. The formats of one version are one font.
  public struct NameConflict: Hashable, Sendable {
    /// How the fonts are related. Later releases may add more.
    public struct Relation: RawRepresentable, Hashable, Codable, Sendable {
      /// The relation's name.
      public let rawValue: String

      /// Takes any name.
      public init(rawValue: String) { self.rawValue = rawValue }

      /// They are different fonts, or different versions of one.
      public static var clash: Relation { Relation(rawValue: "clash") }
      /// They are one version of a font, with more or fewer of its characters.
      public static var subset: Relation { Relation(rawValue: "subset") }
      /// A static font stands beside the variable font of its version.
      public static var staticInstance: Relation { Relation(rawValue: "staticInstance") }
    }

    /// The name.
    public let postScriptName: String
    /// One font from each different file or face, the best copy first.
    public let fonts: [FontDescriptor]

    /// Whether the fonts clash, or only repeat each other.
    public var relation: Relation {
      let relations = Duplicates.relations(among: fonts)
      let isOneRelease = fonts.allSatisfy {
        FontVersion($0.version) == FontVersion(fonts[0].version)
      }
      // Their bytes differ, so two fonts that nothing else tells apart clash too.
      guard isOneRelease, relations.isSubset(of: [.otherFormat, .subset, .staticOfVariable]) else {
        return .clash
      }
      return relations.contains(.staticOfVariable) ? .staticInstance : .subset
    }

    /// The font whose version is newer than all of the others', apart from its own other formats.
    public var newest: FontDescriptor? {
      let version = fonts.map { FontVersion($0.version) }.max()
      let latest = fonts.filter { FontVersion($0.version) == version }
      return latest.count < fonts.count && Duplicates.areOneFont(latest) ? latest[0] : nil
    }
  }

  /// The duplicates of one family, or in one folder.
  public struct Share: Hashable, Sendable {
    /// The family's name, or the folder's path.
    public let name: String
    /// The number of files that are copies of another.
    public fileprivate(set) var copyCount: Int = 0
    /// The bytes that those copies take up.
    public fileprivate(set) var size: Int = 0
    /// The number of PostScript names that different fonts claim.
    public fileprivate(set) var conflictCount: Int = 0
  }

  /// The families that have duplicates, with the most space to free first.
  public private(set) var families: [Share] = []
  /// The same by folder. Of identical files, the best copy counts as the original.
  public private(set) var folders: [Share] = []
  /// The bytes that deleting all but one of each group of identical files would free.
  public var freeableSize: Int {
    identicalFiles.reduce(0) { $0 + $1.size * max($1.copyCount - 1, 0) }
  }

  /// Groups of identical files.
  public private(set) var identicalFiles: [FileGroup] = []
  /// PostScript names that different fonts claim.
  public private(set) var nameConflicts: [NameConflict] = []
  /// Files that could not be compared.
  public private(set) var skipped: [ScanProblem] = []

  /// Compares the bytes of those of the fonts' files that may be identical. It changes nothing.
  public init(among fonts: [FontDescriptor]) { self.init(among: fonts, preferringFolders: []) }

  private init(among fonts: [FontDescriptor], preferringFolders folders: [String]) {
    let preferred = folders.map { FilePath.resolved($0) ?? $0 }
    // A link in such a folder is no copy there.
    func isPreferred(_ font: FontDescriptor) -> Bool {
      zip(folders, preferred).contains { given, real in
        FilePath.contains(real, FilePath.resolved(font.path) ?? "")
          || FilePath.contains(given, font.path) && !FilePath.isLink(font.path)
      }
    }
    let files = fonts.distinct { Array($0.path.utf8) }
    let found = IdenticalFiles(among: files)
    skipped = found.problems.ordered { $0.path < $1.path }
    identicalFiles = found.groups.map {
      FileGroup(size: $0.size, files: Self.files(of: $0.copies, preferring: isPreferred))
    }
    .ordered { $0.files[0].path < $1.files[0].path }

    let repeats = identicalFiles.flatMap { $0.files.dropFirst().map(\.path) }
    // A file that couldn't be compared may be just another copy.
    let leftOut = Set((repeats + skipped.map(\.path)).map { Array($0.utf8) })
    let distinct = fonts.filter { !leftOut.contains(Array($0.path.utf8)) }
    nameConflicts = distinct.groups(by: \.postScriptName).compactMap { namesakes in
      let claimants = BestCopy.ranked(namesakes, preferring: isPreferred).distinct(by: \.faceID)
      guard !Self.areOneFont(claimants) else { return nil }
      return NameConflict(postScriptName: claimants[0].postScriptName, fonts: claimants)
    }
    .ordered { $0.postScriptName < $1.postScriptName }
    let familyByPath = Dictionary(
      uniqueKeysWithValues: files.map { (Array($0.path.utf8), $0.family) })
    families = shares { familyByPath[Array($0.utf8)] ?? "" }
    self.folders = shares(by: FilePath.parent(of:))
  }

  /// Finds the duplicates among the fonts that a query accepts. It decodes only those that share a name.
  public init(in index: FontIndex, matching query: FontQuery = FontQuery()) throws {
    try self.init(in: index, matching: query, preferringFolders: [])
  }

  /// Of copies of one version, the best is one inside these folders.
  package init(in index: FontIndex, matching query: FontQuery, preferringFolders folders: [String])
    throws
  {
    let results = try index.results(matching: query)
    var names = HashNumbering()
    var numbers: [Int] = []
    try Workers.forEachPart(of: results.count, size: 1024) { part in
      var hashes: [UInt64] = []
      try results.forEachFont(at: part, needsOnlyHeadlines: true) {
        hashes.append(ContentHash.of($0.nameOfCopies))
      }
      return hashes
    } use: { hashes in
      for hash in hashes { numbers.append(names.add(hash)) }
    }
    var counts = [Int](repeating: 0, count: names.count)
    for number in numbers { counts[number] += 1 }
    let sharing = results.picking(numbers.indices.filter { counts[numbers[$0]] > 1 })
    self.init(among: try sharing.fonts(at: sharing.indices), preferringFolders: folders)
  }

  /// Orders some identical files, each of which is given with all of its paths.
  private static func files(
    of copies: [[FontDescriptor]], preferring isPreferred: (FontDescriptor) -> Bool
  ) -> [File] {
    let numbers = Dictionary(
      uniqueKeysWithValues: copies.enumerated().flatMap { number, fonts in
        fonts.map { (Array($0.path.utf8), number) }
      })
    let ranked = BestCopy.ranked(Array(copies.joined()), preferring: isPreferred).map(\.path)
    return ranked.groups { numbers[Array($0.utf8)] }.flatMap { paths in
      // Deleting a link whose file lies elsewhere would free nothing.
      let elsewhere = FilePath.isLink(paths[0]) ? FilePath.resolved(paths[0]) : nil
      return paths.enumerated().map {
        File(path: $1, linkTarget: elsewhere ?? ($0 == 0 ? nil : paths[0]))
      }
    }
  }

  /// How each of some namesakes stands to the best, and each whole one to the best of its own format.
  private static func relations(among fonts: [FontDescriptor]) -> Set<FontRelation> {
    let whole = fonts.filter { $0.relation(toNamesake: fonts[0]) != .subset }
    let formats = whole.groups {
      ["\($0.axes.isEmpty)", $0.container.rawValue, $0.outlines?.rawValue]
    }
    return Set(
      ([fonts] + formats).flatMap { own in own.dropFirst().map { $0.relation(toNamesake: own[0]) } }
    )
  }

  /// Whether some fonts are one version of one style, each in a format of its own.
  private static func areOneFont(_ fonts: [FontDescriptor]) -> Bool {
    fonts.count == 1 || relations(among: fonts) == [.otherFormat]
  }

  private func shares(by name: (_ path: String) -> String) -> [Share] {
    var shares: [String: Share] = [:]
    for group in identicalFiles {
      let copies = group.files.filter { $0.linkTarget == nil }.map(\.path)
      for key in copies.dropFirst().map(name) {
        shares[key, default: Share(name: key)].copyCount += 1
        shares[key]?.size += group.size
      }
    }
    for conflict in nameConflicts where conflict.relation == .clash {
      for key in Set(conflict.fonts.map { name($0.path) }) {
        shares[key, default: Share(name: key)].conflictCount += 1
      }
    }
    return shares.values.ordered {
      ($1.size, $1.conflictCount, $0.name) < ($0.size, $0.conflictCount, $1.name)
    }
  }
}
