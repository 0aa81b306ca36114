import FontdexModel
import FontdexSupport

/// The faces that share a family name. In an index's listings, a family such as `Iwona Light` that is only
/// one weight of another belongs to that one.
public struct FontFamily: Hashable, Sendable, Identifiable {
  /// The name.
  public let name: String
  /// The face that CSS would choose for normal text, to show the family in.
  public let representative: FontDescriptor
  /// Normal width first, then from narrow to wide; in each, by weight, upright before slanted.
  public let faces: [FontDescriptor]

  /// The name.
  public var id: String { name }

  /// The distinct style names, in the order of the faces.
  public var styles: [String] { faces.map(style(of:)).distinct { $0 } }

  /// A face's style within this family: `Light` for the Regular of `Iwona Light`.
  public func style(of face: FontDescriptor) -> String {
    guard face.family != name, let own = WeightFamily(face.family),
      FoldedName(name).matches(own.baseName)
    else { return face.style }
    return own.style(of: face)
  }

  /// Without a name, it is called as its representative spells it.
  package init?(faces: [FontDescriptor], name: String? = nil) {
    guard let best = faces.count == 1 ? faces[0] : StyleRequest(variesAxes: false).best(of: faces)
    else { return nil }
    representative = best
    self.name = name ?? best.family
    self.faces =
      faces.count == 1
      ? faces : FontOrder.natural(faces, ignoringFamilies: name != nil).map { faces[$0] }
  }

  /// The face that CSS would choose, with a variable face's axes left as they are.
  package func face(nearestTo words: StyleWords) -> FontDescriptor {
    StyleRequest(words).best(of: faces) ?? representative
  }

  /// Groups fonts by the family that they declare, in the order in which the families first appear.
  public static func grouping(_ fonts: [FontDescriptor]) -> [FontFamily] {
    var positions: [FoldedName: Int] = [:]
    var groups: [[FontDescriptor]] = []
    for font in fonts {
      let name = FoldedName(font.family)
      let position = positions[name] ?? groups.count
      if position == groups.count {
        positions[name] = position
        groups.append([])
      }
      groups[position].append(font)
    }
    return groups.compactMap { FontFamily(faces: $0) }
  }
}
