import FontdexSupport

/// The rules of `GSUB` that replace a glyph whatever stands around it, under the features that a
/// shaper applies unasked.
///
/// https://learn.microsoft.com/typography/opentype/spec/gsub
package struct DefaultSubstitutions {
  /// These come before a letter takes its joining form, and the others after.
  private static let earlyFeatures: [Tag] = ["rvrn", "ccmp", "locl", "nukt", "akhn"].map { Tag($0) }
  private static let lateFeatures: [Tag] = [
    "rlig", "calt", "rclt", "liga", "clig", "pres", "abvs", "blws", "psts", "haln",
  ].map { Tag($0) }
  private static let jamoFeatures: [Tag] = ["ljmo", "vjmo", "tjmo"].map { Tag($0) }
  private static let formFeatures: [Tag] = ["isol", "fina", "init", "medi"].map { Tag($0) }

  private typealias Lookup = [(type: Int, subtable: Bytes)]

  /// The lookups to apply in turn: first for a letter that doesn't join, and then for each form.
  private let plans: [[Lookup]]
  /// Whether it draws conjoining jamo by their neighbours, with rules that aren't followed here.
  private let shapesJamo: Bool

  package init?(of face: Face, budget: inout WorkBudget) throws(ParseError) {
    guard let table = try face.bytes(of: .gsub, maximum: .max, budget: &budget) else { return nil }
    let (defaults, required) = try Self.defaultFeatures(in: table, budget: &budget)
    func stage(_ tags: [Tag], withRequired: Bool = false) throws(ParseError) -> [Lookup] {
      let tagged = try Self.features(tags, in: table)
      try budget.spend(tagged.count * defaults.count)
      let chosen = tagged.filter { defaults.contains($0) && !required.contains($0) }
      return try Self.lookups(
        of: withRequired ? chosen + required : chosen, in: table, budget: &budget
      )
      .filter { !$0.isEmpty }
    }
    shapesJamo = try !Set(Self.features(Self.jamoFeatures, in: table)).isDisjoint(with: defaults)
    let early = try stage(Self.earlyFeatures, withRequired: true)
    let late = try stage(Self.lateFeatures)
    var plans = [early + late]
    for form in Self.formFeatures { plans.append(early + (try stage([form])) + late) }
    self.plans = plans
  }

  /// What `tnum` makes of some glyphs; `nil` if it has rules that aren't followed here.
  package static func tabularForms(
    of glyphs: ArraySlice<UInt16>, in face: Face, budget: inout WorkBudget
  )
    throws(ParseError) -> [UInt16]?
  {
    var positionings = UniqueBuffer<Tag>(capacity: 32)
    try face.appendFeatureTags(of: .gpos, to: &positionings, budget: &budget)
    guard !positionings.withElements({ $0.contains(.tabularFeature) }),
      let table = try face.bytes(of: .gsub, maximum: .max, budget: &budget)
    else { return nil }
    let chosen = try features([.tabularFeature], in: table)
    var forms = Array(glyphs)
    for lookup in try lookups(of: chosen, in: table, budget: &budget) {
      guard !lookup.isEmpty else { return nil }
      try budget.spend(8 * lookup.count * forms.count)
      for index in forms.indices {
        if let form = try apply(lookup, to: Int(forms[index]))?.first {
          forms[index] = UInt16(form)
        }
      }
    }
    return forms
  }

  /// The positions of the features that have one of some tags.
  private static func features(_ tags: [Tag], in table: Bytes) throws(ParseError) -> [Int] {
    let start = try table.uint16(at: 6)
    var (chosen, position): ([Int], Int) = ([], 0)
    try table.part(at: start + 2, count: 6 * table.uint16(at: start)).forEachTag(inRecordsOf: 6) {
      tag in
      if tags.contains(tag) { chosen.append(position) }
      position &+= 1
    }
    return chosen
  }

  /// The lookups of some features, in the order in which they apply.
  private static func lookups(of features: [Int], in table: Bytes, budget: inout WorkBudget)
    throws(ParseError) -> [Lookup]
  {
    let featureList = try table.part(from: table.uint16(at: 6))
    var numbers: [Int] = []
    // Each language has a record of its own, and most lead to one table.
    let offsets = try features.map { (index) throws(ParseError) in
      try featureList.uint16(at: 6 + 6 * index)
    }
    for offset in offsets.sortedDistinct {
      let feature = try featureList.part(from: offset)
      try budget.spend(32 * (try feature.uint16(at: 2)))
      for place in 0..<(try feature.uint16(at: 2)) {
        numbers.append(try feature.uint16(at: 4 + 2 * place))
      }
    }
    let list = try table.part(from: table.uint16(at: 8))
    var lookups: [Lookup] = []
    for number in numbers.sortedDistinct {
      lookups.append(
        try lookup(try list.part(from: list.uint16(at: 2 + 2 * number)), budget: &budget))
    }
    return lookups
  }

  /// What a letter's glyph becomes in each of the forms that the letter can take; `nil` if one of the
  /// forms is the glyph itself, as it mostly is. A letter that only its neighbours shape has no such forms.
  package func forms(of glyph: Int, character: Int, budget: inout WorkBudget) throws(ParseError)
    -> [[Int]]?
  {
    if shapesJamo,
      [0x1100...0x11FF, 0xA960...0xA97F, 0xD7B0...0xD7FF].contains(where: { $0.contains(character) }
      )
    {
      return []
    }
    let formCount = Self.formCount(of: character)
    var forms: [[Int]] = []
    for plan in min(formCount, 1)...formCount {
      var glyphs: [Int]?
      for lookup in plans[plan] {
        try budget.spend(8 * lookup.count * (glyphs?.count ?? 1))
        guard let before = glyphs else {
          glyphs = try Self.apply(lookup, to: glyph)
          continue
        }
        var replaced: [Int] = []
        for glyph in before where replaced.count < 64 {
          replaced += try Self.apply(lookup, to: glyph) ?? [glyph]
        }
        glyphs = replaced
      }
      guard let glyphs else { return nil }
      forms.append(glyphs)
    }
    return forms
  }

  /// By the joining types of Unicode's ArabicShaping.txt. A letter that joins only the one before it
  /// has no initial or medial form.
  private static func formCount(of character: Int) -> Int {
    switch character {
    case 0x621, 0x674, 0x6E5, 0x6E6: 0
    case 0x622...0x625, 0x627, 0x629, 0x62F...0x632, 0x648, 0x671...0x677, 0x688...0x699, 0x6C0,
      0x6C3...0x6CB,
      0x6CD, 0x6CF, 0x6D2...0x6D5, 0x6EE, 0x6EF, 0x710, 0x715...0x719, 0x71E, 0x728, 0x72A, 0x72C,
      0x72F, 0x74D,
      0x759...0x75B, 0x76B, 0x76C, 0x771, 0x773, 0x774, 0x778, 0x779, 0x870...0x882, 0x8AA...0x8AE,
      0x8B1, 0x8B2, 0x8B9:
      2
    case 0x620...0x77F, 0x7CA...0x7EA, 0x840...0x8C8, 0x1820...0x18AA, 0xA840...0xA872,
      0x1E900...0x1E943:
      4
    default: 0
    }
  }

  /// The features of each script's default language, and apart from those the required ones.
  private static func defaultFeatures(in table: Bytes, budget: inout WorkBudget)
    throws(ParseError) -> (defaults: [Int], required: [Int])
  {
    let scripts = try table.part(from: table.uint16(at: 4))
    var (defaults, required): ([Int], [Int]) = ([], [])
    for index in 0..<(try scripts.uint16(at: 0)) {
      let script = try scripts.part(from: scripts.uint16(at: 6 + 6 * index))
      guard case let offset = try script.uint16(at: 0), offset > 0 else { continue }
      var language = Cursor(script, at: offset + 2)
      if case let feature = try language.uint16(), feature != 0xFFFF { required.append(feature) }
      let count = try language.uint16()
      try budget.spend(32 * count)
      for _ in 0..<count { defaults.append(try language.uint16()) }
    }
    (defaults, required) = (defaults.sortedDistinct, required.sortedDistinct)
    try budget.spend(8 * (defaults.count + required.count) * required.count)
    return (defaults, required)
  }

  /// Keeps the single and the multiple substitutions.
  private static func lookup(_ bytes: Bytes, budget: inout WorkBudget) throws(ParseError) -> Lookup
  {
    let type = try bytes.uint16(at: 0)
    guard [1, 2, 7].contains(type) else { return [] }
    try budget.spend(32 * (try bytes.uint16(at: 4)))
    var lookup: Lookup = []
    for index in 0..<(try bytes.uint16(at: 4)) {
      let subtable = try bytes.part(from: bytes.uint16(at: 6 + 2 * index))
      let ownType = type == 7 ? try subtable.uint16(at: 2) : type
      guard ownType == 1 || ownType == 2 else { continue }
      lookup.append(
        (ownType, type == 7 ? try subtable.part(from: subtable.uint32(at: 4)) : subtable))
    }
    return lookup
  }

  /// `nil` if the lookup leaves the glyph alone.
  private static func apply(_ lookup: Lookup, to glyph: Int) throws(ParseError) -> [Int]? {
    for (type, subtable) in lookup {
      guard let index = try subtable.part(from: subtable.uint16(at: 2)).coverageIndex(of: glyph)
      else { continue }
      if type == 1 {
        let isByDelta = try subtable.uint16(at: 0) == 1
        return [
          isByDelta
            ? (glyph + (try subtable.uint16(at: 4))) & 0xFFFF
            : try subtable.uint16(at: 6 + 2 * index)
        ]
      }
      var sequence = Cursor(subtable, at: try subtable.uint16(at: 6 + 2 * index))
      var glyphs: [Int] = []
      for _ in 0..<min(try sequence.uint16(), 8) { glyphs.append(try sequence.uint16()) }
      return glyphs
    }
    return nil
  }
}

extension Bytes {
  /// A glyph's place in the coverage table that these bytes begin with.
  package func coverageIndex(of glyph: Int) throws(ParseError) -> Int? {
    let count = try uint16(at: 2)
    let hasRanges = try uint16(at: 0) == 2
    let index = partitionPoint(count) {
      (try? uint16(at: hasRanges ? 6 + 6 * $0 : 4 + 2 * $0)) ?? .max >= glyph
    }
    guard index < count else { return nil }
    guard hasRanges else { return try uint16(at: 4 + 2 * index) == glyph ? index : nil }
    let first = try uint16(at: 4 + 6 * index)
    return first <= glyph ? try uint16(at: 8 + 6 * index) + glyph - first : nil
  }
}

extension Face {
  /// The coverage table of the glyphs that `VARC` puts together from others.
  package func variableComposites(budget: inout WorkBudget) throws(ParseError) -> Bytes? {
    guard let table = record(.varc) else { return nil }
    return try read(
      table, from: try read(table, at: 4, count: 4, budget: &budget).uint32(at: 0), maximum: 6 << 16
    )
  }
}
