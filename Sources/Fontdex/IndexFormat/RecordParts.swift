import FontdexSupport

/// Where the values that the search sections need lie in the text of one of our own records.
///
/// A refresh copies most records without decoding them. So the sections are always made from the
/// records' text, which also makes a refresh give the bytes of a rebuild.
struct RecordParts {
  private enum Role {
    case path, faceIndex, instanceIndex, family, style, name, postScriptName, names
    case container, weight, width, slant, axes, version, glyphCount, characterCount, coverage
    case extraSets
  }

  /// What each key is needed for, by the hash of its name.
  private struct Keys {
    var numbers: HashNumbering = HashNumbering()
    var uses: [(role: Role?, facet: Facet?)] = []

    init() {
      let roles: [String: Role] = [
        "path": .path, "faceIndex": .faceIndex, "instanceIndex": .instanceIndex, "family": .family,
        "style": .style, "fullName": .name, "adobePostScriptName": .name,
        "postScriptName": .postScriptName, "familyAliases": .names, "faceAliases": .names,
        "container": .container, "weight": .weight, "width": .width, "slant": .slant, "axes": .axes,
        "version": .version, "glyphCount": .glyphCount, "characterCount": .characterCount,
        "coverage": .coverage, "sets": .extraSets,
      ]
      // The last use stands for the start of a record, and for any key that isn't known.
      let others: [(String, Facet?)] = ["coverage", "sets", "stamp", "check", ""].map { ($0, nil) }
      for (name, facet) in FontField.allCases.map({ ($0.name, $0.facet) }) + others {
        _ = numbers.add(ContentHash.of(name))
        uses.append((roles[name], facet))
      }
    }
  }

  private static let sharedKeys: Keys = Keys()

  // Each range holds a string's bytes, with their escapes still in.
  private(set) var path: Range<Int> = 0..<0
  private(set) var family: Range<Int> = 0..<0
  private(set) var style: Range<Int> = 0..<0
  private(set) var postScriptName: Range<Int> = 0..<0
  private(set) var version: Range<Int> = 0..<0
  /// The other names that find the font.
  private(set) var names: [Range<Int>] = []
  /// The runs of members that belong to a facet, each member with the comma before it.
  private(set) var facetMembers: [(facet: Facet, range: Range<Int>)] = []

  /// Its plainness and version are left for the caller, who can keep them from record to record.
  var place: FontOrder.Place = FontOrder.Place()
  private(set) var faceIndex: Int = 0
  private(set) var instanceIndex: Int?
  private(set) var glyphCount: Int?
  private(set) var characterCount: Int = 0
  private(set) var coverageKey: UInt64 = 0
  private(set) var extraSets: [ExtraSet] = []
  private let keys: Keys = Self.sharedKeys
  private var successors: [(key: ShortText, number: Int)?] = Self.sharedKeys.uses.map { _ in nil }
  private var lastValues: [LastValue<Void>] = Self.sharedKeys.uses.map { _ in LastValue() }

  mutating func read(_ line: inout LineScanner) throws(MalformedIndex) {
    names.removeAll(keepingCapacity: true)
    facetMembers.removeAll(keepingCapacity: true)
    version = 0..<0
    instanceIndex = nil
    glyphCount = nil
    if !extraSets.isEmpty { extraSets = [] }
    place.isVariable = false
    var number = keys.uses.count - 1
    while !line.take("}") {
      let start = line.position
      number = try keyNumber(after: number, in: &line)
      let (role, facet) = keys.uses[number]
      if role == nil, line.isAtArrayOrObject {
        // These are slow to step over, and a family's faces mostly share them.
        try line.value(repeating: &lastValues[number]) { line throws(MalformedIndex) in
          try line.skipValue()
        }
      } else {
        try read(role, from: &line)
      }
      guard let facet else { continue }
      if let last = facetMembers.last, last.facet == facet, last.range.upperBound == start {
        facetMembers[facetMembers.count - 1].range = last.range.lowerBound..<line.position
      } else {
        facetMembers.append((facet, start..<line.position))
      }
    }
  }

  /// Steps over a key. It is nearly always the one that followed the same key last time.
  @inline(__always)
  private mutating func keyNumber(after before: Int, in line: inout LineScanner)
    throws(MalformedIndex) -> Int
  {
    if let (key, number) = successors[before], line.take(key) { return number }
    let start = line.position
    let name = try line.key()
    guard
      let number = keys.numbers.number(of: line.bytes.withBytes(in: name) { ContentHash.of($0) })
    else { return keys.uses.count - 1 }
    successors[before] = line.shortText(from: start).map { ($0, number) }
    return number
  }

  @inline(__always)
  private mutating func read(_ role: Role?, from line: inout LineScanner) throws(MalformedIndex) {
    switch role {
    case .path: path = try line.stringRange()
    case .faceIndex: faceIndex = try line.integer()
    case .instanceIndex: instanceIndex = try line.integer()
    case .family: family = try line.stringRange()
    case .style: style = try line.stringRange()
    case .name: names.append(try line.stringRange())
    case .postScriptName: postScriptName = try line.stringRange()
    case .names:
      try line.expect("[")
      repeat { names.append(try line.stringRange()) } while line.take(",")
      try line.expect("]")
    case .container: place.container = FontContainer(rawValue: try line.string())
    case .weight: place.weight = FontWeight(rawValue: try line.integer())
    case .width: place.width = FontWidth(rawValue: try line.number())
    case .slant: place.slant = FontSlant(rawValue: try line.string())
    case .axes:
      place.isVariable = true
      try line.skipValue()
    case .version: version = try line.stringRange()
    case .glyphCount: glyphCount = try line.integer()
    case .characterCount: characterCount = try line.integer()
    case .coverage: coverageKey = try line.quotedKey()
    case .extraSets: extraSets = try line.extraSets()
    case nil: try line.skipValue()
    }
  }
}
