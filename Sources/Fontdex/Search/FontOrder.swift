/// Lets one algorithm serve descriptors and records. A closure would copy each descriptor.
protocol FontHolder {
  var font: FontDescriptor { get }
}

extension FontDescriptor: FontHolder {
  var font: FontDescriptor { self }
}

/// The fixed orders of fonts. None depends on the order of a folder.
package enum FontOrder {
  private struct Key {
    let rank: Int
    var family: Int
    let width: Double
    let style: Int
    let position: Int
  }

  /// The positions of the fonts by rank, then family, then normal width before the others from
  /// narrow to wide, then weight, then upright before slanted.
  static func natural(_ items: [some FontHolder], rank: (Int) -> Int = { _ in 0 }) -> [Int] {
    // A run of one family is folded and sorted once, so that fonts compare as numbers.
    var families: [FoldedName] = []
    var keys: [Key] = items.indices.map { position in
      let name = items[position].font.family
      if position == 0 || name != items[position - 1].font.family {
        families.append(FoldedName(name))
      }
      let (width, slant) = (items[position].font.width, items[position].font.slant)
      return Key(
        rank: rank(position), family: families.count - 1,
        width: width == .normal ? 0 : width.rawValue,
        style: items[position].font.weight.rawValue * 4
          + (slant == .normal ? 0 : slant == .italic ? 1 : 2),
        position: position)
    }
    let sorted = families.sortedQuickly(by: <)
    let places = families.map { name in partitionPoint(sorted.count) { sorted[$0] >= name } }
    for index in keys.indices { keys[index].family = places[keys[index].family] }
    let ordered = keys.sortedQuickly { left, right in
      let first = (left.rank, left.family, left.width, left.style)
      let second = (right.rank, right.family, right.width, right.style)
      return first != second
        ? first < second : prefers(items[left.position].font, to: items[right.position].font)
    }
    return ordered.map(\.position)
  }

  /// Settles a tie: the plainer style name, then the newer version, then a static font, then the
  /// simpler container, and last the names and the path.
  package static func prefers(_ left: FontDescriptor, to right: FontDescriptor) -> Bool {
    if left.style != right.style {
      let (first, second) = (StyleWords(left.style), StyleWords(right.style))
      let plainness = (first.otherWordCount, first.styleWordCount)
      let other = (second.otherWordCount, second.styleWordCount)
      if plainness != other { return plainness < other }
    }
    if left.version != right.version {
      let (first, second) = (FontVersion(left.version), FontVersion(right.version))
      if first != second { return first > second }
    }
    let (first, second) = (simplicity(of: left), simplicity(of: right))
    if first != second { return first < second }
    if left.postScriptName != right.postScriptName {
      return left.postScriptName.precedesBytewise(right.postScriptName)
    }
    if left.path.precedesBytewise(right.path) { return true }
    if right.path.precedesBytewise(left.path) { return false }
    return (left.faceIndex, left.instanceIndex ?? -1) < (right.faceIndex, right.instanceIndex ?? -1)
  }

  private static func simplicity(of font: FontDescriptor) -> (Int, Int, Int) {
    let container =
      font.container == .sfnt ? 0 : FontContainer.allCases.firstIndex(of: font.container) ?? .max
    return (font.axes.isEmpty ? 0 : 1, container, font.postScriptName.utf8.count)
  }
}

extension Array {
  /// The library's sort looks up type metadata when it first merges runs, which takes longer than
  /// inserting a family's faces one by one.
  fileprivate func sortedQuickly(by precedes: (Element, Element) -> Bool) -> [Element] {
    guard count <= 512 else { return sorted(by: precedes) }
    var result: [Element] = []
    result.reserveCapacity(count)
    for element in self {
      result.insert(element, at: partitionPoint(result.count) { precedes(element, result[$0]) })
    }
    return result
  }
}
