import FontdexModel

/// A width, slant and weight that someone asks for, and the order in which CSS Fonts 4 tries others.
///
/// https://www.w3.org/TR/css-fonts-4/#font-style-matching
package struct StyleRequest: Hashable {
  package struct Style {
    package let width: FontWidth
    package let slant: FontSlant
    package let weight: FontWeight
  }

  /// How far a style is from the request. Width decides, then slant, then weight.
  package struct Rank: Comparable {
    package let width: Double
    package let slant: Int
    package let weight: Int

    /// The rank of a style that is just what was asked for.
    package static var exact: Rank { Rank(width: 0, slant: 0, weight: 0) }

    package static func < (left: Self, right: Self) -> Bool {
      (left.width, left.slant, left.weight) < (right.width, right.slant, right.weight)
    }
  }

  /// Breaks the tie between faces of the same rank. The lower one wins.
  private struct TieBreak: Comparable {
    let sizeGap: Double
    let otherWordCount: Int
    let widthChange: Double
    let changesSlant: Bool
    let weightChange: Int

    static func < (left: Self, right: Self) -> Bool {
      (
        left.sizeGap, left.otherWordCount, left.widthChange, left.changesSlant ? 1 : 0,
        left.weightChange
      )
        < (
          right.sizeGap, right.otherWordCount, right.widthChange, right.changesSlant ? 1 : 0,
          right.weightChange
        )
    }
  }

  package var weight: FontWeight
  package var width: FontWidth
  package var slant: FontSlant
  /// The size of the text in points, if it is known.
  package var size: Double?
  /// Whether a variable face offers every value of its ranges, or only its own.
  package var variesAxes: Bool

  package init(
    weight: FontWeight = .regular, width: FontWidth = .normal, slant: FontSlant = .normal,
    size: Double? = nil, variesAxes: Bool = true
  ) {
    self.weight = weight
    self.width = width
    self.slant = slant
    self.size = size
    self.variesAxes = variesAxes
  }

  /// A static face's own style, or the nearest to the request that a variable font's axes reach.
  package func nearestStyle(of font: FontDescriptor) -> Style {
    guard variesAxes, !font.axes.isEmpty else {
      return Style(width: font.width, slant: font.slant, weight: font.weight)
    }
    return Style(
      width: font.widthRange.map { min(max(width, $0.lowerBound), $0.upperBound) } ?? font.width,
      slant: slants(of: font).min { rank(of: $0) < rank(of: $1) } ?? font.slant,
      weight: font.weightRange.map { min(max(weight, $0.lowerBound), $0.upperBound) } ?? font.weight
    )
  }

  package func isMet(by style: Style) -> Bool {
    style.width == width && style.slant == slant && style.weight == weight
  }

  package func rank(of style: Style) -> Rank {
    Rank(width: rank(of: style.width), slant: rank(of: style.slant), weight: rank(of: style.weight))
  }

  /// The face that CSS would choose.
  package func best<Item: FontHolder>(of items: [Item]) -> Item? {
    positions(ofNearestIn: items).map { items[$0] }.bestCopy(ofFirstBy: prefers)
  }

  package func positions(ofNearestIn items: [some FontHolder]) -> [Int] {
    positions(ofLowest: items.map { rank(of: nearestStyle(of: $0.font)) })
  }

  @inline(never)
  private func positions(ofLowest ranks: [Rank]) -> [Int] {
    let lowest = ranks.min()
    return ranks.indices.filter { ranks[$0] == lowest }
  }

  /// Of faces of one rank: the nearer optical size, then the plainer, then the one whose axes have to move least.
  package func prefers(_ left: FontDescriptor, to right: FontDescriptor) -> Bool {
    func tieBreak(_ font: FontDescriptor) -> TieBreak {
      let nearest = nearestStyle(of: font)
      return TieBreak(
        sizeGap: sizeGap(of: font), otherWordCount: StyleWords(font.style).otherWordCount,
        widthChange: abs(nearest.width.rawValue - font.width.rawValue),
        changesSlant: nearest.slant != font.slant,
        weightChange: abs(nearest.weight.rawValue - font.weight.rawValue))
    }
    let isAlike = left.style == right.style && left.opticalSize == right.opticalSize
    if isAlike, left.axes.isEmpty, right.axes.isEmpty { return FontOrder.prefers(left, to: right) }
    let first = tieBreak(left)
    let second = tieBreak(right)
    return first != second ? first < second : FontOrder.prefers(left, to: right)
  }

  /// How far a face's design size is from the text's, which is 10 points unless it is known.
  package func sizeGap(of font: FontDescriptor) -> Double {
    let wanted = size ?? 10
    let design = font.opticalSize ?? (size == nil ? wanted : Self.usualSize(ofStyle: font.style))
    // Of two designs that are equally near, the larger looks more as it should.
    let gap = abs(design - wanted) + (design < wanted ? 0.001 : 0)
    guard size != nil, variesAxes, let axis = font.axes.first(where: { $0.tag == "opsz" }) else {
      return gap
    }
    return abs(min(max(wanted, axis.minimum), axis.maximum) - wanted) + gap / 1_000_000
  }

  /// What the customary names of optical sizes stand for, where a font gives no number.
  private static func usualSize(ofStyle style: String) -> Double {
    let sizes: [Substring: Double] = [
      "micro": 6, "caption": 8, "smtext": 9, "subhead": 18, "deck": 18, "headline": 28,
      "display": 36, "poster": 72, "banner": 72,
    ]
    return style.lowercased().split(separator: " ").lazy.compactMap { sizes[$0] }.first ?? 11
  }

  /// The axis values that bring a face to its nearest style.
  package func coordinates(of font: FontDescriptor) -> [String: Double] {
    guard !font.axes.isEmpty else { return font.coordinates }
    let nearest = nearestStyle(of: font)
    var coordinates = font.coordinates
    if nearest.weight != font.weight { coordinates["wght"] = Double(nearest.weight.rawValue) }
    if nearest.width != font.width { coordinates["wdth"] = nearest.width.rawValue }
    for axis in font.axes where axis.tag == "opsz" {
      if let size { coordinates[axis.tag] = min(max(size, axis.minimum), axis.maximum) }
    }
    for axis in font.axes where nearest.slant != font.slant {
      // 14 degrees is CSS's default for oblique.
      var wanted: Double?
      if axis.isSlantAngle { wanted = nearest.slant == .oblique ? -14 : 0 }
      if axis.isItalicSwitch { wanted = nearest.slant == .italic ? 1 : 0 }
      if let wanted { coordinates[axis.tag] = min(max(wanted, axis.minimum), axis.maximum) }
    }
    return coordinates
  }

  private func slants(of font: FontDescriptor) -> [FontSlant] {
    var slants = [font.slant]
    for axis in font.axes where axis.minimum < axis.maximum {
      if axis.isItalicSwitch {
        if axis.maximum >= 0.5 { slants.append(.italic) }
        if axis.minimum < 0.5 { slants.append(.normal) }
      } else if axis.isSlantAngle, font.slant != .italic {
        if axis.minimum < 0 { slants.append(.oblique) }
        if axis.minimum <= 0 && axis.maximum >= 0 { slants.append(.normal) }
      }
    }
    return slants
  }

  private func rank(of offered: FontWidth) -> Double {
    let isPreferredSide = width <= .normal ? offered <= width : offered >= width
    return abs(offered.rawValue - width.rawValue) + (isPreferredSide ? 0 : 1000)
  }

  /// Oblique is the second choice of both normal and italic; italic is oblique's.
  private func rank(of offered: FontSlant) -> Int {
    if offered == slant { return 0 }
    return offered == (slant == .oblique ? .italic : .oblique) ? 1 : 2
  }

  private func rank(of offered: FontWeight) -> Int {
    let distance = abs(offered.rawValue - weight.rawValue)
    if weight < 400 { return distance + (offered <= weight ? 0 : 1000) }
    if weight > 500 { return distance + (offered >= weight ? 0 : 1000) }
    return distance + (offered > 500 ? 2000 : offered < weight ? 1000 : 0)
  }
}

extension StyleRequest {
  /// This request, with what a name's words state in place of its own values.
  package func adopting(_ words: StyleWords) -> StyleRequest {
    StyleRequest(
      weight: words.weight ?? weight, width: words.width ?? width, slant: words.slant ?? slant,
      size: size)
  }

  /// The style that some words state, with a variable face's axes left as they are.
  package init(_ words: StyleWords) {
    self.init(
      weight: words.weight ?? .regular, width: words.width ?? .normal,
      slant: words.slant ?? .normal, variesAxes: false)
  }
}
