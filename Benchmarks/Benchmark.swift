import Fontdex
import FontdexSupport
import Foundation

/// Takes every measurement on one folder.
struct Benchmark {
  private let folder: String
  private let scratch: String
  private let options: BenchmarkOptions
  private let fontconfig: Fontconfig?

  private var indexPath: String { "\(scratch)/index.json" }

  init(folder: String, scratch: String, options: BenchmarkOptions) throws {
    self.folder = folder
    self.scratch = scratch
    self.options = options
    fontconfig = options.usesFontconfig ? try Fontconfig(folder: folder, scratch: scratch) : nil
  }

  func run() throws -> BenchmarkReport {
    var report = BenchmarkReport()
    // First, while this process is small: a child's peak counts its parent's size at the start.
    announce("Indexing")
    report.sizes = [
      Comparison(
        name: "Peak memory, full index", fontdex: try fullIndex().run().peakMegabytes,
        fontconfig: try fontconfig?.building.run().peakMegabytes),
      Comparison(
        name: "Index size", fontdex: Double(FileStatus(path: indexPath)?.size ?? 0) / 1_048_576,
        fontconfig: fontconfig.map { Double($0.cacheBytes) / 1_048_576 }),
    ]
    let index = try FontIndex(path: indexPath)
    let fonts = try index.fonts()
    guard !fonts.isEmpty else { throw FontdexError(.notFound, path: folder, "it holds no fonts") }
    report.fonts = fonts.count
    report.files = Set(fonts.map(\.path)).count

    report.commands = [try compare("Full index", fullIndex(), fontconfig?.building)]
    if fonts.allSatisfy({ $0.container == .woff2 }) {
      report.commands.append(
        try compare("WOFF2 against fc-scan", fullIndex(), fontconfig?.program("fc-scan", folder)))
    }
    report.commands.append(try compare("Refresh, nothing changed", fontdex("index"), nil))
    announce("Looking up")
    let subjects = Subjects(fonts)
    // These run first, since the refresh adds a file to the index.
    let lookups = try lookups(subjects)
    report.commands += [try refreshAfterChange(copying: subjects.font.path)] + lookups
    report.calls = try InProcess(index: index, path: indexPath, fonts: fonts, subjects: subjects)
      .measure()

    announce("Varying the number of threads")
    let cores = ProcessInfo.processInfo.activeProcessorCount
    for count in sequence(first: 1, next: { $0 * 2 }).prefix(while: { $0 <= min(2 * cores, 64) }) {
      let time = try compare("", fullIndex("--threads", String(count)), nil).fontdex
      report.threads.append(ThreadTiming(threads: count, milliseconds: time))
    }
    return report
  }

  private func fontdex(_ words: String...) -> Program {
    Program(words: [options.fontdex] + words + ["--index", indexPath])
  }

  private func fullIndex(_ words: String...) -> Program {
    var program = Program(words: fontdex("index", folder).words + words)
    program.prepare = { unlink(indexPath) }
    return program
  }

  private func lookups(_ subjects: Subjects) throws -> [Comparison] {
    let (name, family) = (subjects.font.postScriptName, subjects.font.family)
    let pattern = Fontconfig.escaped(family)
    func scan(_ words: String...) -> Program {
      Program(words: [options.fontdex] + words + ["--from", folder])
    }
    func inDefaultIndex(_ words: String...) -> Program {
      var program = Program(words: [options.fontdex] + words)
      program.environment["FONTDEX_INDEX"] = indexPath
      return program
    }
    return [
      try compare("Scan, best match", scan("match", "\"\(family)\"", "--weight=700"), nil),
      try compare("Scan, every family", scan("families"), nil),
      try compare(
        "Default index, match", inDefaultIndex("match", "\"\(family)\"", "--weight=700"),
        fontconfig?.program("fc-match", "\(pattern):bold")),
      try compare(
        "Default index, families", inDefaultIndex("families"),
        fontconfig?.program("fc-list", ":", "family")),
      try compare(
        "PostScript name", fontdex("query", "--postscript=\(name)"),
        fontconfig?.program("fc-list", ":postscriptname=\(Fontconfig.escaped(name))")),
      try compare(
        "Family", fontdex("query", "--family=\(family)"), fontconfig?.program("fc-list", pattern)),
      try compare(
        "Best match", fontdex("match", "\"\(family)\"", "--weight=700"),
        fontconfig?.program("fc-match", "\(pattern):bold")),
      try compare(
        "A character", fontdex("query", "--text=\(Subjects.character)"),
        fontconfig?.program("fc-list", ":charset=\(String(Subjects.character.value, radix: 16))")),
      try compare("Free words", fontdex("query", subjects.word), nil),
      try compare("A typo, with suggestions", fontdex("query", subjects.typo), nil),
      try compare(
        "A missing family", fontdex("query", "--family=\(Subjects.missingFamily)"),
        fontconfig?.program("fc-list", Subjects.missingFamily)),
      try compare("Count", fontdex("query", "--count"), nil),
      try compare("First 20 fonts", fontdex("query", "--limit=20"), nil),
      try compare("First 20 families", fontdex("families", "--limit=20"), nil),
      try compare(
        "Style and feature, counted",
        fontdex("query", "--weight=bold", "--slant=italic", "--feature=smcp", "--count"), nil),
      try compare(
        "Language and feature, 20",
        fontdex("query", "--language=vi", "--feature=smcp", "--limit=20"), nil),
      try compare(
        "Generic family", fontdex("match", "\(Subjects.missingFamily), sans-serif"),
        fontconfig?.program("fc-match", "\(Subjects.missingFamily),sans-serif")),
      try compare(
        "Fallback for a text", fontdex("match", "\"\(family)\"", "--text=\(Subjects.text)"),
        fontconfig?.program("fc-match", "-s", pattern)),
      try compare("Every font", fontdex("query"), fontconfig?.program("fc-list")),
      try compare(
        "A character, counted", fontdex("query", "--text=\(Subjects.character)", "--count"), nil),
      try compare(
        "Every family", fontdex("families"), fontconfig?.program("fc-list", ":", "family")),
      try compare("Audit", fontdex("audit"), nil),
      try compare("Picker page", fontdex("picker", "--output=\(scratch)/fonts.html"), nil),
      try compare("Start-up alone", Program(words: [options.fontdex, "--version"]), nil),
    ]
  }

  /// The file that changes is a copy, so the user's fonts stay untouched.
  private func refreshAfterChange(copying font: String) throws -> Comparison {
    let copy = "\(scratch)/changing-font"
    try Data(contentsOf: URL(fileURLWithPath: font)).write(to: URL(fileURLWithPath: copy))
    var refresh = fontdex("index", copy)
    refresh.prepare = { utimes(copy, nil) }
    return try compare("Refresh, one file changed", refresh, nil)
  }

  /// Runs the two in turn, so that both meet the same noise, and drops the first pair.
  private func compare(_ name: String, _ ours: Program, _ theirs: Program?) throws -> Comparison {
    let pairs = try (0...options.runs).map { _ in (try ours.run(), try theirs?.run()) }.dropFirst()
    let (own, other) = (pairs.map(\.0), pairs.compactMap(\.1).nonEmpty)
    return Comparison(
      name: name, fontdex: own.map(\.milliseconds).percentile(50),
      fontconfig: other?.map(\.milliseconds).percentile(50),
      fontdexProcessor: own.map(\.processorMilliseconds).percentile(50),
      fontconfigProcessor: other?.map(\.processorMilliseconds).percentile(50))
  }
}

/// What to look up: the largest family, which is the slowest to answer, and its regular face.
struct Subjects {
  /// Devanagari KA, which some fonts have and most don't.
  static let character: Unicode.Scalar = "\u{915}"
  static let missingFamily: String = "Xylographica"
  static let text: String = "Hi 你好 😀"

  let font: FontDescriptor

  var word: String { String(font.family.prefix(while: \.isLetter)).nonEmpty ?? "a" }

  /// The family's name with two letters too many.
  var typo: String { font.family.filter(\.isLetter) + "qx" }

  init(_ fonts: [FontDescriptor]) {
    font =
      FontFamily.grouping(fonts).max { $0.faces.count < $1.faces.count }?.representative ?? fonts[0]
  }
}
