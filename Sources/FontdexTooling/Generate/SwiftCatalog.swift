import Fontdex
import FontdexSupport

/// Gives each font its constant, in an enum for its family.
struct SwiftCatalog {
  struct Constant {
    let name: String
    let font: FontDescriptor
    /// The style within the enum's family.
    var style: String
    /// Where a deprecated constant has moved to, as `Family.style`.
    var successor: String?
  }

  struct Family {
    let name: String
    var constants: [Constant] = []
    fileprivate var members: SwiftIdentifiers = SwiftIdentifiers(kind: .member)

    var current: [Constant] { constants.filter { $0.successor == nil } }
  }

  private(set) var families: [Family] = []

  /// Every font first gets the constant that its own names give, since programs already use those.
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

    let names = Set(positions.keys)
    for (number, group) in groups.enumerated() {
      guard let legacy = LegacyFamily(group, among: names) else { continue }
      let home = positions[FoldedName(legacy.stem)] ?? families.count
      if home == families.count {
        positions[FoldedName(legacy.stem)] = home
        families.append(
          Family(name: types.make(from: legacy.stem, orElse: group.representative.postScriptName)))
      }
      for (index, font) in group.faces.enumerated() {
        var members = families[home].members
        let style = legacy.style(of: font)
        let name = members.make(from: style, orElse: font.postScriptName)
        // The real family has this style already, so this is another design, as Archivo Black is.
        guard !name.contains("_") else { continue }
        families[home].members = members
        families[home].constants.append(Constant(name: name, font: font, style: style))
        families[number].constants[index].successor = "\(families[home].name).\(name)"
      }
    }
    families.removeAll { $0.constants.isEmpty }
  }
}
