import Fontdex
import FontdexSupport
import FontdexTooling
import Foundation

/// What `generate` can write. The raw values are what the user types.
enum GeneratorKind: String, CaseIterable {
  case swift, plist, css, mobileconfig

  static var names: [String] { allCases.map(\.rawValue) }

  /// Finds the kind that a text names, in any letter case.
  init(typed text: String) throws {
    guard let kind = Self.allCases.first(where: { FoldedName($0.rawValue) == FoldedName(text) })
    else {
      throw UsageError(unknown: "generator", text, choices: Self.names)
    }
    self = kind
  }

  /// The options that no other kind takes.
  var ownOptions: [OptionName] {
    switch self {
    case .swift: [.picker, .access, .name, .config]
    case .plist: [.merge, .platform]
    case .css: [.urlPrefix, .unicodeRange, .fallback, .collect]
    case .mobileconfig: []
    }
  }
}

extension Command {
  static var generate: Command {
    Command(
      name: "generate", summary: "Write code or configuration for the chosen fonts",
      operands: Operands(
        usage: GeneratorKind.names.joined(by: "|"), count: 1...1,
        completion: .choices { GeneratorKind.names }),
      details: """
        swift gives typed constants, plist the UIAppFonts key (in an existing --output it changes
        only that), css @font-face rules, and mobileconfig a profile that installs the fonts.
        """,
      options: Option.filters + Option.sources + Option.output + [
        Option(flag: .picker, "swift: add a SwiftUI wrapper of the system's font picker"),
        Option(
          .access, "LEVEL", "swift: internal, package, or public for a shared module",
          completion: .choices { SwiftOptions.accessLevels }),
        Option(.name, "NAME", "swift: call the enum this, not Fonts"),
        Option(
          .config, "FILE", "swift: take the access and the name from this settings file",
          completion: .paths),
        Option(flag: .merge, "plist: keep the entries that are there"),
        Option(
          .platform, "SYSTEM", "plist: ios, or macos for the key that a Mac reads",
          completion: .choices { PlistGenerator.Platform.allCases.map(\.rawValue) }),
        Option(
          .urlPrefix, "URL", "css: the URL of the folder given to --from, or of the fonts"),
        Option(
          .collect, "FOLDER", "css: copy the fonts here, and point the rules at the copies",
          completion: .paths),
        Option(flag: .unicodeRange, "css: list each font's characters"),
        Option(
          .fallback, "FAMILY", "css: resize this system font to stand in, so the page doesn't jump"),
      ],
      examples: [
        "generate swift --from Fonts --output Fonts.swift",
        "generate plist --from Fonts --merge --output Info.plist",
        "generate css --from fonts --url-prefix /static/fonts",
        "generate css --family Inter --collect site/fonts -o site/fonts.css",
        "generate mobileconfig --family Inter --output Inter.mobileconfig",
      ],
      run: runGenerate)
  }

  private static func runGenerate(_ arguments: Arguments) throws -> ExitStatus {
    let kind = try GeneratorKind(typed: arguments.operands[0])
    for other in GeneratorKind.allCases where other != kind {
      if let option = other.ownOptions.first(where: arguments.has) {
        throw UsageError("\(option) goes with generate \(other.rawValue)")
      }
    }
    let output = try OutputFile(arguments, for: kind == .plist ? .propertyList : .document)
    let swiftOptions = try swiftOptions(from: arguments)
    let platform: PlistGenerator.Platform? = try arguments.kind(.platform)
    let query = try arguments.filters()
    let index = try IndexSource(arguments).indexToWriteDown(for: query)
    let fonts = try index.fonts(matching: query)
    guard !fonts.isEmpty else {
      try MissAdvice(index: index, arguments: arguments).explain(query)
      return .negative
    }

    if !arguments.has(.collect), kind != .mobileconfig { try index.refuseArchives() }
    let licenses = LicenseRule(isLicensed: arguments.has(.licensed))
    func generate() throws -> GeneratedFile {
      switch kind {
      case .swift: return SwiftGenerator.file(for: fonts, options: swiftOptions)
      case .plist:
        let others: PlistGenerator.OtherEntries =
          arguments.has(.merge) ? .kept : arguments.has(.force) ? .removed : .keptUnlessOurs
        return try PlistGenerator(platform: platform, otherEntries: others)
          .file(for: fonts, updating: output.filePath)
      case .mobileconfig: return try ProfileGenerator.file(for: fonts, licenses: licenses)
      case .css:
        // The default index's folders are the system's, which no site serves as they are.
        let isNamed = arguments.has(.from) || arguments.has(.index)
        var copies = try arguments.fontCopies()
        let scanned = try copies.map { [$0.folder] } ?? (isNamed ? index.roots() : [])
        var generator = CSSGenerator(
          base: try arguments[.urlPrefix].map { .prefix($0, scanned: scanned) }
            ?? .folder(try output.folder()),
          coverages: try index.coverages(matching: query),
          includesUnicodeRange: arguments.has(.unicodeRange))
        generator.fallback = try arguments[.fallback].map { try fallback(named: $0, in: index) }
        generator.licenses = licenses
        guard copies != nil else { return generator.file(for: fonts) }
        return try generator.file(for: fonts, isCollected: true) { try copies?.copy($0) ?? $0 }
      }
    }
    var written: GeneratedFile?
    func makeDocument() throws -> Data? {
      let file = try generate()
      Terminal.remarks(file.notes.map(\.worded))
      if file.hasFonts { written = file }
      return written?.data
    }
    if kind == .plist {
      try output.write(makeDocument: makeDocument)
    } else if let document = try makeDocument() {
      try output.write(document, holding: kind == .mobileconfig ? written?.fonts ?? [] : [])
    }
    guard let written else {
      Terminal.note("No font is left, so nothing was written.")
      return .negative
    }
    for warning in written.warnings { Terminal.warning(warning.worded) }
    if kind == .swift, let path = try output.filePath?.absolutePath() {
      warnOfClashes(with: swiftOptions.typeNames, writtenTo: path, fontPath: fonts[0].path)
    }
    return .done
  }

  /// A plugin writes outside the module, but the fonts lie inside it.
  private static func warnOfClashes(
    with typeNames: [String], writtenTo path: String, fontPath: String
  ) {
    let isBuildProduct = FilePath.name(of: path) == "Fonts+Fontdex.swift"
    let module = SourceModule(holding: isBuildProduct ? fontPath : path)
    for name in typeNames {
      guard let place = module.declaration(ofType: name, besides: path) else { continue }
      Terminal.warning(
        #"\#(place.file):\#(place.line) already has a type called \#(name); choose another name with --name, or in .fontdex.json with {"generate": {"name": "Brand"}}"#
      )
    }
  }

  private static func swiftOptions(from arguments: Arguments) throws -> SwiftOptions {
    var options =
      try arguments[.config].map { try ProjectSettings(contentsOf: $0).swift } ?? SwiftOptions()
    options.includesPicker = arguments.has(.picker)
    if let access = arguments[.access] { try options.setAccess(access) }
    if let name = arguments[.name] { try options.setName(name) }
    return options
  }

  /// A family that isn't built in is measured where it is found: among the fonts, or in the default index.
  private static func fallback(named name: String, in index: FontIndex) throws -> CSSFallback {
    if let known = CSSFallback(wellKnown: name) { return known }
    let query = FontQuery(family: name)
    let family =
      try index.families(matching: query).first ?? FontLibrary().families(matching: query).first
    guard let measured = family.flatMap(CSSFallback.init(measuring:)) else {
      let cause =
        family == nil
        ? "isn't in the index, so it can't be measured" : "lacks the Latin letters to measure"
      throw UsageError(
        "the fallback '\(name)' \(cause); \(CSSFallback.wellKnownFamilies.listed()) need no file")
    }
    return measured
  }
}
