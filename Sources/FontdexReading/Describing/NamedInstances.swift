import FontdexModel
import FontdexOpenType
import FontdexSupport

/// Turns a variable face into its own record and one more for each named instance.
struct NamedInstances {
  private struct Instance {
    let style: String
    let words: StyleWords
    let postScriptName: String?
    let coordinates: [String: Double]
    let isDefault: Bool
  }

  private var face: FontDescriptor
  private var instances: [Instance] = []
  private var familyAliases: [String] = []
  private let adobePrefix: String
  private let familyClass: UInt32

  init(of face: FontDescriptor, fvar: FvarTable, tables: FaceTables, budget: inout WorkBudget)
    throws(ParseError)
  {
    typealias ID = FaceNames.ID
    let names = tables.names
    self.face = face
    familyClass = tables.familyClass
    adobePrefix = try names.variationsPrefix(orElse: face.family, budget: &budget)

    // Beside a typographic family, the legacy one names the default's weight alone.
    let isTypographic = try names.best(ID.typographicFamily, budget: &budget) != nil
    try names.appendAliases(
      isTypographic ? ID.typographicFamily : ID.family, besides: face.family, to: &familyAliases,
      budget: &budget)

    for axis in fvar.axes {
      let name = try names.best(axis.nameID, budget: &budget)
      self.face.axes.append(
        FontAxis(
          tag: axis.tag.text, name: name ?? axis.tag.text, minimum: axis.minimum,
          defaultValue: axis.defaultValue, maximum: axis.maximum, isHidden: axis.isHidden))
      self.face.coordinates[axis.tag.text] = axis.defaultValue
    }
    let tags = self.face.axes.map(\.tag)
    let defaults = fvar.axes.map(\.defaultValue)
    for instance in fvar.instances {
      try budget.spend(64 * tags.count)
      let positions = zip(tags, instance.coordinates)
      let style =
        try names.best(instance.styleNameID, budget: &budget)
        ?? positions.map { "\($0) \($1.plainText)" }.joined(separator: " ")
      var postScriptName: String?
      if let nameID = instance.postScriptNameID {
        postScriptName = try names.best(nameID, budget: &budget)
      }
      instances.append(
        Instance(
          style: style, words: StyleWords(style), postScriptName: postScriptName,
          coordinates: Dictionary(positions) { $1 }, isDefault: instance.coordinates == defaults))
    }
    self.face.weightRange = weightRange()
    self.face.widthRange = widthRange()
  }

  /// A variable face as it is at any position, under the name of some style.
  static func descriptor(
    of face: FontDescriptor, at coordinates: [String: Double], called style: String
  ) -> FontDescriptor {
    var font = face
    (font.style, font.coordinates) = (style, coordinates)
    NamedInstances(described: face).classify(&font, words: StyleWords(style))
    return font
  }

  private init(described face: FontDescriptor) {
    (self.face, adobePrefix, familyClass) = (face, "", face.symbolicTraits >> 28)
  }

  func descriptors() -> [FontDescriptor] {
    var fonts = [defaultDescriptor()]
    for (index, instance) in instances.enumerated() where !instance.isDefault {
      var font = face
      font.instanceIndex = index
      font.style = instance.style
      font.fullName = "\(face.family) \(instance.style)"
      font.postScriptName = instance.postScriptName ?? appleName(for: instance)
      font.postScriptNameIsDerived = instance.postScriptName == nil
      font.adobePostScriptName = instance.postScriptName == nil ? adobeName(for: instance) : nil
      font.familyAliases = familyAliases
      font.faceAliases = []
      font.coordinates = instance.coordinates
      classify(&font, words: instance.words)
      fonts.append(font)
    }
    return fonts
  }

  private func defaultDescriptor() -> FontDescriptor {
    var font = face
    var known: Set<String> = Set(font.faceAliases + [font.fullName, font.postScriptName])
    for instance in instances where instance.isDefault {
      let fullName = "\(face.family) \(instance.style)"
      let spelled = instance.postScriptName.map { [$0] }
      for name in [fullName] + (spelled ?? [appleName(for: instance), adobeName(for: instance)])
      where known.insert(name).inserted {
        font.faceAliases.append(name)
      }
    }
    let named = instances.first(where: \.isDefault)
    // A default that lies at Thin often still calls itself Regular, as another instance does.
    if let named, instances.contains(where: { !$0.isDefault && $0.style == face.style }) {
      font.style = named.style
    }
    classify(&font, words: named?.words)
    return font
  }

  /// Core Text's undocumented rule, inferred from names seen on Apple's systems.
  private func appleName(for instance: Instance) -> String {
    face.postScriptName + FontDescriptor.appleSuffix(ofStyle: instance.style)
  }

  /// Adobe Technical Note 5902.
  private func adobeName(for instance: Instance) -> String {
    let name = "\(adobePrefix)-\(instance.style.alphanumerics)"
    guard name.utf8.count > 127 else { return name }
    return
      "\(adobePrefix.prefix(91))-\(String(ContentHash.of(name), radix: 16, uppercase: true))..."
  }

  // MARK: Weight, width and slant

  private func axis(_ tag: String) -> FontAxis? { face.axes.last { $0.tag == tag } }

  /// The `wght` axis's range, if its numbers are CSS weights. Older fonts use stem widths, or 0 to
  /// 1000 between their masters; the instances' names give that away.
  private func weightRange() -> ClosedRange<FontWeight>? {
    guard let axis = axis("wght"), axis.minimum >= 1, axis.maximum >= 200, axis.maximum <= 1000,
      axis.minimum <= axis.maximum
    else { return nil }
    let agreement = instances.reduce(0) { total, instance in
      guard let stated = instance.words.weight ?? (instance.words.saysRegular ? .regular : nil),
        let value = instance.coordinates["wght"]
      else { return total }
      return total + (abs(value - Double(stated.rawValue)) <= 150 ? 1 : -1)
    }
    return agreement < 0 ? nil : Self.weight(axis.minimum)...Self.weight(axis.maximum)
  }

  /// The `wdth` axis's range, if its numbers are percentages.
  private func widthRange() -> ClosedRange<FontWidth>? {
    guard let axis = axis("wdth"), axis.minimum >= 10, axis.maximum <= 400,
      axis.minimum <= axis.maximum
    else { return nil }
    return FontWidth(rawValue: axis.minimum)...FontWidth(rawValue: axis.maximum)
  }

  private static func weight(_ value: Double) -> FontWeight {
    FontWeight(rawValue: Int(value.rounded()))
  }

  /// Coordinates decide where the axis is on CSS's scale, and the style's words where it isn't.
  private func classify(_ font: inout FontDescriptor, words: StyleWords?) {
    if let value = font.coordinates["wght"], face.weightRange != nil {
      font.weight = Self.weight(value)
    } else if let words {
      font.weight = words.weight ?? (axis("wght") == nil ? face.weight : .regular)
    }
    if let value = font.coordinates["wdth"], face.widthRange != nil {
      font.width = FontWidth(rawValue: value)
    } else if let words {
      font.width = words.width ?? (axis("wdth") == nil ? face.width : .normal)
    }
    font.slant = slant(at: font.coordinates, words: words)
    if let size = font.coordinates["opsz"], size > 0 { font.opticalSize = size }
    // Advances are measured at the default position, and this axis is the one that evens them.
    if let value = font.coordinates["MONO"], let axis = axis("MONO"), value != axis.defaultValue {
      let isMonospace = value == axis.maximum
      font.traits =
        isMonospace ? font.traits.union(.monospace) : font.traits.subtracting(.monospace)
      if isMonospace || font.category == .monospace {
        font.category = isMonospace ? .monospace : nil
      }
    }
    font.deriveTraits(familyClass: familyClass)
  }

  private func slant(at coordinates: [String: Double], words: StyleWords?) -> FontSlant {
    var hasLeftDefault = false
    if let axis = axis("ital"), axis.isItalicSwitch, let value = coordinates["ital"] {
      if value >= 0.5 { return .italic }
      hasLeftDefault = value != axis.defaultValue
    }
    if let axis = axis("slnt"), axis.isSlantAngle, let value = coordinates["slnt"] {
      if value != 0 { return face.slant == .italic ? .italic : .oblique }
      hasLeftDefault = hasLeftDefault || value != axis.defaultValue
    }
    if hasLeftDefault { return .normal }
    return face.slant == .normal || words?.slant == .oblique ? words?.slant ?? .normal : face.slant
  }
}

extension FontDescriptor {
  fileprivate static func appleSuffix(ofStyle style: String) -> String {
    "_"
      + String(
        decoding: Array(style.utf8).map { $0 == 0x20 ? UInt8(ascii: "-") : $0 }, as: UTF8.self)
  }

  /// For an instance whose PostScript name is inferred, that of its face.
  package var declaredNameOfFace: String? {
    let suffix = Self.appleSuffix(ofStyle: style).utf8
    guard postScriptNameIsDerived, instanceIndex != nil,
      postScriptName.utf8.reversed().starts(with: suffix.reversed())
    else { return nil }
    return String(postScriptName.utf8.dropLast(suffix.count))
  }
}
