import FontdexFormats

/// A text to put in place of another.
package struct Correction: Hashable {
  package let location: SourceLocation
  let old: String
  let new: String
  /// Whether the text is a literal, which the code may use for other things too.
  var isInCode: Bool = false
}

/// One place at which a rule objects. Those with the same rule and message are one finding.
struct Objection {
  /// How to word the objection where its cause has befallen several fonts: their names, between two texts.
  struct Joint {
    let subject: String
    let before: String
    let after: String
  }

  let rule: Rule
  let location: SourceLocation
  var message: String
  var joint: Joint?
  var suggestion: String?
  /// Set only where it can mean no other font.
  var correction: Correction?
  /// Where the rule is unsure, its severity is capped at this.
  var ceiling: Severity = .error

  init(
    _ rule: Rule, at location: SourceLocation, _ message: String, atMost ceiling: Severity = .error
  ) {
    self.rule = rule
    self.location = location
    self.message = message
    self.ceiling = ceiling
  }
}

/// One thing that `check` has to say, with every place at which it shows.
public struct Finding: Encodable, Hashable, Sendable {
  /// The path of the file that it is about.
  public private(set) var file: String
  /// The line, counting from 1.
  public let line: Int
  /// The column in UTF-8 bytes, counting from 1.
  public let column: Int
  /// How much it matters.
  public let severity: Severity
  /// The rule's name, such as `nearMiss`.
  public let code: String
  /// What is wrong, for people.
  public let message: String
  /// The text to put in place of the name.
  public let suggestion: String?
  /// The number of its places, this one included.
  public let count: Int
  package private(set) var otherPlaces: [SourceLocation]

  var location: SourceLocation { SourceLocation(file: file, line: line, column: column) }

  init(_ first: Objection, severity: Severity, otherPlaces: [SourceLocation]) {
    file = first.location.file
    line = first.location.line
    column = first.location.column
    self.severity = severity
    code = first.rule.code
    message = first.message
    suggestion = first.suggestion
    count = otherPlaces.count + 1
    self.otherPlaces = otherPlaces
  }

  /// A finding about whole files, of which there must be at least one.
  package init(_ rule: Rule, in paths: [String], severity: Severity, message: String) {
    let places = paths.map { SourceLocation(file: $0) }
    self.init(
      Objection(rule, at: places[0], message), severity: severity,
      otherPlaces: Array(places.dropFirst()))
  }

  package func withPaths(_ change: (String) -> String) -> Finding {
    var finding = self
    finding.file = change(file)
    for index in otherPlaces.indices {
      finding.otherPlaces[index].file = change(otherPlaces[index].file)
    }
    return finding
  }
}
