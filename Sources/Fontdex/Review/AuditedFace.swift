import FontdexSupport

/// A face, with what its file declares. It is a class because each rule passes it around.
final class AuditedFace: Sendable {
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

  /// Reads the faces of some fonts, the lightest first, and says which files can't be read.
  static func reading(_ fonts: [FontDescriptor], of index: FontIndex) throws
    -> (faces: [AuditedFace], problems: [ScanProblem])
  {
    var faces: [AuditedFace] = []
    var problems: [ScanProblem] = []
    for own in fonts.groups(by: { ContentHash.of($0.path) }) {
      do {
        let file = try OpenFont(path: own[0].path)
        let firsts =
          own.count == 1
          ? own
          : own.groups(by: \.faceIndex).compactMap { face in
            face.min { $0.instanceIndex ?? -1 < $1.instanceIndex ?? -1 }
          }
        faces += try firsts.map {
          try AuditedFace(
            $0, in: file, covering: $0.blankLetterCount > 0 ? index.coverage(of: $0) : nil)
        }
      } catch let error as FontdexError {
        problems.append(ScanProblem(path: own[0].path, reason: error.reason))
      }
    }
    faces.sort {
      ($0.font.weight, $0.font.path, $0.font.faceIndex) < (
        $1.font.weight, $1.font.path, $1.font.faceIndex
      )
    }
    return (faces, problems)
  }
}
