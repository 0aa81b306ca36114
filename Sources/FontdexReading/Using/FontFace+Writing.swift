import FontdexModel
import FontdexOpenType
import FontdexSupport
import Foundation

extension FontFace {
  /// A static TTF or OTF of this face at its coordinates, which any program can install or embed.
  ///
  /// Glyphs keep their numbers. Outlines, metrics, kerning, marks and features are those of the position, and the
  /// names say its style. A font that is static already gives its `standaloneData()`.
  ///
  /// - Throws: `FontdexError` if the font is damaged, or its colours or `VARC` glyphs vary.
  public func staticData() throws -> Data {
    guard let style = try writtenStyle() else { return try standaloneData() }
    return try write { (face, position) throws(ParseError) in
      try FontWriter.staticFont(of: face, at: position, style: style)
    }
  }

  /// A static font with only some glyphs, for embedding in a PDF. It has no layout tables and no colours.
  ///
  /// - Parameters:
  ///   - glyphs: They get the numbers from 1 on, in this order. Glyph 0 stays, and any parts that they need come last.
  ///   - isLicensed: Whether you have the owner's permission, whatever the licence bits say.
  /// - Returns: A TTF, or an OTF with a CID-keyed `CFF` table whose identifiers are the new numbers.
  /// - Throws: `FontdexError` if the font is damaged, has no outlines, or doesn't allow subsetting.
  public func subsetData(glyphs: [Int], isLicensed: Bool = false) throws -> Data {
    guard isLicensed || allowsSubsetting else {
      throw FontdexError(
        .unsuitableFont, path: descriptor.path,
        "its licence \(descriptor.embeddingProhibition ?? "forbids subsetting")",
        remedy: .getPermission)
    }
    guard glyphs.count < 0xFFFF else {
      throw FontdexError(
        .overLimit, path: descriptor.path, "over the limit: a font has at most 65535 glyphs")
    }
    try glyphs.forEach(check)
    let style = try writtenStyle()
    return try write { (face, position) throws(ParseError) in
      try FontWriter.subset(of: face, at: position, style: style, glyphs: glyphs)
    }
  }

  /// The font that `staticData()` gives, as far as its names and its style go.
  package func staticDescriptor() throws -> FontDescriptor {
    guard !descriptor.axes.isEmpty else { return descriptor }
    var font = descriptor
    if coordinates != descriptor.coordinates {
      let face = try FontFile(source).faces.first {
        $0.descriptor.faceIndex == descriptor.faceIndex
      }
      let base = face?.descriptor ?? descriptor
      let (instances, names) = ((face?.instances ?? []) + [base], face?.axisValues ?? [])
      if let named = instances.first(where: { $0.coordinates == coordinates }) {
        font = named
      } else {
        font = base.positioned(at: coordinates, by: names)
        if let namesake = instances.first(where: { FoldedName(font.style).matches($0.style) }) {
          font = base.positioned(at: coordinates, by: names, apartFrom: namesake.coordinates)
        }
        font.postScriptNameIsDerived = true
      }
    }
    // A default's own name may be that of another style, or say none.
    let statesStyle =
      font.instanceIndex != nil || font.postScriptName.foldedText.hasSuffix(font.style.foldedText)
    if font.postScriptNameIsDerived || !statesStyle {
      let family =
        font.family.alphanumerics.nonEmpty
        ?? String(font.postScriptName.prefix { $0 != "-" }).alphanumerics
      let style = font.style.escaping { $0 == "-" ? "m" : $0 == "." ? "p" : nil }
      let isNumbered = font.style.utf8.contains(where: \.isDigit)
      font.postScriptName =
        "\(family)-\((isNumbered ? style : font.style).alphanumerics.nonEmpty ?? String(font.instanceIndex ?? 0))"
    }
    if font.postScriptName.utf8.count > 63 {
      font.postScriptName =
        font.postScriptName.alphanumerics.prefix(46) + "-"
        + String(ContentHash.of(font.postScriptName), radix: 16)
    }
    font.fullName = "\(font.family) \(font.style)"
    return font
  }

  /// `nil` for a static font, which keeps its own names.
  private func writtenStyle() throws -> WrittenStyle? {
    guard !descriptor.axes.isEmpty else { return nil }
    let font = try staticDescriptor()
    let hasItalics =
      font.axes.contains(where: \.isItalicSwitch) && font.axes.contains(where: \.isSlantAngle)
    let (family, isBold, isItalic) = font.legacyNames(besideItalic: hasItalics)
    // An axis may put Bold at 824, but a static font must declare the weight that it is named for.
    let named = StyleWords(font.style).weight ?? font.weight
    let weight = abs(named.rawValue - font.weight.rawValue) > 50 ? named : font.weight
    var style = WrittenStyle(
      family: font.family, style: font.style,
      legacy: (family, StyleWords.legacyStyle(isBold: isBold, isItalic: isItalic)),
      postScriptName: font.postScriptName, weightClass: weight.rawValue,
      widthClass: font.width.nearestClass)
    style.isOblique = font.slant == .oblique && StyleWords(font.style).slant != .italic
    if let axis = font.axes.first(where: \.isSlantAngle), coordinates[axis.tag] != axis.defaultValue
    {
      style.italicAngle = coordinates[axis.tag]
    }
    if coordinates["MONO"] != nil { style.isFixedPitch = font.traits.contains(.monospace) }
    return style
  }

  private func write(_ body: (Face, _ position: [Double]) throws(ParseError) -> [UInt8]) throws
    -> Data
  {
    let hasVaryingColor = try reading { (face) throws(ParseError) in try face.face.hasVaryingColor()
    }
    var obstacle: String?
    if descriptor.outlines == nil || descriptor.outlines == .bitmap {
      obstacle = "it has no outlines"
    }
    if hasVaryingColor, !descriptor.axes.isEmpty {
      obstacle = "its colour glyphs vary along its axes"
    }
    if tableTags.contains("VARC") { obstacle = "it puts glyphs together by a 'VARC' table" }
    if let obstacle {
      throw FontdexError(
        .unsuitableFont, path: descriptor.path,
        "\(obstacle), so fontdex can't write a static font of it")
    }
    return try reading { (face) throws(ParseError) in
      Data(try body(face.face, try face.position().nonEmpty ?? descriptor.axes.map { _ in 0 }))
    }
  }
}

extension FontDescriptor {
  /// This variable face at a position that has no instance. Its style is named an axis at a time, as `Condensed 650wght`.
  ///
  /// - Parameter other: An instance whose name it would get. The axes on which they differ are then named by number.
  fileprivate func positioned(
    at position: [String: Double], by names: [FontFile.AxisValue],
    apartFrom other: [String: Double] = [:]
  )
    -> FontDescriptor
  {
    func word(for axis: FontAxis) -> String? {
      let value = position[axis.tag] ?? axis.defaultValue
      let numbered = value.plainText + axis.tag.alphanumerics
      guard other[axis.tag] ?? value == value else { return numbered }
      if let named = names.first(where: { $0.coordinates == [axis.tag: value] && !$0.name.isEmpty })
      {
        return named.isElidable || StyleWords(named.name).saysRegular ? nil : named.name
      }
      if axis.tag == "wght", weightRange != nil, let hundreds = Int(exactly: value / 100),
        (1...9).contains(hundreds)
      {
        return hundreds == 4 ? nil : StyleWords.weightNames[hundreds - 1]
      }
      if axis.tag == "wdth", widthRange != nil,
        let number = FontWidth.classes.firstIndex(of: FontWidth(rawValue: value))
      {
        return value == 100 ? nil : StyleWords.widthNames[number]
      }
      let isUsual = value == axis.defaultValue && axis.tag != "wght" && axis.tag != "wdth"
      let isFullSlant =
        axis.isItalicSwitch && value == 1 || axis.isSlantAngle && value < 0 && value == axis.minimum
      return isUsual || isFullSlant ? nil : numbered
    }
    let last = ["wdth", "wght", "slnt", "ital"]
    var words = axes.ordered {
      last.firstIndex(of: $0.tag) ?? -1 < last.firstIndex(of: $1.tag) ?? -1
    }.compactMap(word(for:)).distinct { $0 }
    let font = NamedInstances.descriptor(of: self, at: position, called: words.joined(by: " "))
    if font.slant != .normal, StyleWords(font.style).slant == nil {
      words.append(font.slant == .italic ? "Italic" : "Oblique")
    }
    return NamedInstances.descriptor(
      of: self, at: position, called: words.joined(by: " ").nonEmpty ?? "Regular")
  }
}
