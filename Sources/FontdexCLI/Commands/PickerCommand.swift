import Fontdex
import FontdexSupport
import FontdexTooling

extension Command {
  static var picker: Command {
    Command(
      name: "picker", summary: "Write a page for browsing and choosing fonts",
      details:
        "The page is one file that opens from disk, with no server and no network. Without --output it is written to your cache folder, and opened.",
      options: Option.filters + Option.sources + Option.output + [
        Option(
          flag: .embed,
          "Put the fonts inside the page, up to \(PickerPage.embeddingLimit >> 20) MB of them")
      ],
      examples: [
        "picker", "picker --output fonts.html",
        "picker --from Fonts --embed --output specimen.html",
      ]
    ) { arguments in
      let path = arguments[.output] ?? FilePath.join(SystemLocations.cacheFolder, "picker.html")
      let output = try OutputFile(arguments, orElse: path)
      let query = try arguments.filters()
      let index = try IndexSource(arguments).indexToWriteDown(for: query)
      if !arguments.has(.embed) { try index.refuseArchives() }
      let page = try PickerPage(
        offering: query, of: index, in: arguments.has(.embed) ? nil : try output.folder(),
        licenses: LicenseRule(isLicensed: arguments.has(.licensed)))
      guard page.fontCount > 0 else {
        try MissAdvice(index: index, arguments: arguments).explain(query)
        return .negative
      }
      try output.write(page.html, holding: page.embeddedFonts)
      Terminal.remarks(page.notes.map(\.worded))
      let hidden =
        page.hiddenFaceCount == 0
        ? "" : " \(counted(page.hiddenFaceCount, "face")) can't be shown; the page says why."
      Terminal.note("Wrote \(counted(page.fontCount, "font")) to \(path).\(hidden)")
      if !arguments.has(.output) { Platform.openInBrowser(path) }
      return .done
    }
  }
}
