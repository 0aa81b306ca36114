import Fontdex
import FontdexSupport
import FontdexTooling

extension Command {
  static var picker: Command {
    Command(
      name: "picker", summary: "Write a page for browsing and choosing fonts",
      details: "The page is one file that opens from disk, with no server and no network.",
      options: Option.filters + Option.sources + [
        .output,
        Option(
          flag: .embed,
          "Put the fonts inside the page, up to \(PickerPage.embeddingLimit >> 20) MB of them"),
      ],
      examples: [
        "picker --output fonts.html", "picker --from Fonts --embed --output specimen.html",
      ]
    ) { arguments in
      let output = try OutputFile(arguments)
      guard let path = output.path else { throw UsageError("picker needs --output FILE") }
      let query = try arguments.filters()
      let (fonts, index) = try FontSource(arguments).fonts(matching: query)
      guard !fonts.isEmpty else { return .negative }

      let page = try PickerPage(
        fonts: fonts, coverages: try index.coverages(matching: query),
        in: arguments.has(.embed) ? nil : output.folder)
      try output.write(try page.html())
      let hidden =
        page.hiddenFaceCount == 0
        ? "" : " \(counted(page.hiddenFaceCount, "face")) can't be shown; the page says why."
      Terminal.note("Wrote \(counted(fonts.count, "font")) to \(path).\(hidden)")
      return .done
    }
  }
}
