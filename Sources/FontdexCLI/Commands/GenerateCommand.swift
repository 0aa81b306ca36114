import Fontdex
import FontdexTooling
import Foundation

extension Command {
  private static let generators: [String] = ["swift", "plist", "css", "mobileconfig"]

  static var generate: Command {
    Command(
      name: "generate", summary: "Write code or configuration for the chosen fonts",
      operands: Operands(
        usage: "swift|plist|css|mobileconfig", count: 1...1, completion: .choices { generators }),
      details: """
        swift gives typed constants, plist the UIAppFonts key (in an existing --output it changes
        only that), css @font-face rules, and mobileconfig a profile that installs the fonts.
        """,
      options: Option.filters + Option.sources + [
        .output,
        Option(flag: .picker, "swift: add a SwiftUI wrapper of the system's font picker"),
        Option(
          .urlPrefix, "URL", "css: the URL of the folder given to --from, or of the fonts"),
        Option(flag: .unicodeRange, "css: list each font's characters"),
      ],
      examples: [
        "generate swift --from Fonts --output Fonts.swift",
        "generate plist --from Fonts --output Info.plist",
        "generate css --from fonts --url-prefix /static/fonts",
        "generate mobileconfig --family Inter --output Inter.mobileconfig",
      ],
      run: runGenerate)
  }

  private static func runGenerate(_ arguments: Arguments) throws -> ExitStatus {
    let kind = try Arguments.choose("generator", arguments.operands[0], from: generators)
    let owners: [(OptionName, String)] = [
      (.picker, "swift"), (.urlPrefix, "css"), (.unicodeRange, "css"),
    ]
    for (option, owner) in owners where arguments.has(option) && kind != owner {
      throw UsageError("\(option) goes with generate \(owner)")
    }
    let output = try OutputFile(arguments)
    let query = try arguments.filters()
    let (fonts, index) = try FontSource(arguments).fonts(matching: query)
    guard !fonts.isEmpty else { return .negative }

    var selection = FontSelection(fonts)
    let document: Data
    switch kind {
    case "swift":
      document = Data(
        SwiftGenerator.source(for: &selection, includesPicker: arguments.has(.picker)).utf8)
    case "plist": document = try PlistGenerator.document(for: &selection, updating: output.path)
    case "mobileconfig": document = try ProfileGenerator.document(for: &selection)
    default:
      // The default index's folders are the system's, which no site serves as they are.
      let isNamed = arguments.has(.from) || arguments.has(.index)
      let generator = CSSGenerator(
        base: try arguments[.urlPrefix].map {
          .prefix($0, scanned: isNamed ? try index.roots() : [])
        }
          ?? .folder(output.folder),
        coverages: try index.coverages(matching: query),
        includesUnicodeRange: arguments.has(.unicodeRange))
      document = Data(generator.stylesheet(for: &selection).utf8)
    }
    Terminal.note(lines: selection.notes.map { "fontdex: note: \($0)" })
    guard !selection.fonts.isEmpty else {
      Terminal.note("No font is left, so nothing was written.")
      return .negative
    }
    try output.write(document)
    return .done
  }
}
