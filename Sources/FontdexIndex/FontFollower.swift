import FontdexStorage
import FontdexSupport
import Foundation

/// Gives a program that runs for long an index that is up to date, and keeps its cache while nothing changes.
///
/// ```swift
/// var follower = FontFollower(FontLibrary())
/// let runs = try follower.index().match(["Inter"])
/// ```
///
/// On Linux the system reports changes, so a call costs far less than `FontLibrary.index()`. What another
/// machine changes on a network share shows within two seconds.
public struct FontFollower: Sendable {
  /// `nil` for an index file that is taken as it stands.
  var library: FontLibrary?
  var secondsBetweenChecks: Double = 2
  private let path: String
  private var known: FontIndex?
  private var indexStamp: Stamp = .missing
  private var watch: ChangeWatch?
  private var checked: Date = .distantPast

  /// Follows a library's folders and fonts.
  public init(_ library: FontLibrary) {
    self.library = library
    path = library.path
  }

  /// Follows an index file that another program updates.
  public init(indexAt url: URL) throws { path = try url.filePath() }

  /// Whether the system has reported a change, or it is time to look for one.
  var hasNews: Bool {
    watch?.hasEvents == true || -checked.timeIntervalSinceNow > secondsBetweenChecks
  }

  /// The index as it is now.
  public mutating func index() throws -> FontIndex {
    let stamp = Stamp(FileStatus(path: path))
    let isQuiet = library == nil || watch?.isQuiet == true
    if let known, stamp == indexStamp, isQuiet, library == nil || !hasNews { return known }
    // The watch starts before the comparison, so that no change falls between them.
    if !isQuiet { watch = try known?.watch() }
    let current = try library?.index() ?? FontIndex(path: path)
    (indexStamp, checked) = (stamp, Date())
    if let known, current.hasSameBytes(as: known) { return known }
    // The new index may have other folders to watch.
    (known, watch, checked) = (current, nil, .distantPast)
    return current
  }
}

extension FontIndex {
  fileprivate func watch() throws -> ChangeWatch? {
    guard !isRelative else { return nil }
    return try read { snapshot in
      let fonts = try FileTable(of: snapshot)
      return ChangeWatch(
        roots: try snapshot.roots(), folders: try snapshot.folders().map(\.path),
        files: (0..<fonts.count).map(fonts.path(of:)) + (try snapshot.otherFiles().map(\.path)))
    }
  }
}
