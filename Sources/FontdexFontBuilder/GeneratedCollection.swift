import FontdexOpenType
import Foundation

/// A made-up font collection of any size, with varied names, coverage and formats. The same number
/// always gives the same family.
package enum GeneratedCollection {
  private static let syllables: [String] = [
    "ba", "cor", "den", "fa", "gal", "hel", "in", "jo", "kir", "lu", "mon", "nor", "pa", "qui",
    "ro",
    "sé", "ta", "ul", "ver", "zo",
  ]
  private static let weights: [(name: String, value: Int)] = [
    ("Regular", 400), ("Bold", 700), ("Light", 300), ("Medium", 500), ("SemiBold", 600),
    ("Black", 900), ("Thin", 100),
  ]
  private static let scripts: [ClosedRange<UInt32>] = [
    0xA0...0x17F, 0x370...0x3FF, 0x400...0x4FF, 0x5D0...0x5EA, 0x620...0x670, 0x900...0x97F,
    0xE01...0xE5B, 0x1EA0...0x1EF9, 0x3041...0x30FF, 0x1F600...0x1F64F,
  ]
  private static let features: [String] = [
    "aalt", "calt", "ccmp", "dlig", "frac", "liga", "locl", "onum", "smcp", "ss01", "tnum", "zero",
  ]

  /// The files of one family, by name.
  package static func family(_ number: Int) -> [(name: String, bytes: [UInt8])] {
    var random = SeededRandom(seed: number)
    // The number's digits in base 20 keep the names distinct.
    let stem = String(number + 400, radix: 20).compactMap { Int(String($0), radix: 20) }
      .map { syllables[$0] }.joined().capitalized
    let name = stem + random.pick(["", " Sans", " Serif", " Mono", " Display"])
    var characters = [0x20...0x7E] + scripts.filter { _ in random.chance(oneIn: 3) }
    characters += (0..<random.below(60)).map { _ in UInt32(0x2000 + random.below(0x700)) }.map {
      $0...$0
    }
    let chosen = features.filter { _ in random.chance(oneIn: 2) }
    let (isTranslated, usesCFF) = (random.chance(oneIn: 10), random.chance(oneIn: 3))
    func face(_ style: String, weight: Int) -> FontBuilder {
      FontBuilder(name, style, weight: weight) { font in
        font.characters = characters
        font.substitutions = chosen
        font.positionings = ["kern", "mark"]
        font.isFixedPitch = name.hasSuffix("Mono")
        font.outlineFormat = usesCFF ? .cff : .trueType
        font.lettering = FontBuilder.Lettering.allCases[number % 3]
        font.hasTabularDigits = number % 5 == 0
        font.setName(9, number % 4 == 0 ? nil : "Studio \(number % 97)")
        font.setName(13, [nil, "SIL Open Font License 1.1", "Apache License 2.0"][number / 3 % 3])
        if isTranslated { font.names.append(NameRecord(1, "字体\(number)", language: 0x804)) }
      }
    }

    if random.chance(oneIn: 4) {
      var font = face("Regular", weight: 400)
      font.outlineFormat = .trueType
      font.axes = [FontBuilder.Axis("wght", 100...900, default: 400)]
      font.instances = weights.map { FontBuilder.Instance($0.name, [Double($0.value)]) }
      return [("\(stem)[wght].ttf", font.bytes)]
    }
    let hasItalics = random.chance(oneIn: 2)
    let styles = weights.prefix(1 + random.below(weights.count)).flatMap { style, weight in
      [(style, weight)]
        + (hasItalics ? [(style == "Regular" ? "Italic" : "\(style) Italic", weight)] : [])
    }
    if random.chance(oneIn: 20) {
      return [("\(stem).ttc", FontBuilder.collection(styles.map { face($0, weight: $1) }))]
    }
    return styles.map { ("\(stem)-\($0).\(usesCFF ? "otf" : "ttf")", face($0, weight: $1).bytes) }
  }

  /// Writes exactly this many files, fifty families to a folder.
  package static func write(fileCount: Int, to folder: URL) throws {
    var (written, number) = (0, 0)
    while written < fileCount {
      let shelf = folder.appendingPathComponent("shelf-\(number / 50)")
      try FileManager.default.createDirectory(at: shelf, withIntermediateDirectories: true)
      for file in family(number).prefix(fileCount - written) {
        try Data(file.bytes).write(to: shelf.appendingPathComponent(file.name))
        written += 1
      }
      number += 1
    }
  }
}
