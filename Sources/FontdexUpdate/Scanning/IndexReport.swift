import FontdexModel
import FontdexOpenType
import FontdexReading
import FontdexStorage
import FontdexSupport
import Foundation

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
  /// How many zip archives lie in the folders, or in a zip that was named. They may hold fonts, but are never opened.
  public internal(set) var unopenedArchives: Int = 0
  /// Remembered folders that were out of reach, and repairs to the index.
  public package(set) var warnings: [ScanProblem]

  package init(skipped: [ScanProblem] = [], warnings: [ScanProblem] = []) {
    self.skipped = skipped
    self.warnings = warnings
  }

  /// Without what some earlier scans of the same folders have said.
  package func without(_ earlier: [IndexReport]) -> IndexReport {
    guard !earlier.isEmpty else { return self }
    let known = Set(earlier.flatMap(\.skipped))
    var news = self
    news.skipped.removeAll(where: known.contains)
    news.unopenedArchives = 0
    return news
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

  package init(
    _ kind: Kind = .unreadable, path: String, reason: String, remedy: FontdexError.Remedy? = nil
  ) {
    self.kind = kind
    self.path = path
    self.reason = reason
    self.remedy = remedy
  }

  package init(_ error: any Error, path: String) {
    let known = error as? FontdexError
    let kinds: [FontdexError.Kind?: Kind] = [.invalidFont: .damaged, .overLimit: .overLimit]
    self.init(
      kinds[known?.kind] ?? .unreadable, path: path,
      reason: known?.reason ?? error.localizedDescription)
  }

  init(_ error: ParseError, path: String) {
    let kind: Kind =
      switch error {
      case .notAFont: Self.hasUnsupportedName(path) ? .unsupportedFormat : .notAFont
      case .truncated, .damaged, .undecodable: .damaged
      case .overLimit: .overLimit
      case .unreadable: .unreadable
      }
    self.init(kind, path: path, reason: error.reason(forFileAt: path))
  }

  /// `nil` for a file that wasn't reported. Before version 2.0.0 an index kept no kind.
  package init?(_ file: OtherFile, path: String) {
    guard let reason = file.reason else { return nil }
    let usual: Kind = Self.hasUnsupportedName(path) ? .unsupportedFormat : .damaged
    self.init(file.kind.map(Kind.init(rawValue:)) ?? usual, path: path, reason: reason)
  }

  static func notDownloaded(_ path: String) -> ScanProblem {
    ScanProblem(
      .notDownloaded, path: path, reason: "its contents are in the cloud, not on the disk")
  }

  private static func hasUnsupportedName(_ path: String) -> Bool {
    ContainerFormat.unsupportedKinds[FilePath.fileExtension(of: path)] != nil
  }

  private enum CodingKeys: CodingKey { case kind, path, reason }
}
