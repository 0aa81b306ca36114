import Fontdex

/// One thing that `check` has to say.
package struct Finding: Encodable, Hashable {
  package enum Severity: String, Encodable { case error, warning, note }

  /// The kind of a finding. The raw values are part of the JSON output.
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
    file = location.file
    line = location.line
    column = location.column
    severity = code.severity
    self.code = code
    self.message = message
    self.suggestion = suggestion
  }

  init(unreadable problem: ScanProblem) {
    self.init(
      .unreadableFile, at: SourceLocation(file: problem.path), "not checked: \(problem.reason)")
  }

  /// Orders findings by file, line, column and then message.
  func precedes(_ other: Finding) -> Bool {
    if file != other.file { return file < other.file }
    if line != other.line { return line < other.line }
    if column != other.column { return column < other.column }
    return message < other.message
  }
}
