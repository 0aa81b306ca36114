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
  /// The absolute path.
  public let path: String
  /// The cause, for people.
  public let reason: String
  /// What would put it right, where that is known.
  public let remedy: FontdexError.Remedy?
  /// Whether the file gave fonts before this scan.
  package internal(set) var hadFonts: Bool = false

  package init(path: String, reason: String, remedy: FontdexError.Remedy? = nil) {
    self.path = path
    self.reason = reason
    self.remedy = remedy
  }

  /// Whether the file is a font of a kind that isn't read, and so has nothing the matter with it.
  package var isUnsupportedKind: Bool { reason.hasSuffix(ContainerFormat.unsupportedEnding) }

  static var notDownloaded: String { "its contents are in the cloud, not on the disk" }

  package var isInCloud: Bool { reason.hasSuffix(Self.notDownloaded) }

  private enum CodingKeys: CodingKey { case path, reason }
}
