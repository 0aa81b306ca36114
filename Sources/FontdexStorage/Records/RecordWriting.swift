import FontdexModel
import FontdexSupport

extension [UInt8] {
  /// One JSON object, with the same keys and values as `Codable` gives.
  package mutating func append(descriptor font: FontDescriptor) {
    append { $0.write(descriptor: font) }
  }

  /// One JSON object, with only the keys that tell a family's styles apart.
  package mutating func append(styleOf font: FontDescriptor) {
    append { $0.write(styleObjectOf: font) }
  }
}

// A record's keys stand in the order in which `LineScanner.record` tries them, so that it reads
// them in one pass. The check must stay last.
extension JSONWriter {
  fileprivate mutating func write(descriptor font: FontDescriptor) {
    write("{\"path\":")
    write(string: font.path)
    var layout = RecordLayout()
    write(fieldsOf: font, noting: &layout)
    write("}")
  }

  fileprivate mutating func write(styleObjectOf font: FontDescriptor) {
    write("{\"style\":", font.style)
    write(",\"instanceIndex\":", font.instanceIndex)
    write(",\"declaredWeight\":", font.declaredWeight)
    write(styleOf: font)
    write(coordinatesOf: font)
    write("}")
  }

  private mutating func write(coordinatesOf font: FontDescriptor) {
    guard !font.coordinates.isEmpty else { return }
    write(",\"coordinates\":")
    write(coordinates: font.coordinates)
  }

  /// Writes one font's record, after a comma and a line break.
  package mutating func write(
    record font: FontDescriptor, stamp: Stamp, coverageKey: UInt64, extraSets: [ExtraSet] = []
  ) -> RecordLayout {
    write(",\n")
    let start = count
    var layout = RecordLayout()
    write("{\"path\":", font.path)
    let slash = withBytes { $0.part(start..<$0.count).lastIndex(of: UInt8(ascii: "/")) }
    // A relative path may have no folder, and then the value ends with the opening quote.
    layout.note(.folder, start..<start + (slash ?? 8) + 1)
    write(",\"stamp\":")
    write(stamp: stamp)
    write(fieldsOf: font, noting: &layout)
    for (position, set) in extraSets.enumerated() {
      write(position == 0 ? ",\"sets\":{" : ",")
      write(string: set.role.name)
      write(":\"")
      write(hex: set.key, digits: 16)
      write(position == extraSets.count - 1 ? "\"}" : "\"")
    }
    write(",\"coverage\":\"")
    write(hex: coverageKey, digits: 16)
    write("\"")
    writeCheck(from: start)
    write("}")
    layout.note(record: start..<count)
    return layout
  }

  package mutating func write(file: OtherFile) {
    write(path: file.path, stamp: file.stamp)
    write(",\"reason\":", file.reason)
    write(",\"kind\":", file.kind)
    write("}")
  }

  package mutating func write(folder: WatchedFolder) {
    write(path: folder.path, stamp: folder.stamp)
    if folder.otherFiles != 0 {
      write(",\"otherFiles\":\"")
      write(hex: folder.otherFiles, digits: 16)
      write("\"")
    }
    write("}")
  }

  private mutating func write(path: String, stamp: Stamp) {
    write("{\"path\":")
    write(string: path)
    write(",\"stamp\":")
    write(stamp: stamp)
  }

  private mutating func write(fieldsOf font: FontDescriptor, noting layout: inout RecordLayout) {
    write(",\"faceIndex\":", font.faceIndex)
    write(",\"instanceIndex\":", font.instanceIndex)
    write(",\"family\":", font.family)
    write(",\"style\":", font.style)
    write(",\"fullName\":", font.fullName)
    write(",\"postScriptName\":", font.postScriptName)
    write(",\"adobePostScriptName\":", font.adobePostScriptName)
    if font.postScriptNameIsDerived { write(",\"postScriptNameIsDerived\":true") }
    write(",\"familyAliases\":", font.familyAliases)
    write(",\"faceAliases\":", font.faceAliases)

    var start = count
    write(",\"container\":", font.container.rawValue)
    write(",\"outlines\":", font.outlines?.rawValue)
    write(",\"embedding\":", font.embedding?.rawValue)
    layout.note(.format, start..<count)
    write(",\"declaredWeight\":", font.declaredWeight)
    start = count
    write(styleOf: font)
    layout.note(.style, start..<count)
    write(coordinatesOf: font)

    write(",\"version\":", font.version)
    start = count
    write(",\"vendor\":", font.vendor)
    write(",\"designer\":", font.designer)
    write(",\"manufacturer\":", font.manufacturer)
    write(",\"license\":", font.license)
    layout.note(.maker, start..<count)
    if font.forbidsSubsetting { write(",\"forbidsSubsetting\":true") }
    if font.embedsBitmapsOnly { write(",\"embedsBitmapsOnly\":true") }
    write(",\"licenseURL\":", font.licenseURL)
    write(",\"glyphCount\":", font.glyphCount)
    write(",\"characterCount\":", font.characterCount)
    start = count
    write(",\"features\":", font.features)
    if font.hasTabularDigits { write(",\"hasTabularDigits\":true") }
    if font.hasUnevenTabularDigits { write(",\"hasUnevenTabularDigits\":true") }
    layout.note(.features, start..<count)
    start = count
    write(",\"scripts\":", font.scripts)
    layout.note(.scripts, start..<count)
    if font.blankLetterCount != 0 { write(",\"blankLetterCount\":", font.blankLetterCount) }
    guard let metrics = font.metrics else { return }
    write(",\"metrics\":{\"unitsPerEm\":", metrics.unitsPerEm)
    write(",\"ascender\":", metrics.ascender)
    write(",\"descender\":", metrics.descender)
    write(",\"lineGap\":", metrics.lineGap)
    write(",\"capHeight\":", metrics.capHeight)
    write(",\"xHeight\":", metrics.xHeight)
    write("}")
  }

  package mutating func write(coordinates: [String: Double]) {
    write("{")
    let start = count
    for (tag, value) in coordinates.sorted(by: { $0.key.precedesBytewise($1.key) }) {
      if count > start { write(",") }
      write(string: tag)
      write(":")
      write(number: value)
    }
    write("}")
  }

  private mutating func write(styleOf font: FontDescriptor) {
    write(",\"weight\":", font.weight.rawValue)
    write(",\"width\":")
    write(number: font.width.rawValue)
    write(",\"slant\":", font.slant.rawValue)
    write(",\"traits\":[")
    var bits = font.traits.rawValue
    while bits.trailingZeroBitCount < FontTraits.allNames.count {
      if bits != font.traits.rawValue { write(",") }
      write(string: FontTraits.allNames[bits.trailingZeroBitCount])
      bits &= bits - 1
    }
    write("]")
    write(",\"symbolicTraits\":", Int(font.symbolicTraits))
    write(",\"category\":", font.category?.rawValue)
    if let size = font.opticalSize {
      write(",\"opticalSize\":")
      write(number: size)
    }
    if !font.axes.isEmpty {
      write(",\"axes\":")
      write(array: font.axes) { $0.write(axis: $1) }
    }
    if let range = font.weightRange {
      write(",\"weightRange\":")
      write(array: [range.lowerBound, range.upperBound]) { $0.write(number: $1.rawValue) }
    }
    if let range = font.widthRange {
      write(",\"widthRange\":")
      write(array: [range.lowerBound, range.upperBound]) { $0.write(number: $1.rawValue) }
    }
  }

  private mutating func write(axis: FontAxis) {
    write("{\"tag\":", axis.tag)
    write(",\"name\":", axis.name)
    write(",\"min\":")
    write(number: axis.minimum)
    write(",\"default\":")
    write(number: axis.defaultValue)
    write(",\"max\":")
    write(number: axis.maximum)
    write(axis.isHidden ? ",\"hidden\":true}" : ",\"hidden\":false}")
  }

  /// `20-7e,a0,c0-17f`
  package mutating func write(coverage: CharacterCoverage) {
    // Each range takes two codes of six digits, a hyphen and a comma.
    write(atMost: 14 * coverage.ranges.count + 8) { text in
      var length = 0
      @inline(__always)
      func write(_ code: UInt32, before separator: Unicode.Scalar) {
        let digits = (35 &- (code & 0xFF_FFFF | 1).leadingZeroBitCount) &>> 2
        JSONWriter.store(hex: code, digits: digits, at: text + length)
        text[length &+ digits] = UInt8(ascii: separator)
        length &+= digits &+ 1
      }
      for range in coverage.ranges {
        if range.lowerBound < range.upperBound { write(range.lowerBound, before: "-") }
        write(range.upperBound, before: ",")
      }
      return max(length &- 1, 0)
    }
  }
}
