import FontdexSupport
import Foundation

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
      let isOneRelease = fonts.allSatisfy {
        FontVersion($0.version).number == FontVersion(fonts[0].version).number
          && $0.slant == fonts[0].slant
          && $0.width == fonts[0].width
          && abs($0.weight.rawValue - fonts[0].weight.rawValue) <= (fonts[0].weight < 300 ? 150 : 0)
      }
      // Two files of one form and one size are neither's subset.
      let forms = fonts.groups {
        [$0.axes.isEmpty.description, $0.container.rawValue, $0.outlines?.rawValue]
      }
      let hasTwins = forms.contains {
        $0.groups { [$0.characterCount, $0.glyphCount] }.count < $0.count
      }
      guard isOneRelease, !hasTwins else { return .clash }
      if fonts.contains(where: { $0.axes.isEmpty != fonts[0].axes.isEmpty }) {
        return .staticInstance
      }
      let counts = fonts.map(\.characterCount)
      return BestCopy.isSubset(counts.min() ?? 0, of: counts.max() ?? 0) ? .subset : .clash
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

  /// Compares the bytes of those of the fonts' files that have the same size. It changes nothing.
  public init(among fonts: [FontDescriptor]) {
    var bySize: [Int: [FileStatus.Identity: [String]]] = [:]
    for path in fonts.map(\.path).sortedDistinctBytewise
    where FontSourceFile.archive(holding: path) == nil {
      guard let status = FileStatus(path: path), status.isRegular else {
        let error = SystemError()
        let isGone = error.isAbsence || FileStatus(path: path) != nil
        skipped.append(ScanProblem(path: path, reason: isGone ? "the file is gone" : error.reason))
        continue
      }
      bySize[status.size, default: [:]][status.identity, default: []].append(path)
    }
    let fontsByPath = Dictionary(fonts.map { (Array($0.path.utf8), $0) }) { first, _ in first }
    for (size, files) in bySize {
      for group in identical(Array(files.values), size: size) where group.joined().count > 1 {
        identicalFiles.append(
          FileGroup(size: size, files: Self.files(of: group, fonts: fontsByPath)))
      }
    }
    identicalFiles.sort { $0.files[0].path < $1.files[0].path }
    skipped.sort { $0.path < $1.path }

    let repeats = Set(identicalFiles.flatMap { $0.files.dropFirst().map { Array($0.path.utf8) } })
    let distinct = fonts.filter { !repeats.contains(Array($0.path.utf8)) }
    nameConflicts = Dictionary(grouping: distinct, by: \.postScriptName).compactMap { name, fonts in
      var faces: Set<FontDescriptor.ID> = []
      let claimants = BestCopy.ranked(fonts).filter { faces.insert($0.faceID).inserted }
      return Self.areOneFont(claimants) ? nil : NameConflict(postScriptName: name, fonts: claimants)
    }
    .sorted { $0.postScriptName < $1.postScriptName }
    families = shares { fontsByPath[Array($0.utf8)]?.family ?? "" }
    folders = shares(by: FilePath.parent(of:))
  }

  /// Orders some identical files, each of which is given as all of its paths.
  private static func files(of group: [[String]], fonts: [[UInt8]: FontDescriptor]) -> [File] {
    guard let font = fonts[Array(group[0][0].utf8)] else { return [] }
    let numbers = Dictionary(
      uniqueKeysWithValues: group.enumerated().flatMap { number, paths in
        paths.map { (Array($0.utf8), number) }
      })
    let ranked = BestCopy.ranked(group.joined().map(font.withPath)).map(\.path)
    return ranked.groups { numbers[Array($0.utf8)] }.flatMap { paths in
      // Deleting a link whose file lies elsewhere would free nothing.
      let elsewhere = FilePath.isLink(paths[0]) ? FilePath.resolved(paths[0]) : nil
      return paths.enumerated().map {
        File(path: $1, linkTarget: elsewhere ?? ($0 == 0 ? nil : paths[0]))
      }
    }
  }

  /// Whether some fonts are one version of one style, each in a format of its own.
  private static func areOneFont(_ fonts: [FontDescriptor]) -> Bool {
    Set(fonts.map { [$0.container.rawValue, $0.outlines?.rawValue] }).count == fonts.count
      && fonts.allSatisfy { font in
        FontVersion(font.version) == FontVersion(fonts[0].version) && font.style == fonts[0].style
          && font.weight == fonts[0].weight
          && font.axes == fonts[0].axes
      }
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
    return shares.values.sorted {
      ($1.size, $1.conflictCount, $0.name) < ($0.size, $0.conflictCount, $1.name)
    }
  }

  /// Splits same-sized files into groups, a block at a time, until they differ or end.
  private mutating func identical(_ copies: [[String]], size: Int) -> [[[String]]] {
    var settled: [[[String]]] = []
    var open = [copies]
    var offset = 0
    var count = 4096
    while true {
      settled += open.filter { $0.count == 1 }
      open.removeAll { $0.count <= 1 }
      guard offset < size, !open.isEmpty else { return settled + open }
      open = open.flatMap { group in
        var byContent: [[UInt8]: [[String]]] = [:]
        for paths in group {
          do throws(SystemError) {
            byContent[try OpenFile(paths[0]).read(at: offset, count: count), default: []].append(
              paths)
          } catch {
            skipped.append(ScanProblem(path: paths[0], reason: error.reason))
          }
        }
        return byContent.values
      }
      offset += count
      count = 1 << 16
    }
  }
}
