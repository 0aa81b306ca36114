import FontdexFormats
import FontdexSupport
import Foundation

/// The forms in which tools take findings. The raw values are what the user types.
package enum Reporter: String, CaseIterable {
  case xcode, github, sarif

  package func lines(for findings: [Finding], rules: [Rule] = Rule.all, version: String) throws
    -> [String]
  {
    switch self {
    case .xcode:
      return findings.map {
        "\($0.file):\($0.line):\($0.column): \($0.severity.rawValue): \($0.messageWithPlaces) [\($0.code)]"
      }
    case .github: return findings.map(Self.workflowCommand(for:))
    case .sarif:
      let encoder = JSONEncoder()
      encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
      return [
        String(
          decoding: try encoder.encode(SARIFLog(findings, rules: rules, version: version)),
          as: UTF8.self
        )
        .escapingControlsInJSON
      ]
    }
  }

  /// https://docs.github.com/actions/reference/workflows-and-actions/workflow-commands
  private static func workflowCommand(for finding: Finding) -> String {
    let escapes: [Unicode.Scalar: String] = ["%": "%25", "\r": "%0D", "\n": "%0A"]
    let file = finding.file.escaping { escapes[$0] ?? [":": "%3A", ",": "%2C"][$0] }
    let level = finding.severity == .note ? "notice" : finding.severity.rawValue
    return
      "::\(level) file=\(file),line=\(finding.line),col=\(finding.column),title=fontdex \(finding.code)::"
      + finding.messageWithPlaces.escaping { escapes[$0] }
  }
}

extension Finding {
  fileprivate var messageWithPlaces: String {
    // These messages name their files themselves.
    guard count > 1, code != Rule.unusedFont.code, code != Rule.missingCharacters.code else {
      return message
    }
    let places = otherPlaces.map {
      FilePath.name(of: $0.file) + ($0.line == 1 && $0.column == 1 ? "" : ":\($0.line)")
    }
    return "\(message) (\(count) places; also \(places.listed(atMost: 3)))"
  }
}

/// https://docs.oasis-open.org/sarif/sarif/v2.1.0/sarif-v2.1.0.html
private struct SARIFLog: Encodable {
  struct Text: Encodable {
    let text: String
  }

  struct Location: Encodable {
    struct Physical: Encodable {
      let artifactLocation: [String: String]
      let region: [String: Int]
    }

    let physicalLocation: Physical

    init(_ place: SourceLocation) {
      let allowed = CharacterSet.urlPathAllowed.subtracting(CharacterSet(charactersIn: ":"))
      let path = place.file.addingPercentEncoding(withAllowedCharacters: allowed) ?? ""
      physicalLocation = Physical(
        artifactLocation: ["uri": path.hasPrefix("/") ? "file://" + path : path],
        region: ["startLine": place.line, "startColumn": place.column])
    }
  }

  struct Result: Encodable {
    let ruleId: String
    let level: Severity
    let message: Text
    let locations: [Location]
    let relatedLocations: [Location]
    let occurrenceCount: Int
  }

  struct Descriptor: Encodable {
    let id: String
    let shortDescription: Text
    let fullDescription: Text
    let help: Text
  }

  struct Driver: Encodable {
    let name: String = "fontdex"
    let version: String
    let rules: [Descriptor]
  }

  struct Run: Encodable {
    let tool: [String: Driver]
    let results: [Result]
    let columnKind: String = "utf16CodeUnits"
  }

  let schema: String = "https://json.schemastore.org/sarif-2.1.0.json"
  let version: String = "2.1.0"
  let runs: [Run]

  enum CodingKeys: String, CodingKey {
    case schema = "$schema"
    case version, runs
  }

  init(_ findings: [Finding], rules: [Rule], version: String) {
    var lastFile: TextFile?
    // Findings count columns in bytes, as compilers do, and SARIF has no such unit.
    func location(_ place: SourceLocation) -> Location {
      guard place.column > 1 else { return Location(place) }
      if lastFile?.path != place.file { lastFile = try? TextFile(path: place.file) }
      guard let file = lastFile, let start = file.offset(ofLine: place.line) else {
        return Location(place)
      }
      let before = String(decoding: file.bytes[start...].prefix(place.column - 1), as: UTF8.self)
      return Location(
        SourceLocation(file: place.file, line: place.line, column: before.utf16.count + 1))
    }
    let results = findings.map {
      Result(
        ruleId: $0.code, level: $0.severity, message: Text(text: $0.message),
        locations: [location($0.location)],
        relatedLocations: $0.otherPlaces.prefix(100).map(location), occurrenceCount: $0.count)
    }
    let descriptors = rules.map {
      Descriptor(
        id: $0.code, shortDescription: Text(text: $0.summary),
        fullDescription: Text(text: "\($0.summary). \($0.effect)"), help: Text(text: $0.advice))
    }
    runs = [Run(tool: ["driver": Driver(version: version, rules: descriptors)], results: results)]
  }
}
