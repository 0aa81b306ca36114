import FontdexOpenType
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
    /// The input is past a stated limit.
    public static var overLimit: Kind { Kind(rawValue: "overLimit") }
    /// A file is not a fontdex index.
    public static var notAnIndex: Kind { Kind(rawValue: "notAnIndex") }
    /// An index is truncated or damaged; rebuild it.
    public static var damagedIndex: Kind { Kind(rawValue: "damagedIndex") }
    /// An index has a format that only a later release reads.
    public static var newerIndex: Kind { Kind(rawValue: "newerIndex") }
    /// A value that was passed in makes no sense.
    public static var invalidArgument: Kind { Kind(rawValue: "invalidArgument") }
  }

  /// The sort of failure.
  public let kind: Kind
  /// The file concerned, if there is one.
  public let path: String?
  /// The cause, for people.
  public let reason: String

  /// The path and the reason.
  public var description: String { path.map { "\($0): \(reason)" } ?? reason }
  /// The path and the reason.
  public var errorDescription: String? { description }

  package init(_ kind: Kind, path: String? = nil, _ reason: String) {
    self.kind = kind
    self.path = path
    self.reason = reason
  }

  init(_ error: ParseError, path: String) {
    switch error {
    case .overLimit: self.init(.overLimit, path: path, error.reason)
    case .unreadable: self.init(.unreadable, path: path, error.reason)
    default: self.init(.invalidFont, path: path, error.reason)
    }
  }

  init(reading path: String, _ error: SystemError) {
    self.init(error.isAbsence ? .notFound : .unreadable, path: path, error.reason)
  }

  init(writing path: String, _ error: SystemError) {
    self.init(.unwritable, path: path, "can't be written: \(error.reason)")
  }
}
