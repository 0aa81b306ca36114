import Fontdex

struct Option {
  /// What a shell should offer for a value.
  enum Completion {
    case nothing, paths
    case choices(() -> [String])
    /// The output of `fontdex` with these arguments, a value on each line.
    case listed(by: String)
  }

  let name: OptionName
  /// The value's placeholder; `nil` for a flag.
  let value: String?
  let help: String
  let completion: Completion
  let repeats: Bool

  init(
    _ name: OptionName, _ value: String? = nil, _ help: String, completion: Completion = .nothing,
    repeats: Bool = false
  ) {
    self.name = name
    self.value = value
    self.help = help
    self.completion = completion
    self.repeats = repeats
  }

  init(flag name: OptionName, _ help: String) { self.init(name, nil, help) }

  var usage: String {
    (name == .output ? "-o, " : "") + (value.map { "\(name) \($0)" } ?? name.rawValue)
  }
}

// The options that several commands share.
extension Option {
  static var index: Option {
    Option(.index, "FILE", "Use this index instead of the default one", completion: .paths)
  }

  static var aliases: Option {
    Option(
      .aliases, "FILE", "Your own substitutes: a JSON object, or a fontconfig file",
      completion: .paths)
  }

  static var face: Option { Option(.face, "N", "Take this face of a collection, counting from 0") }

  static var json: Option { Option(flag: .json, "Print one JSON document") }

  static var sources: [Option] {
    [
      .index,
      Option(
        .from, "PATH", "Scan this folder or file now, and store nothing", completion: .paths,
        repeats: true),
    ]
  }

  static var outputForms: [Option] {
    [
      .json, Option(flag: .jsonl, "Print one JSON object on each line"),
      Option(flag: .csv, "Print a header and quoted cells"),
      Option(.format, "TEMPLATE", "Print each row through a template of {column} names"),
    ]
  }

  static var weight: Option {
    Option(
      .weight, "WEIGHT", "Weights or ranges: 700, bold, 300-500",
      completion: .choices { StyleValue.weightNames }, repeats: true)
  }

  static var width: Option {
    Option(
      .width, "WIDTH", "Widths or ranges: 75, condensed, 50-90",
      completion: .choices { StyleValue.widthNames }, repeats: true)
  }

  static var slant: Option {
    Option(
      .slant, "SLANT", "normal, italic or oblique",
      completion: .choices { FontSlant.allCases.map(\.rawValue) })
  }

  static var filters: [Option] {
    [
      Option(
        .family, "NAME", "A family, or any other name of a font",
        completion: .listed(by: "families --format {family}"), repeats: true),
      Option(flag: .bold, "Semibold or heavier"), Option(flag: .italic, "Italic or oblique"),
      Option(flag: .mono, "Monospaced"),
      Option(
        .postscript, "NAME", "A PostScript name",
        completion: .listed(by: "query --format {postScriptName}")),
      Option(
        .category, "KIND", "serif, sans-serif, monospace, handwriting, symbol or unknown",
        completion: .choices { FontCategory.allCases.map(\.rawValue) }, repeats: true),
      .weight, .width, .slant,
      Option(
        .trait, "TRAIT", "A trait, such as bold, italic, monospace, color or variable",
        completion: .choices { FontTraits.allNames }, repeats: true),
      Option(
        .axis, "TAG", "A variation axis, such as wght",
        completion: .choices { ["wght", "wdth", "opsz", "slnt", "ital"] }, repeats: true),
      Option(.feature, "TAG", "An OpenType feature, such as smcp or 'small caps'", repeats: true),
      Option(.text, "TEXT", "A text that the font must be able to set"),
      Option(
        .textFile, "FILE", "The text from a file, or from standard input for -", completion: .paths),
      Option(
        .unicode, "LIST", "Code points, ranges or blocks: U+20B9, U+0400-04FF, 'Box Drawing'",
        repeats: true),
      Option(
        .language, "TAG", "A language, such as vi, pt-BR or Vietnamese",
        completion: .choices { FontLanguage.all.map(\.tag) }, repeats: true),
      Option(
        .script, "SCRIPT", "A script, by code or name: Cyrl, Devanagari",
        completion: .choices { FontScript.all.map(\.code) }, repeats: true),
      Option(
        .figures, "KIND", "tabular: digits of one width, by default or through tnum",
        completion: .choices { ["tabular"] }),
      Option(.designer, "WORDS", "Words in the name of the designer, manufacturer or vendor"),
      Option(.vendor, "TAG", "A foundry's code, such as ADBO"),
      Option(
        .license, "ID", "An SPDX identifier, such as OFL-1.1 or OFL; open; or unknown",
        repeats: true),
      Option(
        .embedding, "RIGHT", "installable, editable, preview or restricted",
        completion: .choices { FontEmbedding.allCases.map(\.rawValue) }),
      Option(
        .container, "KIND", "sfnt, collection, woff, woff2 or dfont",
        completion: .choices { FontContainer.allCases.map(\.rawValue) }),
      Option(
        .outlines, "KIND", "truetype, cff, cff2 or bitmap",
        completion: .choices { FontOutlines.allCases.map(\.rawValue) }),
      Option(.path, "TEXT", "A text in the file's path, in any letter case", completion: .paths),
      Option(
        .without, "NAME", "A trait, category or feature's tag that the font must not have",
        completion: .choices { Arguments.excludableNames }, repeats: true),
    ]
  }
}
