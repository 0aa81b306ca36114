/// One thing that `check` has to say.
package struct Finding: Encodable, Hashable {
  package enum Severity: String, Encodable { case error, warning, note }

  /// The raw values are part of the JSON output.
  package enum Code: String, Encodable {
    case fileName, nearMiss, missingFile, fileCase, notRegistered, duplicateName, unsupportedFormat
    case unreadableFont, unknownName, restrictedEmbedding, missingCharacters, unreadableFile,
      derivedName

    var severity: Severity {
      switch self {
      case .derivedName: .note
      case .unknownName, .restrictedEmbedding, .missingCharacters, .unreadableFile: .warning
      default: .error
      }
    }
  }

  package var file: String
  package let line: Int
  package let column: Int
  package let severity: Severity
  package let code: Code
  package let message: String
  /// The text to put in place of the name.
  package let suggestion: String?

  init(_ code: Code, at location: SourceLocation, _ message: String, suggestion: String? = nil) {
    (file, line, column) = (location.file, location.line, location.column)
    severity = code.severity
    self.code = code
    self.message = message
    self.suggestion = suggestion
  }

  init(unreadable path: String, _ reason: String) {
    self.init(.unreadableFile, at: SourceLocation(file: path), "not checked: \(reason)")
  }
}

/// A font's or file's name, where it stands in a source file.
struct NameUse: Hashable {
  let name: String
  let location: SourceLocation
  /// False where the call may have nothing to do with fonts, so that an unknown name is no finding.
  var isCertain: Bool = true
}
