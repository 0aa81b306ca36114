import FontdexIndex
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
      let face = try? font.open()
      let samples = widths == nil ? face?.mappedCharacters()?.sampleLetters : nil
      known = face?.inks(of: samples ?? Array("HINOnoru".unicodeScalars)) ?? []
      return known ?? []
    }
  }

  /// The face's file, and its style where a file holds several.
  var label: String {
    font.container == .collection ? "\(font.style) of \(font.fileName)" : font.fileName
  }

  init(
    _ face: FontFace, instances: [FontDescriptor] = [], covering coverage: CharacterCoverage? = nil
  ) throws {
    let blank = coverage.flatMap { face.mappedCharacters()?.subtracting($0) }
    blankLetters = blank?.sampleLetters.prefix(3).map(Character.init) ?? []
    font = face.descriptor
    self.instances = instances
    declared = try face.declarations()
    let em = max(declared.unitsPerEm ?? 1000, 1)
    let atDefault = font.axes.isEmpty ? face : try face.opening(font, at: font.defaultCoordinates)
    widths = atDefault.advances(of: "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz")?.map {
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
        var last: FontFace?
        for styles in own.count == 1 ? [own] : own.groups(by: \.faceIndex) {
          let font = styles.min { $0.instanceIndex ?? -1 < $1.instanceIndex ?? -1 } ?? styles[0]
          let face = try last?.opening(font) ?? font.open()
          last = face
          faces.append(
            try AuditedFace(
              face, instances: styles.count > 1 ? styles : [],
              covering: font.blankLetterCount > 0 ? index.coverage(of: font) : nil))
        }
      } catch let error as FontdexError {
        problems.append(ScanProblem(error, path: own[0].path))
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

extension AuditedFace {
  /// Copies, other formats and other versions of a face are the same design, and any of them will do.
  func isAnotherDesign(than other: AuditedFace) -> Bool {
    let relation = font.relation(toNamesake: other.font)
    guard relation != .clash, relation != .staticOfVariable else { return relation == .clash }
    if isDrawnOtherwise(than: other) { return true }
    // A new version of a face may be spaced anew.
    let isUpdate =
      font.postScriptName == other.font.postScriptName
      && FoldedName(font.style).matches(other.font.style)
      && FontVersion(font.version) != FontVersion(other.font.version)
    guard !isUpdate, let widths, let others = other.widths else { return false }
    return zip(widths, others).count { abs($0 - $1) > 2 } > 8
  }

  /// Whether most letters have the ink or the slant of another style. Redrawing a face, or removing its
  /// overlaps, changes less.
  private func isDrawnOtherwise(than other: AuditedFace) -> Bool {
    guard font.coordinates == other.font.coordinates,
      widths != nil || font.characterCount == other.font.characterCount
    else { return false }
    let scale =
      Double(max(other.declared.unitsPerEm ?? 1, 1)) / Double(max(declared.unitsPerEm ?? 1, 1))
    var compared = 0
    var differing = 0
    for case (let own?, let others?) in zip(inks, other.inks) {
      let areas = [own.area * scale * scale, others.area].ordered()
      compared += 1
      if areas[1] > 1.18 * areas[0] || abs(own.slant - others.slant) > 0.08 { differing += 1 }
    }
    return 2 * differing > compared
  }

  /// The style that its other names suggest, if that isn't the one that it states.
  var likelyStyle: String? {
    let stem = FilePath.stem(of: font.path)
    if stem.hasPrefix(font.family + " "),
      case let rest = String(stem.dropFirst(font.family.count + 1)),
      StyleWords(rest).otherWordCount == 0, FoldedName(rest) != FoldedName(font.style)
    {
      return rest
    }
    let endings = [font.postScriptName, stem].compactMap {
      $0.split { $0 == "-" || $0 == "_" }.dropFirst().last.map(String.init)
    }
    let stated: Int = (StyleWords(font.style).weight ?? .regular).rawValue
    let declared = font.declaredWeight.flatMap { (weight: Int) -> String? in
      (100...900).contains(weight) && abs(weight - stated) >= 100
        ? StyleWords.weightNames[weight / 100 - 1] : nil
    }
    let named = endings.filter {
      StyleWords($0).otherWordCount == 0 && FoldedName($0) != FoldedName(font.style)
    }
    return named.first
      ?? (endings.count == 2 && endings.allSatisfy(FoldedName(font.style).matches)
        ? nil : declared.map { $0 + (font.slant == .normal ? "" : " Italic") })
  }

  func legacyAdvice(besideItalic: Bool) -> String? {
    let (family, isBold, isItalic) = font.legacyNames(besideItalic: besideItalic)
    let style = StyleWords.legacyStyle(isBold: isBold, isItalic: isItalic)
    guard
      !FoldedName(family).matches(declared.legacyFamily ?? "")
        || !FoldedName(style).matches(declared.legacyStyle ?? "")
    else { return nil }
    return "those of \(label) should be '\(family)' and '\(style)'"
  }

  /// The first set in use that is more than a hundredth of an em from another face's.
  func differingLineMetrics(from usual: AuditedFace, tallest: AuditedFace) -> (
    name: String, own: String, usual: String, model: String
  )? {
    let em = Double(max(declared.unitsPerEm ?? 1, 1))
    let unused = declared.lineMetrics.usesTypographic ? "Windows" : "typographic"
    for (position, set) in declared.lineMetrics.sets.enumerated() where set.name != unused {
      let model = set.name == "Windows" ? tallest : usual
      // A descent with the wrong sign is a fault of its own.
      func meant(_ metrics: LineMetrics) -> LineMetrics.Values? {
        set.name == "Windows" ? metrics.correctedWindows : metrics.sets[position].values
      }
      guard let own = meant(declared.lineMetrics), let values = meant(model.declared.lineMetrics)
      else { continue }
      let scale = em / Double(max(model.declared.unitsPerEm ?? 1, 1))
      let scaled = [values.ascender, values.descender, values.lineGap].map {
        Int((Double($0) * scale).rounded())
      }
      if zip([own.ascender, own.descender, own.lineGap], scaled).contains(where: {
        Double(abs($0 - $1)) > em / 100
      }) {
        return (set.name, own.text, scaled.map(String.init).joined(by: "/"), model.label)
      }
    }
    return nil
  }
}
