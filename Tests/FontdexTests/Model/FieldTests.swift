import FontdexStorage
import FontdexSupport
import Foundation
import Testing

@testable import FontdexIndex
@testable import FontdexModel
@testable import FontdexReview

extension FontDescriptor {
  /// A descriptor in which no property has its default value. A new key must be set here too.
  static var withEveryField: FontDescriptor {
    var font = FontDescriptor(
      family: "Tide \"墨\"", style: "Bold Italic", postScriptName: "Tide-BI", weight: 650,
      width: 87.5, slant: .italic, traits: [.variable], path: "/fonts/a\\b.ttc")
    font.faceIndex = 2
    font.instanceIndex = 3
    font.adobePostScriptName = "Tide-BoldItalic"
    font.postScriptNameIsDerived = true
    font.familyAliases = ["Marée", "Gezeiten"]
    font.faceAliases = ["Tide Gras"]
    font.container = .collection
    font.outlines = .cff2
    font.declaredWeight = 600
    font.axes = [FontAxis(tag: "wght", name: "Weight", minimum: 1, defaultValue: 4.5, maximum: 900)]
    font.coordinates = ["wght": 650]
    font.weightRange = 100...900
    font.widthRange = 62.5...100
    font.version = "Version 2.1"
    font.vendor = "TIDE"
    font.embedding = .preview
    font.forbidsSubsetting = true
    font.embedsBitmapsOnly = true
    font.licenseURL = "https://example.org/licence"
    font.glyphCount = 12
    font.characterCount = 11
    font.features = ["liga", "smcp"]
    font.category = .handwriting
    font.designer = "Marée \"Studio\""
    font.manufacturer = "Tide Type"
    font.license = "OFL-1.1"
    font.scripts = ["Cyrl", "Latn"]
    font.blankLetterCount = 4
    font.hasTabularDigits = true
    font.hasUnevenTabularDigits = true
    font.opticalSize = 10.5
    font.metrics = FontMetrics(
      unitsPerEm: 2048, ascender: 1900, descender: -500, lineGap: 7, capHeight: 1456, xHeight: 1082)
    return font
  }
}

@Suite(.hardTimeLimit) struct FieldTests {
  private let font: FontDescriptor = .withEveryField

  private func properties(of font: FontDescriptor) -> [String: String] {
    // The origin is no key of a descriptor.
    Mirror(reflecting: font).children.filter { $0.label != "origin" }.reduce(into: [:]) {
      $0[$1.label ?? ""] = "\($1.value)"
    }
  }

  @Test func everyPropertyHasOneEntryInTheTable() {
    #expect(FontField.allCases.map(\.name).sorted() == properties(of: font).keys.sorted())
  }

  @Test func sampleSetsEveryProperty() {
    let blank = properties(of: FontDescriptor())
    for (name, value) in properties(of: font) { #expect(value != blank[name], "\(name)") }
  }

  @Test func everyFieldSurvivesCodable() throws {
    #expect(try JSONDecoder().decode(FontDescriptor.self, from: JSONEncoder().encode(font)) == font)
    let list = try PropertyListEncoder().encode(font)
    #expect(try PropertyListDecoder().decode(FontDescriptor.self, from: list) == font)
  }

  @Test func everyFieldSurvivesTheCommandsJSON() throws {
    var written: [UInt8] = []
    written.append(descriptor: font)
    #expect(try JSONDecoder().decode(FontDescriptor.self, from: Data(written)) == font)
  }

  @Test func everyFieldSurvivesAnIndex() throws {
    let scratch = try Scratch()
    try scratch.write("index.json", try indexDocument())
    #expect(try FontIndex(contentsOf: scratch.indexFile).fonts() == [font])
  }

  @Test func headlineHasEveryFieldWithAHeading() throws {
    let scratch = try Scratch()
    try scratch.write("index.json", try indexDocument())
    var found: [FontDescriptor] = []
    try FontIndex(contentsOf: scratch.indexFile).results().forEachFont(
      at: 0..<1, needsOnlyHeadlines: true
    ) { found.append($0) }
    for field in FontField.allCases where field.isInHeadline {
      #expect(found.map(field.value) == [field.value(font)], "\(field.name)")
    }
  }

  @Test func everyFieldIsAColumn() throws {
    let scratch = try Scratch()
    try scratch.write("index.json", try indexDocument())
    let header = try scratch.fontdex("query", "--index=index.json", "--csv").lines[0]
    #expect(header == FontField.allCases.map(\.name).joined(separator: ","))
    let template = FontField.allCases.map { "{\($0.name)}" }.joined(separator: "\\n")
    let cells = try scratch.fontdex("query", "--index=index.json", "--format", template).lines
    #expect(cells == FontField.allCases.map { $0.value(font).text })
  }

  @Test func releasedColumnsKeepTheirPlaces() {
    let released = """
      family,style,postScriptName,weight,traits,path,faceIndex,instanceIndex,fullName,\
      adobePostScriptName,postScriptNameIsDerived,familyAliases,faceAliases,container,outlines,\
      declaredWeight,width,slant,symbolicTraits,axes,coordinates,weightRange,widthRange,version,\
      vendor,embedding,forbidsSubsetting,embedsBitmapsOnly,licenseURL,glyphCount,characterCount,\
      features
      """
    #expect(FontField.allCases.map(\.name).joined(separator: ",").hasPrefix(released))
  }

  @Test func numbersAndVersionsSortBySize() {
    func key(_ value: FieldValue) -> [UInt8] {
      var key: [UInt8] = []
      value.appendSortKey(to: &key)
      return key
    }
    #expect(key(.integer(nil)).lexicographicallyPrecedes(key(.integer(-1))))
    #expect(key(.integer(90)).lexicographicallyPrecedes(key(.integer(100))))
    #expect(key(.version("Version 2.004")).lexicographicallyPrecedes(key(.version("2.1"))))
    #expect(key(.text("alpha")).lexicographicallyPrecedes(key(.text("Beta"))))
  }

  @Test func madeUpDescriptorDerivesItsNamesAndTraits() {
    let font = FontDescriptor(family: "Harbor Sans", style: "Bold", weight: .bold)
    #expect(font.postScriptName == "HarborSans-Bold")
    #expect(font.fullName == "Harbor Sans Bold")
    #expect(font.traits == .bold)
    #expect(font.symbolicTraits == 0x2)
    #expect(font.id != FontDescriptor(family: "Harbor Sans").id)
  }

  /// Plain JSON, which opening turns into a record through the fast writer and reader.
  private func indexDocument() throws -> Data {
    let encoded = try JSONSerialization.jsonObject(with: JSONEncoder().encode(font))
    var record = try #require(encoded as? [String: Any])
    record["coverage"] = "set"
    return try JSONSerialization.data(withJSONObject: [
      "format": "fontdex-index", "version": 1, "roots": ["/fonts"], "fonts": [record],
      "coverage": ["set": "20-7e"],
    ])
  }
}
