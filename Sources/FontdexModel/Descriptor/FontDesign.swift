import FontdexSupport

/// What a font's Latin letters look like, measured from their outlines and whatever their size on the body.
///
/// Names and declared classes play no part. docs/similar.md gives the method.
public struct FontDesign: Hashable, Sendable {
  /// One of the measures that are kept beside the letters' shapes.
  package enum Measure: Int, CaseIterable {
    case weight, width, xHeight, ascender, descender, contrast, slant, roundness, serifs, ink
    /// Logarithms, in which a share counts alike at any size: of the stems' thickness, and of the length of a line of
    /// text and of one of capitals, each for the capitals' height.
    case stems, line, lineOfCapitals
    /// The logarithm of the line's length in ems.
    case lineInEms
    /// The advance of i beside that of m, which is 1 in a monospaced font.
    case evenness

    /// The values that a byte stands for, and what a difference of 1 adds to the distance.
    fileprivate var scale: (range: ClosedRange<Double>, cost: Double) {
      switch self {
      case .weight: (0...0.6, 0)
      case .width: (0.2...1.8, 0.045)
      case .xHeight: (0.2...1.2, 0.06)
      case .ascender: (0.6...1.6, 0.04)
      case .descender: (0...0.8, 0.04)
      case .contrast: (0...1, 0.01)
      case .slant: (-20...44, 0.0003)
      case .roundness: (0.5...1, 0.02)
      case .serifs: (0...4, 0.001)
      case .ink: (0...1, 0.11)
      case .stems: (-4.5...(-0.5), 0.05)
      case .line: (-1.4...0.4, 0.2)
      case .lineOfCapitals: (-1.4...0.6, 0.1)
      case .lineInEms: (-1.8...0.2, 0)
      case .evenness: (0...1, 0.1)
      }
    }

    /// What a difference of 1 adds where only capitals are compared.
    fileprivate var costAmongCapitals: Double {
      switch self {
      case .slant, .serifs, .stems, .contrast, .roundness: 2 * scale.cost
      case .evenness: scale.cost
      case .lineOfCapitals: 0.4
      default: 0
      }
    }
  }

  /// The letters whose shapes are compared. Designers vary these most. The four capitals come first.
  package static var letters: String { "RQGSaegtsknf" }
  package static var gridSize: Int { 6 }
  package static var gridByteCount: Int { 432 }
  package static var byteCount: Int { 464 }

  /// What a difference of 1 adds to the distance.
  package struct Costs: Sendable {
    /// The cells of the grids that count, which are the first so many.
    package let cellCount: Int
    /// For each byte after the grids.
    package let others: [Float]

    package var cell: Float { 1 / Float(255 * cellCount) }

    package static let usual: Costs = Costs(letterCount: 12) { $0.scale.cost }
    /// For a design whose small letters are capitals, and so like no other design's.
    package static let ofCapitals: Costs = Costs(letterCount: 4, \.costAmongCapitals)

    private init(letterCount: Int, _ cost: (Measure) -> Double) {
      cellCount = letterCount * gridSize * gridSize
      let ofWidths = [Float](repeating: letterCount == 12 ? 0.5 / 12 / 160 : 0, count: 12)
      others =
        ofWidths
        + Measure.allCases.map {
          Float(cost($0) * ($0.scale.range.upperBound - $0.scale.range.lowerBound) / 255)
        }
    }
  }

  /// Whether its small letters have the shapes of capitals, at any size.
  package var hasOnlyCapitals: Bool {
    self[.descender] < 0.06 && self[.ascender] - self[.xHeight] < 0.06
  }

  /// The costs by which others are compared with it.
  package var costs: Costs { hasOnlyCapitals ? .ofCapitals : .usual }

  /// The letters' grids, then each letter's width beside the others', and then the measures.
  package let bytes: [UInt8]

  package init(bytes: [UInt8]) { self.bytes = bytes }

  /// - Parameters:
  ///   - cells: The ink in each cell of each letter's grid.
  ///   - widths: The logarithm of each letter's width, less their mean.
  ///   - measure: Gives each measure.
  package init(cells: [Float], widths: [Double], measure: (Measure) -> Double) {
    func byte(_ value: Double) -> UInt8 { value > 0 ? UInt8(min(value, 255).rounded()) : 0 }
    let measures = Measure.allCases.map {
      byte(
        255 * (measure($0) - $0.scale.range.lowerBound)
          / ($0.scale.range.upperBound - $0.scale.range.lowerBound))
    }
    var all = cells.map { byte(Double($0) * 255) }
    all += widths.map { byte(128 + 160 * $0) }
    all += measures
    while all.count < Self.byteCount { all.append(0) }
    bytes = all
  }

  private subscript(measure: Measure) -> Double {
    let range = measure.scale.range
    return range.lowerBound + Double(bytes[Self.gridByteCount + 12 + measure.rawValue]) / 255
      * (range.upperBound - range.lowerBound)
  }

  /// The thickness of a small letter's stem, as a share of the capitals' height. A regular is near 0.12.
  public var weight: Double { self[.weight] }
  /// How wide the letters are for their height. A text face is near 0.85.
  public var width: Double { self[.width] }
  /// The height of x, as a share of the capitals' height.
  public var xHeight: Double { self[.xHeight] }
  /// How much thinner the thin stroke of o is than its thick one: 0 for none, and near 1 for a hairline.
  public var contrast: Double { self[.contrast] }
  /// The degrees by which stems lean to the right.
  public var slant: Double { self[.slant] }
  /// How much of its box the o encloses: 0.79 for an ellipse, and 1 for a rectangle.
  public var roundness: Double { self[.roundness] }
  /// Whether the stems of H end in serifs.
  public var hasSerifs: Bool { self[.serifs] > 1.35 }

  /// The measures as a designer would say them, such as `light`, `narrow` and `high contrast`.
  public var words: [String] {
    func word(for value: Double, _ steps: [Double], _ words: String...) -> String {
      words[steps.count { value >= $0 }]
    }
    return [
      word(
        for: weight, [0.055, 0.095, 0.15, 0.185, 0.27], "thin", "light", "regular weight",
        "medium weight", "bold", "black"),
      word(for: width, [0.6, 0.74, 1.02], "very narrow", "narrow", "normal width", "wide"),
      word(
        for: xHeight, [0.66, 0.745, 0.9], "low x-height", "moderate x-height", "high x-height",
        "small letters as tall as capitals"),
      word(
        for: contrast, [0.27, 0.52, 0.73], "even strokes", "low contrast", "moderate contrast",
        "high contrast"),
      abs(slant) < 3 ? "upright" : "slanted by \(Int(slant.rounded()))°",
      word(for: roundness, [0.75, 0.845], "pointed bowls", "round bowls", "square bowls"),
      hasSerifs ? "serifs" : "no serifs",
    ]
  }

  /// 0 for the same design. Revivals of one design are mostly below 0.11, and unrelated text faces above 0.13.
  public func distance(to other: FontDesign) -> Double {
    other.bytes.withUnsafeBytes { Double(distance(toBytes: $0, at: costs)) }
  }

  package func distance(toBytes other: UnsafeRawBufferPointer, at costs: Costs) -> Float {
    bytes.withUnsafeBytes { own in
      var sums = SIMD16<UInt16>.zero
      for offset in stride(from: 0, to: costs.cellCount, by: 16) {
        let left = own.loadUnaligned(fromByteOffset: offset, as: SIMD16<UInt8>.self)
        let right = other.loadUnaligned(fromByteOffset: offset, as: SIMD16<UInt8>.self)
        sums &+= SIMD16(truncatingIfNeeded: pointwiseMax(left, right) &- pointwiseMin(left, right))
      }
      var distance = Float(SIMD16<UInt32>(truncatingIfNeeded: sums).wrappedSum()) * costs.cell
      for (position, cost) in costs.others.enumerated() {
        distance +=
          cost
          * Float(
            abs(Int(own[Self.gridByteCount + position]) - Int(other[Self.gridByteCount + position]))
          )
      }
      return distance
    }
  }

  /// The chief ways in which this design differs from another, the plainest first: `wider`, `lower x-height`.
  public func differences(from other: FontDesign) -> [String] {
    // Each measure comes with the least change that shows.
    let ways: [(measure: Measure, step: Double, less: String, more: String)] = [
      (.weight, 0.016, "lighter", "heavier"),
      (.xHeight, 0.03, "lower x-height", "higher x-height"),
      (.ascender, 0.06, "shorter ascenders", "taller ascenders"),
      (.descender, 0.06, "shorter descenders", "longer descenders"),
      (.contrast, 0.12, "less contrast", "more contrast"),
      (.slant, 3, "more upright", "more slanted"), (.roundness, 0.03, "rounder", "squarer"),
    ]
    func change(in measure: Measure) -> Double { self[measure] - other[measure] }
    let comparesCapitals = hasOnlyCapitals || other.hasOnlyCapitals
    var found = ways.filter {
      !comparesCapitals || $0.measure.costAmongCapitals > 0 || $0.measure == .weight
    }.map { way in
      (
        size: abs(change(in: way.measure)) / way.step,
        words: change(in: way.measure) < 0 ? way.less : way.more
      )
    }
    // A line must be longer both at one point size and at one height of capitals.
    let lengths =
      [change(in: .line), change(in: .lineInEms)]
      + (comparesCapitals ? [change(in: .lineOfCapitals)] : [])
    found += [
      (size: (lengths.min() ?? 0) / 0.035, words: "wider"),
      (size: -(lengths.max() ?? 0) / 0.035, words: "narrower"),
    ]
    if hasOnlyCapitals != other.hasOnlyCapitals {
      found.append((50, hasOnlyCapitals ? "only capitals" : "has small letters"))
    }
    if hasSerifs != other.hasSerifs { found.append((100, hasSerifs ? "has serifs" : "no serifs")) }
    let area = Self.gridSize * Self.gridSize
    let cellGaps: [Int] = zip(bytes, other.bytes).map { abs(Int($0) - Int($1)) }
    let gaps: [Int] = (0..<(comparesCapitals ? 4 : Self.letters.count)).map {
      cellGaps[($0 * area)...].prefix(area).reduce(0, +)
    }
    let usual = gaps.sorted()[gaps.count / 2]
    let odd = zip(Self.letters, gaps).filter { $1 > max(2 * usual, 28 * area) }.map { String($0.0) }
    if !odd.isEmpty { found.append((2, "another " + odd.listed())) }
    return found.filter { $0.size >= 1 }.ordered { $0.size > $1.size }.prefix(3).map(\.words)
  }
}
