import FontdexIndex
import FontdexSupport

/// The faults in some fonts' metadata that make other programs pick the wrong face.
public struct FontAudit: Hashable, Sendable {
  /// How much a finding matters.
  public enum Severity: String, Codable, Sendable {
    /// A face can't be reached, or text is invisible.
    case error
    /// Some programs will choose or lay out a face wrongly.
    case warning
  }

  /// What a finding is about. Later releases may add more.
  public struct Code: RawRepresentable, Hashable, Codable, Sendable {
    /// The code's name.
    public let rawValue: String

    /// Takes any name.
    public init(rawValue: String) { self.rawValue = rawValue }

    /// A file is damaged, or over a limit.
    public static var damaged: Code { Code(rawValue: "damaged") }
    /// A file may be sound, but is gone, closed to you, or packed in a way that fontdex can't unpack.
    public static var unreadable: Code { Code(rawValue: "unreadable") }
    /// Different faces go by the same names.
    public static var styleClash: Code { Code(rawValue: "styleClash") }
    /// The bold and italic flags contradict the names, or each other.
    public static var styleBits: Code { Code(rawValue: "styleBits") }
    /// The declared weight contradicts the style's name.
    public static var weightMismatch: Code { Code(rawValue: "weightMismatch") }
    /// The declared width is the normal one, though the names say otherwise.
    public static var widthMismatch: Code { Code(rawValue: "widthMismatch") }
    /// Line height depends on the face or on the system.
    public static var lineMetrics: Code { Code(rawValue: "lineMetrics") }
    /// Letters are mapped to glyphs that draw nothing.
    public static var blankLetters: Code { Code(rawValue: "blankLetters") }
    /// The fixed-pitch flag contradicts the advances.
    public static var monospaceFlag: Code { Code(rawValue: "monospaceFlag") }
    /// A name is missing or malformed.
    public static var invalidName: Code { Code(rawValue: "invalidName") }
    /// A family's files are of different versions.
    public static var mixedVersions: Code { Code(rawValue: "mixedVersions") }
  }

  /// One fault of one family.
  public struct Finding: Hashable, Codable, Sendable {
    /// How much it matters.
    public let severity: Severity
    /// What it is about.
    public let code: Code
    /// The family; empty for a file that can't be read.
    public let family: String
    /// The files concerned.
    public let paths: [String]
    /// What is wrong, and the value that would be right.
    public let message: String
  }

  /// The files that can't be read, and then the families' faults, in the order of a listing.
  public let findings: [Finding]
  /// The number of families that were looked at.
  public let familyCount: Int

  /// Reads the files of the fonts that a query accepts. Files that gave no font have nothing to
  /// filter by, so they are reported only if the query asks for no more than a path.
  public init(of index: FontIndex, matching query: FontQuery = FontQuery()) throws {
    var anyFile = query
    anyFile.path = nil
    var problems =
      anyFile != FontQuery()
      ? []
      : try index.skippedFiles().filter { problem in
        problem.kind != .unsupportedFormat
          && (query.path.map { FoldedPath(problem.path).contains(FoldedPath($0)) } ?? true)
      }
    let families = try index.familyResults(matching: query)
    let namesakes = try Self.facesThatShareNamesAcrossFamilies(in: index, matching: query)
    var faults: [Finding] = []
    // A few families are in memory at a time, however many there are.
    try Workers.forEachPart(of: families.count, size: families.count / 256 + 1) { part in
      var found: (faults: [Finding], problems: [ScanProblem]) = ([], [])
      try families.picking(Array(part)).forEachFamily { family in
        // Other programs go by the declared names, so a family that has joined this one is judged apart.
        let isPlain = family.faces.allSatisfy { $0.family == family.name }
        for own in isPlain ? [family] : FontFamily.grouping(family.faces) {
          let (faces, problems) = try AuditedFace.reading(own.faces, of: index)
          found.faults += FamilyAudit(family: own.name, faces: faces, namesakes: namesakes).findings
          found.problems += problems
        }
      }
      return found
    } use: { found in
      faults += found.faults
      problems += found.problems
    }
    let damage = problems.distinct(by: \.path).ordered { $0.path < $1.path }.map {
      Finding(
        severity: .error, code: $0.kind == .unreadable ? .unreadable : .damaged, family: "",
        paths: [$0.path],
        message: "\(FilePath.name(of: $0.path)) can't be used: \($0.reason)")
    }
    familyCount = families.count
    findings = damage + faults
  }

  /// By PostScript name. This is all that one family's audit needs to know of the others.
  private static func facesThatShareNamesAcrossFamilies(
    in index: FontIndex, matching query: FontQuery
  )
    throws -> [String: [AuditedFace]]
  {
    let results = try index.results(matching: query)
    var names: [UInt64?] = []
    var owners: [UInt64: UInt32] = [:]
    var shared: Set<UInt64> = []
    try Workers.forEachPart(of: results.count, size: 1024) { part in
      var hashes: [(name: UInt64, family: UInt32)?] = []
      try results.forEachFont(at: part, needsOnlyHeadlines: true) { font in
        hashes.append(
          font.instanceIndex == nil
            ? (ContentHash.of(font.postScriptName), FoldedName.hash(of: font.family)) : nil)
      }
      return hashes
    } use: { hashes in
      names += hashes.map { $0?.name }
      for case (let name, let family)? in hashes
      where owners.updateValue(family, forKey: name) ?? family != family {
        shared.insert(name)
      }
    }
    let sharing = results.picking(names.indices.filter { names[$0].map(shared.contains) == true })
    let faces = try AuditedFace.reading(try sharing.fonts(at: sharing.indices), of: index).faces
    return Dictionary(grouping: faces, by: \.font.postScriptName)
  }
}
