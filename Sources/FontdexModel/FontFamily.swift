/// The faces that share a family name.
public struct FontFamily: Hashable, Sendable, Identifiable {
  /// The name, as the representative face spells it.
  public var name: String { representative.family }
  /// The face that CSS would choose for normal text, to show the family in.
  public let representative: FontDescriptor
  /// Normal width first, then from narrow to wide; in each, by weight, upright before slanted.
  public let faces: [FontDescriptor]

  /// The name.
  public var id: String { name }

  /// The distinct style names, in the order of the faces.
  public var styles: [String] {
    var seen: Set<String> = []
    return faces.map(\.style).filter { seen.insert($0).inserted }
  }

  package init?(faces: [FontDescriptor]) {
    let request = StyleRequest(variesAxes: false)
    guard let best = request.best(of: faces) else { return nil }
    representative = best
    self.faces = FontOrder.natural(faces).map { faces[$0] }
  }

  /// The face that CSS would choose, with a variable face's axes left as they are.
  package func face(nearestTo words: StyleWords) -> FontDescriptor {
    StyleRequest(words).best(of: faces) ?? representative
  }

  /// Groups fonts by family, in the order in which the families first appear.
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
    return groups.compactMap(FontFamily.init(faces:))
  }
}
