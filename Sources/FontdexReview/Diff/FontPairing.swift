import FontdexIndex
import FontdexSupport

/// The fonts on one side of a comparison.
struct DiffSide: Sendable {
  let fonts: [FontDescriptor]
  let coverages: [FontDescriptor.ID: CharacterCoverage]
  let skipped: [ScanProblem]
  let unopenedArchives: Int
  let isIndex: Bool
  let isFile: Bool
  /// Each font's path below the folder that it was found in.
  let places: [String]

  init(path: String) throws {
    let isFolder = FontIndex.holdsFiles(at: path)
    isIndex = !isFolder && FontIndex.isIndex(at: path)
    isFile = !isFolder && !isIndex
    // A file that was named must be a font, which a scan wouldn't insist on.
    if isFile { _ = try FontFile(path: path) }
    let index = isIndex ? try FontIndex(path: path) : try FontIndex(scanningPaths: [path])
    try index.results().requireNewerKeys()
    fonts = try index.fonts()
    coverages = try index.coverages(matching: FontQuery())
    skipped = try index.skippedFiles().filter { $0.kind != .unsupportedFormat }
    unopenedArchives = index.scanReport?.unopenedArchives ?? 0
    let roots = try index.roots()
    places = fonts.map { font in
      roots.first { FilePath.contains($0, font.path) }.map { String(font.path.dropFirst($0.count)) }
        ?? font.path
    }
  }
}

/// Finds which new font each old one has become.
struct FontPairing {
  /// Positions among the fonts of each side.
  typealias Pair = (old: Int, new: Int)

  private(set) var pairs: [Pair] = []
  private(set) var removed: [Int]
  private(set) var added: [Int]
  let oldNames: Set<String>
  /// The kinds of file in which each name is found on the new side.
  let newContainers: [String: Set<FontContainer>]

  init(_ old: DiffSide, _ new: DiffSide) {
    removed = Array(old.fonts.indices)
    added = Array(new.fonts.indices)
    oldNames = Set(old.fonts.map(\.postScriptName))
    newContainers = Dictionary(new.fonts.map { ($0.postScriptName, [$0.container]) }) {
      $0.union($1)
    }
    // Where a name has several files, each goes with the one that is most like it.
    pair(old, new) { font, place in [font.postScriptName, place, "\(font.faceIndex)"] }
    pair(old, new) { font, _ in [font.postScriptName, font.fileName] }
    pair(old, new) { font, _ in
      [
        font.postScriptName, font.container.rawValue, font.outlines?.rawValue ?? "",
        "\(font.axes.count)",
      ]
    }
    // A further file of a name that is already paired is a lost or added copy, not a new font.
    let settled = Set(pairs.map { old.fonts[$0.old].postScriptName })
    pair(old, new) { font, _ in settled.contains(font.postScriptName) ? nil : [font.postScriptName]
    }
    let kept = oldNames.intersection(newContainers.keys)
    pair(old, new) { font, _ in
      kept.contains(font.postScriptName) ? nil : [font.family, font.style].map(\.foldedText)
    }
    let areTwoFiles = old.isFile && new.isFile
    pair(old, new) { font, _ in
      guard !kept.contains(font.postScriptName) else { return nil }
      return [
        areTwoFiles ? "" : FilePath.stem(of: font.path).lowercased(), "\(font.faceIndex)",
        font.instanceIndex == nil ? "" : font.style.foldedText,
      ]
    }
    pairs.sort { $0.old < $1.old }
  }

  private mutating func pair(
    _ old: DiffSide, _ new: DiffSide, by key: (FontDescriptor, _ place: String) -> [String]?
  ) {
    var waiting: [[String]: [Int]] = [:]
    for position in added.reversed() {
      if let key = key(new.fonts[position], new.places[position]) {
        waiting[key, default: []].append(position)
      }
    }
    var found: [Pair] = []
    removed.removeAll { position in
      guard let key = key(old.fonts[position], old.places[position]),
        let partner = waiting[key]?.popLast()
      else { return false }
      found.append((position, partner))
      return true
    }
    let taken = Set(found.map(\.new))
    added.removeAll(where: taken.contains)
    pairs += found
  }
}
