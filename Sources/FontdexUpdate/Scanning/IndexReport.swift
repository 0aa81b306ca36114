import FontdexModel

/// What a scan did. The four change counts count font files.
public struct IndexReport: Hashable, Encodable, Sendable {
  /// The font files now in the index.
  public internal(set) var files: Int = 0
  /// The faces and named instances now in the index.
  public internal(set) var fonts: Int = 0
  /// Files that the index didn't have.
  public internal(set) var added: Int = 0
  /// Files that it had, and that were read again.
  public internal(set) var changed: Int = 0
  /// Files that it no longer has.
  public internal(set) var removed: Int = 0
  /// Files whose records were kept without reading them.
  public internal(set) var unchanged: Int = 0
  /// Fonts and folders that could not be read.
  public internal(set) var skipped: [ScanProblem]
  /// How many zip archives lie in the folders. They may hold fonts, but are never opened.
  public internal(set) var unopenedArchives: Int = 0
  /// Remembered folders that were out of reach, and repairs to the index.
  public package(set) var warnings: [ScanProblem]

  package init(skipped: [ScanProblem] = [], warnings: [ScanProblem] = []) {
    self.skipped = skipped
    self.warnings = warnings
  }
}

/// A file or folder, and what is the matter with it.
public struct ScanProblem: Hashable, Encodable, Sendable {
  /// The sort of problem. Later releases may add more.
  public struct Kind: RawRepresentable, Hashable, Encodable, Sendable {
    /// The kind's name.
    public let rawValue: String

    /// Takes any name.
    public init(rawValue: String) { self.rawValue = rawValue }

    /// The file is named like a font, but isn't one.
    public static var notAFont: Kind { Kind(rawValue: "notAFont") }
    /// It is a font of a format that isn't read, such as Type 1.
    public static var unsupportedFormat: Kind { Kind(rawValue: "unsupportedFormat") }
    /// It is damaged, or one of its faces is.
    public static var damaged: Kind { Kind(rawValue: "damaged") }
    /// It is past a stated limit.
    public static var overLimit: Kind { Kind(rawValue: "overLimit") }
    /// Its contents are in the cloud.
    public static var notDownloaded: Kind { Kind(rawValue: "notDownloaded") }
    /// It is gone, or the system refused to read it.
    public static var unreadable: Kind { Kind(rawValue: "unreadable") }
    /// A remembered folder is missing or empty, as on an unplugged disk.
    public static var outOfReach: Kind { Kind(rawValue: "outOfReach") }
    /// The index itself was repaired, or couldn't be written.
    public static var index: Kind { Kind(rawValue: "index") }
  }

  /// The sort of problem.
  public let kind: Kind
  /// The absolute path.
  public let path: String
  /// The cause, for people.
  public let reason: String
  /// What would put it right, where that is known.
  public let remedy: FontdexError.Remedy?
  /// Whether the file gave fonts before this scan.
  package internal(set) var hadFonts: Bool = false

  /// An index keeps only the reason of a skipped file, so without a kind that tells it.
  package init(
    _ kind: Kind? = nil, path: String, reason: String, remedy: FontdexError.Remedy? = nil
  ) {
    self.kind = kind ?? Self.kind(ofSkippedFile: reason)
    self.path = path
    self.reason = reason
    self.remedy = remedy
  }

  static var notDownloaded: String { "its contents are in the cloud, not on the disk" }

  private static func kind(ofSkippedFile reason: String) -> Kind {
    if reason.hasSuffix(ContainerFormat.unsupportedEnding) { return .unsupportedFormat }
    if reason.hasSuffix(notDownloaded) { return .notDownloaded }
    let beginnings: [(String, Kind)] = [
      ("damaged", .damaged), ("face ", .damaged), ("over the limit", .overLimit),
      ("not an OpenType", .notAFont), ("a zip", .notAFont),
    ]
    return beginnings.first { reason.hasPrefix($0.0) }?.1 ?? .unreadable
  }

  private enum CodingKeys: CodingKey { case kind, path, reason }
}
