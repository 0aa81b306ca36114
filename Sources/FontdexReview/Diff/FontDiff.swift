import FontdexIndex
import FontdexSupport
import Foundation

/// What has changed between two versions of some fonts, and whether it would break an app.
public struct FontDiff: Hashable, Sendable {
  /// What a change is about. Later releases may add more.
  public struct Kind: RawRepresentable, Hashable, Codable, Sendable {
    /// The kind's name.
    public let rawValue: String

    /// Takes any name.
    public init(rawValue: String) { self.rawValue = rawValue }

    /// A font is new.
    public static var added: Kind { Kind(rawValue: "added") }
    /// A font is gone.
    public static var removed: Kind { Kind(rawValue: "removed") }
    /// One of its names has changed.
    public static var renamed: Kind { Kind(rawValue: "renamed") }
    /// It has lost or gained characters, and so perhaps languages.
    public static var characters: Kind { Kind(rawValue: "characters") }
    /// It has lost or gained OpenType features.
    public static var features: Kind { Kind(rawValue: "features") }
    /// Its variation axes have changed.
    public static var axes: Kind { Kind(rawValue: "axes") }
    /// Its vertical measurements have changed.
    public static var metrics: Kind { Kind(rawValue: "metrics") }
    /// Its characters take up other widths.
    public static var advances: Kind { Kind(rawValue: "advances") }
    /// Some of its glyphs are drawn differently.
    public static var outlines: Kind { Kind(rawValue: "outlines") }
    /// Its kerning, or its other rules for choosing and placing glyphs, have changed.
    public static var layout: Kind { Kind(rawValue: "layout") }
    /// Its weight, width, slant, traits or category have changed.
    public static var classification: Kind { Kind(rawValue: "classification") }
    /// Its licence or embedding rights have changed.
    public static var license: Kind { Kind(rawValue: "license") }
  }

  /// One difference.
  public struct Change: Hashable, Sendable {
    /// What it is about.
    public let kind: Kind
    /// Whether an app that uses the old font will look or behave differently.
    public let isBreaking: Bool
    /// The old font's name, or an added font's.
    public let postScriptName: String
    /// What has changed and what that does, for people.
    public let message: String
    /// What the old font had, as text.
    public let old: String?
    /// What the new font has, as text.
    public let new: String?
  }

  /// The changes, font by font, and then the added fonts.
  public private(set) var changes: [Change] = []
  /// The number of fonts that are on both sides.
  public let pairCount: Int
  /// What could not be compared, and what changed without being a change to a font.
  public private(set) var notes: [String] = []
  /// The files that couldn't be read, whose fonts count as absent.
  public private(set) var skipped: [ScanProblem] = []
  /// Whether an old file that may be a sound font couldn't be read, so that its loss would go unseen.
  public let isIncomplete: Bool

  /// Compares two font files, folders or indexes. Of an index, only what it holds is compared.
  public init(from old: URL, to new: URL) throws {
    try self.init(oldPath: try old.filePath(), newPath: try new.filePath())
  }

  package init(oldPath: String, newPath: String) throws {
    let old = try DiffSide(path: oldPath)
    let new = try DiffSide(path: newPath)
    let pairing = FontPairing(old, new)
    pairCount = pairing.pairs.count
    skipped = old.skipped + new.skipped
    isIncomplete = old.skipped.contains { $0.kind != .damaged && $0.kind != .notAFont }

    // Fonts of the same two files are compared together, so that each file is opened once.
    let groups = pairing.pairs.groups { [old.fonts[$0.old].path, new.fonts[$0.new].path] }
    let comparisons = try Workers().map(groups.count) {
      try FileComparison(of: groups[$0], old, new)
    }
    let found =
      comparisons.flatMap(\.changes)
      + pairing.removed.map { ($0, Self.removal(of: old.fonts[$0], pairing: pairing)) }
    changes =
      found.ordered { $0.0 < $1.0 }.map(\.1)
      + pairing.added.map { Self.addition(of: new.fonts[$0], pairing: pairing) }

    let pairs = pairing.pairs.map { (old: old.fonts[$0.old], new: new.fonts[$0.new]) }
    if old.isIndex || new.isIndex {
      notes.append(
        "an index holds no advances, outlines or kerning, and only the line metrics that are in force; to compare the rest, name the files"
      )
    }
    if case let count = old.unopenedArchives + new.unopenedArchives, count > 0 {
      notes.append("the fonts in \(counted(count, "zip archive")) among the files weren't compared")
    }
    if let unknown = comparisons.flatMap(\.unmeasured).nonEmpty {
      notes.append(
        "the advances or outlines of \(unknown.sortedDistinctBytewise.listed()) couldn't be compared"
      )
    }
    if let versions = pairs.filter({ $0.old.version != $0.new.version }).nonEmpty {
      let steps = versions.map {
        "\(FontVersion($0.old.version).number) to \(FontVersion($0.new.version).number)"
      }.sortedDistinctBytewise
      notes.append(
        "\(counted(versions.count, "font")) went from version \(steps.listed(atMost: 3))")
    }
    let moves = pairs.filter { $0.old.fileName != $0.new.fileName }.map {
      "\($0.old.fileName) is now \($0.new.fileName)"
    }
    if !moves.isEmpty, !old.isFile || !new.isFile {
      notes.append(
        "\(moves.sortedDistinctBytewise.listed(atMost: 3)); UIAppFonts and CSS name files, so update them"
      )
    }
  }

  private static func removal(of font: FontDescriptor, pairing: FontPairing) -> Change {
    let containers = pairing.newContainers[font.postScriptName] ?? []
    let remains = containers.contains(font.container)
    let message =
      remains
      ? "its copy in \(font.fileName) is gone, and another remains"
      : containers.isEmpty
        ? "\(font.fullName) is gone; text that asks for it will get another font"
        : "its \(font.container.format.displayName) file, \(font.fileName), is gone; what loads that format will get another font"
    return Change(
      kind: .removed, isBreaking: !remains, postScriptName: font.postScriptName, message: message,
      old: font.path, new: nil)
  }

  private static func addition(of font: FontDescriptor, pairing: FontPairing) -> Change {
    let subject = pairing.oldNames.contains(font.postScriptName) ? "another copy" : font.fullName
    return Change(
      kind: .added, isBreaking: false, postScriptName: font.postScriptName,
      message: "\(subject) is new, in \(font.fileName)", old: nil, new: font.path)
  }
}

extension FontDiff.Change: Encodable {
  private enum CodingKeys: CodingKey { case kind, breaking, postScriptName, message, old, new }

  /// Writes the keys of the command's JSON, with `null` for a side that has nothing.
  public func encode(to encoder: any Encoder) throws {
    var values = encoder.container(keyedBy: CodingKeys.self)
    try values.encode(kind, forKey: .kind)
    try values.encode(isBreaking, forKey: .breaking)
    try values.encode(postScriptName, forKey: .postScriptName)
    try values.encode(message, forKey: .message)
    try values.encode(old, forKey: .old)
    try values.encode(new, forKey: .new)
  }
}
