import FontdexModel
import FontdexOpenType
import FontdexSupport

extension FontdexError {
  package init(_ error: ParseError, path: String) {
    switch error {
    case .overLimit: self.init(.overLimit, path: path, error.reason)
    case .changed: self.init(.changedFile, path: path, error.reason, remedy: .refreshIndex)
    case .unreadable: self.init(.unreadable, path: path, error.reason)
    default: self.init(.invalidFont, path: path, error.reason(forFileAt: path))
    }
  }
}

extension ParseError {
  static var changed: ParseError { .unreadable("the file has changed since it was read") }

  /// The reason, which a file's name can make more exact if its bytes are no font that we read.
  package func reason(forFileAt path: String) -> String {
    guard self == .notAFont else { return reason }
    let suffix = FilePath.fileExtension(of: path)
    if suffix == "zip" { return "a zip archive; unpack it first" }
    return ContainerFormat.unsupportedKinds[suffix].map { "\($0) fonts are not supported" }
      ?? reason
  }
}
