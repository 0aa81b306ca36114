import FontdexSupport

/// Lets one algorithm serve descriptors and records. A closure would copy each descriptor.
package protocol FontHolder {
  var font: FontDescriptor { get }
}

extension FontDescriptor: FontHolder {
  package var font: FontDescriptor { self }
}

/// The fixed orders of fonts. None depends on the order of a folder.
package enum FontOrder {
  private struct Key {
    var family: Int
    let width: Double
    let style: Int
    let position: Int
  }

  /// The positions of the fonts by family, then normal width before the others from narrow to wide,
  /// then weight, then upright before slanted.
  package static func natural(_ items: [some FontHolder], ignoringFamilies: Bool = false) -> [Int] {
    // A run of one family is folded and sorted once, so that fonts compare as numbers.
    var families: [FoldedName] = []
    var keys: [Key] = items.indices.map { position in
      let name = items[position].font.family
      if position == 0 || !ignoringFamilies && name != items[position - 1].font.family {
        families.append(FoldedName(name))
      }
      let width = items[position].font.width
      let slant = items[position].font.slant
      return Key(
        family: families.count - 1,
        width: width == .normal ? 0 : width.rawValue,
        style: style(weight: items[position].font.weight, slant: slant),
        position: position)
    }
    let sorted = families.sorted(by: <)
    let places = families.map { name in partitionPoint(sorted.count) { sorted[$0] >= name } }
    for index in keys.indices { keys[index].family = places[keys[index].family] }
    let ordered = keys.sorted { left, right in
      let first = (left.family, left.width, left.style)
      let second = (right.family, right.width, right.style)
      return first != second
        ? first < second : prefers(items[left.position].font, to: items[right.position].font)
    }
    return ordered.map(\.position)
  }

  /// Whether two fonts have the same width, weight and slant.
  package static func hasTies(_ fonts: [FontDescriptor]) -> Bool {
    guard fonts.count > 1 else { return false }
    let styles = fonts.map { ($0.width.rawValue, style(weight: $0.weight, slant: $0.slant)) }
      .sorted(by: <)
    return styles.indices.dropFirst().contains { styles[$0] == styles[$0 - 1] }
  }

  /// Settles a tie: the plainer style name, then the newer version, then a static font, then the
  /// simpler container, the names, the more characters, and last the path.
  package static func prefers(_ left: FontDescriptor, to right: FontDescriptor) -> Bool {
    if left.style != right.style {
      let first = Plainness(ofStyle: left.style)
      let second = Plainness(ofStyle: right.style)
      if first != second { return first < second }
    }
    if left.version != right.version {
      let first = FontVersion(left.version)
      let second = FontVersion(right.version)
      if first != second { return first > second }
    }
    if left.axes.isEmpty != right.axes.isEmpty { return left.axes.isEmpty }
    if left.container != right.container {
      let first = simplicity(of: left.container)
      let second = simplicity(of: right.container)
      if first != second { return first < second }
    }
    if left.postScriptName.utf8.count != right.postScriptName.utf8.count {
      return left.postScriptName.utf8.count < right.postScriptName.utf8.count
    }
    if left.postScriptName != right.postScriptName {
      return left.postScriptName.precedesBytewise(right.postScriptName)
    }
    if left.characterCount != right.characterCount {
      return left.characterCount > right.characterCount
    }
    if left.path.precedesBytewise(right.path) { return true }
    if right.path.precedesBytewise(left.path) { return false }
    // A default position may bear the names of an instance that lies elsewhere, which is then the one meant.
    return (left.faceIndex, left.instanceIndex ?? .max) < (
      right.faceIndex, right.instanceIndex ?? .max
    )
  }

  package static func style(weight: FontWeight, slant: FontSlant) -> Int {
    weight.rawValue * 4 + (slant == .normal ? 0 : slant == .italic ? 1 : 2)
  }

  /// The place of a container in the table, which has the simplest first.
  package static func simplicity(of container: FontContainer) -> Int {
    ContainerFormat.all.firstIndex { $0.container == container } ?? ContainerFormat.all.count
  }

  /// How few words a style's name has. Less is plainer.
  package struct Plainness: Comparable {
    package let otherWordCount: Int
    package let styleWordCount: Int

    package init(ofStyle style: String) {
      let words = StyleWords(style)
      otherWordCount = words.otherWordCount
      styleWordCount = words.styleWordCount
    }

    package static func < (left: Self, right: Self) -> Bool {
      (left.otherWordCount, left.styleWordCount) < (right.otherWordCount, right.styleWordCount)
    }
  }
}
