import FontdexOpenType
import FontdexSupport

/// Describes a small font and writes it, for tests, fixtures and benchmarks.
package struct FontBuilder: Sendable {
  package struct Axis: Sendable {
    let tag: String
    let range: ClosedRange<Double>
    let defaultValue: Double
    let isHidden: Bool

    package init(
      _ tag: String, _ range: ClosedRange<Double>, default value: Double, isHidden: Bool = false
    ) {
      self.tag = tag
      self.range = range
      defaultValue = value
      self.isHidden = isHidden
    }
  }

  package struct Instance: Sendable {
    let style: String
    let coordinates: [Double]
    let postScriptName: String?

    package init(_ style: String, _ coordinates: [Double], postScriptName: String? = nil) {
      self.style = style
      self.coordinates = coordinates
      self.postScriptName = postScriptName
    }
  }

  package enum Lettering: CaseIterable, Sendable { case sans, serif, handwritten }

  package enum OutlineFormat: CaseIterable, Sendable { case trueType, cff, cff2 }

  package var names: [NameRecord]
  /// How far to the right its letters reach.
  package var letterWidth: Int = 500
  /// For a format 1 `name` table.
  package var languageTags: [String] = []
  package var weightClass: Int
  package var widthClass: Int = 5
  /// `fsSelection`: 0x1 italic, 0x20 bold, 0x40 regular, 0x200 oblique.
  package var selection: Int
  package var macStyle: Int = 0
  /// `fsType`
  package var embeddingFlags: Int = 0
  package var familyClass: Int = 0
  package var panose: [UInt8] = Array(repeating: 0, count: 10)
  package var vendor: String = "FDEX"
  package var isFixedPitch: Bool = false
  package var italicAngle: Double = 0
  package var outlineFormat: OutlineFormat = .trueType
  package var lettering: Lettering = .sans
  /// `nil` follows `isFixedPitch`.
  package var hasEqualAdvances: Bool?
  package var hasTabularDigits: Bool = false
  /// Whether every glyph is drawn through a composite or a subroutine.
  package var sharesOutlines: Bool = false
  /// Those of its characters whose glyphs draw nothing.
  package var blankCharacters: Set<UInt32> = []
  package var characters: [ClosedRange<UInt32>] = [0x20...0x7E]
  package var substitutions: [String] = []
  package var positionings: [String] = []
  package var axes: [Axis] = []
  package var instances: [Instance] = []
  /// Tables to add, or to use in place of the built ones.
  package var replacedTables: [String: [UInt8]] = [:]
  package var omittedTables: [String] = []

  package init(
    _ family: String, _ style: String = "Regular", weight: Int = 400, postScriptName: String? = nil,
    configure: (inout FontBuilder) -> Void = { _ in }
  ) {
    let derived = "\(family)-\(style)".filter { $0 != " " }
    names = [
      NameRecord(1, family), NameRecord(2, style), NameRecord(4, "\(family) \(style)"),
      NameRecord(5, "Version 1.000"), NameRecord(6, postScriptName ?? derived),
    ]
    weightClass = weight
    selection = style.hasSuffix("Italic") ? 0x1 : 0x40
    configure(&self)
  }

  /// Replaces every record of a name with one in Windows US English, or with none.
  package mutating func setName(_ nameID: Int, _ text: String?) {
    names.removeAll { $0.nameID == nameID }
    if let text { names.append(NameRecord(nameID, text)) }
  }

  package mutating func addCharacters(of text: String) {
    characters += text.unicodeScalars.map { $0.value...$0.value }
  }

  package var signature: Tag { outlineFormat == .trueType ? .trueTypeSignature : .cffSignature }

  package var tables: [Tag: [UInt8]] {
    var codes = CodeRanges()
    for range in characters { codes.add(Int(range.lowerBound), through: Int(range.upperBound)) }
    let ranges = codes.ranges()
    let glyphs = Glyphs(for: ranges, of: self)
    var groups: [(first: Int, last: Int, glyph: Int)] = []
    for range in ranges {
      let glyph = groups.last.map { $0.glyph + $0.last - $0.first + 1 } ?? 1
      groups.append((Int(range.lowerBound), Int(range.upperBound), glyph))
    }
    var tables: [Tag: [UInt8]] = [
      .head: head(hasLongOffsets: glyphs.needsLongOffsets),
      .hhea: hhea(advanceCount: glyphs.advances.count),
      .maxp: maxp(glyphCount: glyphs.count), .os2: os2(ranges),
      .post: post,
      .name: NameRecord.table(names + variationNames, languageTags: languageTags),
      .cmap: CmapBuilder.table(for: groups), .hmtx: glyphs.hmtx,
    ]
    switch outlineFormat {
    case .trueType: (tables[.glyf], tables[.loca]) = glyphs.glyfAndLoca
    case .cff: tables[.cff] = glyphs.cff
    case .cff2: tables[.cff2] = glyphs.cff2
    }
    if !axes.isEmpty {
      tables[.fvar] = fvar
      tables[Tag("gvar")] = gvar(glyphCount: glyphs.count)
    }
    if !substitutions.isEmpty { tables[.gsub] = Self.layoutTable(features: substitutions) }
    if !positionings.isEmpty { tables[.gpos] = Self.layoutTable(features: positionings) }
    for (tag, bytes) in replacedTables { tables[Tag(tag)] = bytes }
    for tag in omittedTables { tables[Tag(tag)] = nil }
    return tables
  }

  /// A TTF or OTF file.
  package var bytes: [UInt8] { SFNTWriter.font(signature: signature, tables: tables) }
}
