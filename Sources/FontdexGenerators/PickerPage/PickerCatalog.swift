import FontdexIndex
import FontdexSupport
import Foundation

/// The JSON that the page's `catalog.js` reads. Whatever many faces have in common stands once in a
/// table, so that a browser opens a hundred thousand fonts at once.
struct PickerCatalog {
  /// An array of distinct JSON values.
  struct Table {
    private(set) var elements: [UInt8] = []
    private var numbers: HashNumbering = HashNumbering()

    /// - Parameters:
    ///   - key: Tells the value from the others.
    ///   - json: Gives the value if it is new; by default the key itself is the value.
    /// - Returns: The value's position.
    mutating func number(of key: [UInt8], json: (() -> [UInt8])? = nil) -> Int {
      let count = numbers.count
      let number = numbers.add(ContentHash.of(key[...]))
      guard number == count else { return number }
      if count > 0 { elements.append(text: ",") }
      elements += json?() ?? key
      return number
    }
  }

  private struct TextStyle: Encodable {
    let name: String
    let leadings: [Double]
  }

  private struct Constants: Encodable {
    let languages: [String: String] = Dictionary(FontLanguage.all.map { ($0.tag, $0.name) }) { $1 }
    let scripts: [String: String] = Dictionary(FontScript.all.map { ($0.code, $0.name) }) { $1 }
    /// For a language of the Latin script, the small letters that English lacks.
    let specialLetters: [String: String] = Dictionary(
      FontLanguage.all.map { language in
        let letters = language.letters.ranges.joined().lazy.filter { $0 > 0x7F }.compactMap(
          Unicode.Scalar.init
        ).prefix(200).filter(\.properties.isLowercase)
        return (
          language.tag,
          language.script?.code == "Latn"
            ? String(String.UnicodeScalarView(letters.prefix(24))) : ""
        )
      }
    ) { $1 }
    /// What each byte of a design counts for in a distance: usually, and from a design that has only capitals.
    let designCosts: [[Float]] = [FontDesign.Costs.usual, .ofCapitals].map { costs in
      (0..<FontDesign.gridByteCount).map { $0 < costs.cellCount ? costs.cell : 0 } + costs.others
    }
    /// The plain names of the features that a user can choose, by tag.
    let features: [String: String]
    let sample: String = NativeSample.latin
    let textStyles: [TextStyle] = DynamicType.TextStyle.allCases.map {
      TextStyle(name: $0.swiftUIName, leadings: DynamicType.leadings(of: $0))
    }
    let categories: [String] = DynamicType.SizeCategory.allCases.map(\.shortName)
  }

  private var families: [UInt8] = []
  private var shared: Table = Table()
  private var styles: Table = Table()
  private var setNumbers: HashNumbering = HashNumbering()
  private var designs: Table = Table()
  /// The first font that has each set of characters, and the keys of the sets that it is the union of.
  private var setFonts: [(font: FontDescriptor, keys: [UInt64])] = []
  private var featureTags: Set<String> = []
  /// How many more files may be opened for the names of their stylistic sets.
  private var namingRoom: Int = 5000

  /// Adds `[name, initial, representative, faces, design]`.
  mutating func add(_ family: PickerFamily, sources: inout PickerSources) throws {
    families.append(text: families.isEmpty ? "[" : ",[")
    families.append(capacity: 100) { writer in
      writer.write(string: family.name)
      writer.write(",")
      writer.write(string: family.initial)
      writer.write(",")
      writer.write(number: family.representative)
    }
    var featureNames: [FontDescriptor.ID: [String: String]] = [:]
    for (position, face) in family.faces.enumerated() {
      if namingRoom > 0,
        face.font.features.contains(where: { $0.hasPrefix("ss") || $0.hasPrefix("cv") }),
        featureNames[face.font.faceID] == nil
      {
        namingRoom -= 1
        featureNames[face.font.faceID] =
          (try? face.font.open())?.featureNames() ?? [:]
      }
      families.append(text: position == 0 ? ",[" : ",")
      let subsets = try (face.subsets.isEmpty ? [] : [(face.font, face.coverageKey)] + face.subsets)
        .map {
          (
            fileName: $0.0.fileName,
            numbers: [try sources.number(of: $0.0), setNumber(of: $0.0, keys: [$0.1])]
          )
        }
      add(
        face, source: try sources.number(of: face.font), subsets: subsets,
        featureNames: featureNames.isEmpty ? nil : featureNames[face.font.faceID])
    }
    let design = family.design.map { design in
      designs.number(of: design.bytes) {
        Array(
          "\"\(Data([design.hasOnlyCapitals ? 1 : 0] + design.bytes).base64EncodedString())\"".utf8)
      }
    }
    families.append(text: "],\(design ?? -1)]")
  }

  private mutating func setNumber(of font: FontDescriptor, keys: [UInt64]) -> Int {
    let number = setNumbers.add(keys.reduce(0, &+))
    if number == setFonts.count { setFonts.append((font, keys)) }
    return number
  }

  /// Adds `[fullName, postScriptName, fileName, [shared, style, source, set], rareKeys]`.
  private mutating func add(
    _ face: PickerFamily.Face, source: Int, subsets: [(fileName: String, numbers: [Int])],
    featureNames: [String: String]?
  ) {
    let font = face.font
    let sharedLength = shared.elements.count
    let sharedNumber = shared.number(of: face.sharedJSON)
    if shared.elements.count > sharedLength { featureTags.formUnion(font.features) }
    let style = styles.number(of: face.styleJSON) {
      let declarations = [UInt8](writing: { $0.write(string: font.cssStyleDeclarations) })
      return Array(
        [Array("[".utf8), face.styleJSON, Array(",".utf8), declarations, Array("]".utf8)].joined())
    }
    let set = setNumber(of: font, keys: [face.coverageKey] + face.subsets.map(\.coverageKey))
    families.append(capacity: 300) { writer in
      writer.write("[")
      for name in [font.fullName, font.postScriptName, font.fileName] {
        writer.write(string: name)
        writer.write(",")
      }
      writer.write(array: [sharedNumber, style, source, set]) { $0.write(number: $1) }
      writer.write(rareKeysOf: face, subsets: subsets, featureNames: featureNames ?? [:])
      writer.write("]")
    }
  }

  /// The whole catalogue. Every `<` is escaped, so that no name can end the element that holds it.
  func json(sources: Table, of index: FontIndex) throws -> [UInt8] {
    let (sets, languageLists) = try sets(of: index)
    let names = Dictionary(
      uniqueKeysWithValues: featureTags.map { ($0, FontFeature.name(ofTag: $0)) })
    let encoder = JSONEncoder()
    encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
    var json = Array(
      try encoder.encode(Constants(features: names.compactMapValues { $0 })).dropLast())
    let arrays = [
      ("families", families), ("shared", shared.elements), ("styles", styles.elements),
      ("sources", sources.elements), ("designs", designs.elements), ("sets", sets),
      ("languageLists", languageLists.elements),
    ]
    for (key, elements) in arrays {
      json.append(text: ",\"\(key)\":[")
      var start = 0
      while let bracket = elements.firstIndex(of: UInt8(ascii: "<"), in: start..<elements.count) {
        json += elements[start..<bracket]
        json.append(text: #"\u003c"#)
        start = bracket + 1
      }
      json += elements[start...]
      json.append(text: "]")
    }
    json.append(text: "}")
    return json
  }

  /// Each set is `[languageList, steps, sample]`. The steps lead from one end of a range to the next,
  /// and only a set without Latin letters has a sample.
  private func sets(of index: FontIndex) throws -> (sets: [UInt8], languageLists: Table) {
    var sets: [UInt8] = []
    var lists = Table()
    try Workers.forEachPart(of: setFonts.count, size: 256) {
      [setFonts] part in
      let coverages = try index.coverages(withKeys: Set(setFonts[part].flatMap(\.keys)))
      return part.map { number in
        let coverage = CharacterCoverage(
          unionOf: setFonts[number].keys.compactMap { coverages[$0] })
        let languages = FontLanguage.supported(by: setFonts[number].font, with: coverage)
        let bounds = coverage.ranges.flatMap { [Int($0.lowerBound), Int($0.upperBound)] }
        var rest: [UInt8] = []
        rest.append { writer in
          writer.write(array: zip(bounds, [0] + bounds).map(-)) { $0.write(number: $1) }
          guard let sample = NativeSample.text(for: coverage, languages: languages) else { return }
          writer.write(",")
          writer.write(string: sample)
        }
        return (
          languages: [UInt8](writing: { $0.write(strings: languages.map(\.tag)) }), rest: rest
        )
      }
    } use: { part in
      for set in part {
        sets.append(text: "\(sets.isEmpty ? "" : ",")[\(lists.number(of: set.languages)),")
        sets += set.rest + "]".utf8
      }
    }
    return (sets, lists)
  }
}

extension JSONWriter {
  fileprivate mutating func write(
    rareKeysOf face: PickerFamily.Face, subsets: [(fileName: String, numbers: [Int])],
    featureNames: [String: String]
  ) {
    let font = face.font
    guard
      face.copyCount > 1 || font.adobePostScriptName != nil || !font.faceAliases.isEmpty
        || !featureNames.isEmpty || !subsets.isEmpty
    else { return }
    write(",{\"copies\":")
    write(number: face.copyCount)
    if let name = font.adobePostScriptName {
      write(",\"adobePostScriptName\":")
      write(string: name)
    }
    if !font.faceAliases.isEmpty {
      write(",\"faceAliases\":")
      write(strings: font.faceAliases)
    }
    if !subsets.isEmpty {
      write(",\"subsets\":")
      write(array: subsets) { writer, subset in
        writer.write("[")
        writer.write(string: subset.fileName)
        writer.write(",")
        writer.write(array: subset.numbers) { $0.write(number: $1) }
        writer.write("]")
      }
    }
    if !featureNames.isEmpty {
      write(",\"featureNames\":")
      write(array: featureNames.ordered { $0.key < $1.key }) {
        $0.write(strings: [$1.key, $1.value])
      }
    }
    write("}")
  }
}
