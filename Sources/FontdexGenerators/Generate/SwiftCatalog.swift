import FontdexIndex
import FontdexSupport

/// Gives each font its constant, in an enum for its family.
struct SwiftCatalog {
  struct Constant {
    let name: String
    let font: FontDescriptor
    /// The style within the enum's family.
    let style: String
  }

  struct Family {
    let name: String
    var constants: [Constant] = []
    fileprivate var members: SwiftIdentifiers = SwiftIdentifiers(kind: .member)
  }

  private(set) var families: [Family] = []

  /// Real families choose their names first, so that a legacy family which joins one takes none away.
  init(_ fonts: [FontDescriptor]) {
    var types = SwiftIdentifiers(kind: .type)
    let groups = FontFamily.grouping(fonts)
    var positions: [FoldedName: Int] = [:]
    for group in groups {
      var family = Family(
        name: types.make(from: group.name, orElse: group.representative.postScriptName))
      for font in group.faces {
        let name = family.members.make(from: font.style, orElse: font.postScriptName)
        family.constants.append(Constant(name: name, font: font, style: font.style))
      }
      positions[FoldedName(group.name)] = families.count
      families.append(family)
    }

    let declared = Dictionary(uniqueKeysWithValues: groups.map { (FoldedName($0.name), $0.faces) })
    for (number, group) in groups.enumerated() {
      guard let legacy = WeightFamily(of: group.faces, beside: { declared[$0] ?? [] }) else {
        continue
      }
      let home = positions[FoldedName(legacy.baseName)] ?? families.count
      if home == families.count {
        positions[FoldedName(legacy.baseName)] = home
        families.append(
          Family(
            name: types.make(from: legacy.baseName, orElse: group.representative.postScriptName)))
      }
      for font in group.faces {
        var members = families[home].members
        let style = legacy.style(of: font)
        let name = members.make(from: style, orElse: font.postScriptName)
        // The real family has this style already, so this is another design.
        guard !name.contains("_") else { continue }
        families[home].members = members
        families[home].constants.append(Constant(name: name, font: font, style: style))
        families[number].constants.removeAll { $0.font.id == font.id }
      }
    }
    families.removeAll { $0.constants.isEmpty }
  }
}
