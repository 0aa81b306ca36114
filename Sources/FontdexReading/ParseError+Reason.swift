import FontdexModel
import FontdexOpenType
import FontdexSupport

extension FontdexError {
  package init(_ error: ParseError, path: String) {
    switch error {
    case .overLimit: self.init(.overLimit, path: path, error.reason)
    case .unreadable: self.init(.unreadable, path: path, error.reason)
    default: self.init(.invalidFont, path: path, error.reason(forFileAt: path))
    }
  }
}

extension ParseError {
  /// The reason, which a file's name can make more exact if its bytes are no font that we read.
  package func reason(forFileAt path: String) -> String {
    guard self == .notAFont else { return reason }
    let suffix = FilePath.fileExtension(of: path)
    if suffix == "zip" { return "a zip archive; unpack it first" }
    return ContainerFormat.unsupportedKinds[suffix].map { $0 + ContainerFormat.unsupportedEnding }
      ?? reason
  }
}
