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

    /// A file can't be read.
    public static var damaged: Code { Code(rawValue: "damaged") }
    /// Different faces go by the same names.
    public static var styleClash: Code { Code(rawValue: "styleClash") }
    /// The bold and italic flags contradict the names, or each other.
    public static var styleBits: Code { Code(rawValue: "styleBits") }
    /// The declared weight contradicts the style's name.
    public static var weightMismatch: Code { Code(rawValue: "weightMismatch") }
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
    let fonts = try index.fonts(matching: query)
    var seen: Set<FontDescriptor.ID> = []
    let faces = fonts.sorted { $0.instanceIndex ?? -1 < $1.instanceIndex ?? -1 }.filter {
      seen.insert($0.faceID).inserted
    }
    let files = Array(Dictionary(grouping: faces, by: \.path).values)
    let readings = try Workers().map(files.count) { number in
      Result {
        let file = try OpenFont(path: files[number][0].path)
        return try files[number].map {
          try AuditedFace(
            $0, in: file, covering: $0.blankLetterCount > 0 ? index.coverage(of: $0) : nil)
        }
      }
    }

    var anyFile = query
    anyFile.path = nil
    var problems =
      anyFile != FontQuery()
      ? []
      : try index.skippedFiles().filter { problem in
        !problem.isUnsupportedKind
          && query.path.map { FoldedPath(problem.path).contains(FoldedPath($0)) } != false
      }
    var audited: [FoldedName: [AuditedFace]] = [:]
    for (file, reading) in zip(files, readings) {
      do {
        for face in try reading.get() {
          audited[FoldedName(face.font.family), default: []].append(face)
        }
      } catch let error as FontdexError {
        problems.append(ScanProblem(path: file[0].path, reason: error.reason))
      }
    }
    let damage = problems.sorted { $0.path < $1.path }.map {
      Finding(
        severity: .error, code: .damaged, family: "", paths: [$0.path],
        message: "\(FilePath.name(of: $0.path)) can't be used: \($0.reason)")
    }
    let namesakes = Dictionary(grouping: audited.values.joined(), by: \.font.postScriptName)
    let families = FontFamily.grouping(fonts)
    familyCount = families.count
    findings =
      damage
      + families.flatMap { family -> [Finding] in
        let faces = (audited[FoldedName(family.name)] ?? []).sorted(by: AuditedFace.precedes)
        return FamilyAudit(family: family.name, faces: faces, namesakes: namesakes).findings
      }
  }
}

/// A face, with what its file declares.
struct AuditedFace: Sendable {
  let font: FontDescriptor
  let declared: FaceDeclarations
  /// The advances of its ASCII letters, in thousandths of an em. They tell designs apart.
  let widths: [Int]?
  /// The first few letters that it maps to nothing visible.
  let blankLetters: [Character]

  /// The face's file, and its style where a file holds several.
  var label: String {
    font.container == .collection ? "\(font.style) of \(font.fileName)" : font.fileName
  }

  init(_ font: FontDescriptor, in file: OpenFont, covering coverage: CharacterCoverage? = nil)
    throws
  {
    let blank = coverage.flatMap { file.mappedCharacters(of: font)?.subtracting($0) }
    blankLetters =
      blank?.ranges.joined().prefix(3).compactMap { Unicode.Scalar($0).map(Character.init) } ?? []
    self.font = font
    declared = try file.declarations(of: font)
    let em = max(declared.unitsPerEm ?? 1000, 1)
    widths = file.advances(
      ofASCII: "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz", in: font, at: [:])?.map {
        $0 * 1000 / em
      }
  }

  static func precedes(_ left: AuditedFace, _ right: AuditedFace) -> Bool {
    (left.font.weight, left.font.path, left.font.faceIndex) < (
      right.font.weight, right.font.path, right.font.faceIndex
    )
  }
}
