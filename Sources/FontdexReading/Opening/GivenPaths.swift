import FontdexModel
import FontdexSupport
import Foundation

extension String {
  /// This path from the root.
  package func absolutePath() throws -> String {
    guard let path = FilePath.absolute(self) else {
      throw FontdexError(
        .notFound, path: self,
        "the path starts from the working folder, which is gone or closed to you")
    }
    return path
  }
}

extension URL {
  /// The path of a file URL. Any other URL is an error.
  package func filePath() throws -> String {
    guard isFileURL else {
      throw FontdexError(.invalidArgument, path: absoluteString, "not a file URL")
    }
    return path
  }
}
