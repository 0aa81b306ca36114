import FontdexSupport
import Foundation

/// What went wrong, and with which file.
public struct FontdexError: Error, Hashable, Sendable, CustomStringConvertible, LocalizedError {
  /// The sort of failure. Later releases may add more.
  public struct Kind: RawRepresentable, Hashable, Sendable {
    /// The kind's name.
    public let rawValue: String

    /// Takes any name.
    public init(rawValue: String) { self.rawValue = rawValue }

    /// A file or folder doesn't exist.
    public static var notFound: Kind { Kind(rawValue: "notFound") }
    /// The system refused to read a file.
    public static var unreadable: Kind { Kind(rawValue: "unreadable") }
    /// The system refused to write a file.
    public static var unwritable: Kind { Kind(rawValue: "unwritable") }
    /// A file is not a font, or is a damaged one.
    public static var invalidFont: Kind { Kind(rawValue: "invalidFont") }
    /// A sound font has something that fontdex can't write, or its licence bits forbid that.
    public static var unsuitableFont: Kind { Kind(rawValue: "unsuitableFont") }
    /// The input is past a stated limit.
    public static var overLimit: Kind { Kind(rawValue: "overLimit") }
    /// A file is not a fontdex index.
    public static var notAnIndex: Kind { Kind(rawValue: "notAnIndex") }
    /// An index is truncated or damaged; rebuild it.
    public static var damagedIndex: Kind { Kind(rawValue: "damagedIndex") }
    /// An index has a format that only a later release reads.
    public static var newerIndex: Kind { Kind(rawValue: "newerIndex") }
    /// An earlier release wrote the index, without a key that the answer depends on.
    public static var olderIndex: Kind { Kind(rawValue: "olderIndex") }
    /// A font's file has changed since its descriptor was made.
    public static var changedFile: Kind { Kind(rawValue: "changedFile") }
    /// A file is not a document of a known kind, or is a damaged or an encrypted one.
    public static var invalidDocument: Kind { Kind(rawValue: "invalidDocument") }
    /// A value that was passed in makes no sense.
    public static var invalidArgument: Kind { Kind(rawValue: "invalidArgument") }
  }

  /// What would put a failure right. Each program words it for its own users. Later releases may
  /// add more.
  public struct Remedy: RawRepresentable, Hashable, Sendable {
    /// The remedy's name.
    public let rawValue: String

    /// Takes any name.
    public init(rawValue: String) { self.rawValue = rawValue }

    /// Create the index, by updating it with some folders.
    public static var createIndex: Remedy { Remedy(rawValue: "createIndex") }
    /// Update the index, so that its fonts are read again.
    public static var refreshIndex: Remedy { Remedy(rawValue: "refreshIndex") }
    /// Update the index with `ScanOptions.rebuilds`.
    public static var rebuildIndex: Remedy { Remedy(rawValue: "rebuildIndex") }
    /// Rebuild the index, and add its folders again.
    public static var addFoldersAgain: Remedy { Remedy(rawValue: "addFoldersAgain") }
    /// Bring the folder back, or have the index forget it.
    public static var restoreOrForget: Remedy { Remedy(rawValue: "restoreOrForget") }
    /// Use a later release of fontdex, or another file.
    public static var upgrade: Remedy { Remedy(rawValue: "upgrade") }
    /// Get the permission of the font's owner, and say that you have it.
    public static var getPermission: Remedy { Remedy(rawValue: "getPermission") }
    /// Use another file.
    public static var chooseAnotherFile: Remedy { Remedy(rawValue: "chooseAnotherFile") }
  }

  /// The sort of failure.
  public let kind: Kind
  /// The file concerned, if there is one.
  public let path: String?
  /// The cause, for people.
  public let reason: String
  /// What would put it right, where that is known.
  public let remedy: Remedy?

  /// The path and the reason.
  public var description: String { path.map { "\($0): \(reason)" } ?? reason }
  /// The path and the reason.
  public var errorDescription: String? { description }

  package init(_ kind: Kind, path: String? = nil, _ reason: String, remedy: Remedy? = nil) {
    self.kind = kind
    self.path = path
    self.reason = reason
    self.remedy = remedy
  }

  package init(reading path: String, _ error: SystemError) {
    // A name that wasn't UTF-8 reaches us with U+FFFD in it, and then names nothing.
    let isMangled = error.isAbsence && path.unicodeScalars.contains("\u{FFFD}")
    self.init(
      error.isAbsence ? .notFound : .unreadable, path: path,
      isMangled ? "its name, or that of a folder above it, isn't UTF-8; rename it" : error.reason)
  }

  package init(writing path: String, _ error: WriteError) {
    self.init(.unwritable, path: path, "can't be written: \(error.reason)")
  }
}
