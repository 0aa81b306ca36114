import FontdexOpenType
import FontdexSupport

/// A face, with what its file declares. It is a class because each rule passes it around.
final class AuditedFace: Sendable {
  let font: FontDescriptor
  let declared: FaceDeclarations
  /// The advances of its ASCII letters, in thousandths of an em. They tell designs apart.
  let widths: [Int]?
  /// The first few letters that it maps to nothing visible.
  let blankLetters: [Character]
  /// The named instances of a variable face.
  let instances: [FontDescriptor]
  private let knownInks: Locked<[Ink?]?> = Locked(nil)

  /// The ink of a few letters, which tells designs apart where advances don't. It is read only for a clash.
  var inks: [Ink?] {
    knownInks.withValue { known in
      if let known { return known }
      let file = try? OpenFont(path: font.path)
      let samples = widths == nil ? file?.mappedCharacters(of: font)?.sampleLetters : nil
      known = file?.inks(of: samples ?? Array("HINOnoru".unicodeScalars), in: font) ?? []
      return known ?? []
    }
  }

  /// The face's file, and its style where a file holds several.
  var label: String {
    font.container == .collection ? "\(font.style) of \(font.fileName)" : font.fileName
  }

  init(
    _ font: FontDescriptor, in file: OpenFont, instances: [FontDescriptor] = [],
    covering coverage: CharacterCoverage? = nil
  )
    throws
  {
    let blank = coverage.flatMap { file.mappedCharacters(of: font)?.subtracting($0) }
    blankLetters =
      blank?.sampleLetters.prefix(3).map(Character.init) ?? []
    self.font = font
    self.instances = instances
    declared = try file.declarations(of: font)
    let em = max(declared.unitsPerEm ?? 1000, 1)
    widths = file.advances(
      of: "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz", in: font, at: [:])?.map {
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
        for styles in own.count == 1 ? [own] : own.groups(by: \.faceIndex) {
          let font = styles.min { $0.instanceIndex ?? -1 < $1.instanceIndex ?? -1 } ?? styles[0]
          faces.append(
            try AuditedFace(
              font, in: file, instances: styles.count > 1 ? styles : [],
              covering: font.blankLetterCount > 0 ? index.coverage(of: font) : nil))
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

extension CharacterCoverage {
  fileprivate var sampleLetters: [Unicode.Scalar] {
    Array(
      ranges.joined().lazy.compactMap(Unicode.Scalar.init).filter(\.properties.isAlphabetic).prefix(
        8))
  }
}
