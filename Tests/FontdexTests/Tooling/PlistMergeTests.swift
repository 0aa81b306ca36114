import FontdexFontBuilder
import Foundation
import Testing

@Suite(.hardTimeLimit) struct PlistMergeTests {
  private let scratch: Scratch
  private let entries: String =
    "\n\t\t<string>Pod.ttf</string> <!-- icons -->\n\t\t<string>Fonts/a.ttf</string>"

  init() throws {
    scratch = try Scratch()
    for name in ["a", "b"] { try scratch.write("fonts/\(name).ttf", FontBuilder(name).bytes) }
  }

  private func list(_ members: String) -> String {
    "<plist version=\"1.0\"><dict>\n\t\(members)\n</dict></plist>"
  }

  private func fontList(_ entries: String) -> String {
    list("<key>UIAppFonts</key>\n\t<array>\(entries)\n\t</array>")
  }

  private func generate(into text: String, _ options: String = "") throws -> Outcome {
    try scratch.write("Info.plist", text: text)
    return try scratch.shell(
      "\"$FONTDEX\" generate plist --from fonts --output Info.plist \(options)")
  }

  @Test func namesEachEntryThatItRemoves() throws {
    let errors = try generate(into: fontList(entries), "--force").errors
    #expect(errors.contains("removed 'Pod.ttf'"))
    #expect(errors.contains("removed 'Fonts/a.ttf'"))
  }

  @Test func ourOwnListFollowsItsFonts() throws {
    _ = try generate(into: "")
    try scratch.remove("fonts/b.ttf")
    #expect(try generate(into: try scratch.text("Info.plist")).errors.contains("removed 'b.ttf'"))
  }

  @Test func mergeOnlyAddsWhatIsMissing() throws {
    #expect(try generate(into: fontList(entries), "--merge").errors == "")
    #expect(try scratch.text("Info.plist") == fontList(entries + "\n\t\t<string>b.ttf</string>"))
  }

  @Test func mergeRefusesAValueThatIsNoList() throws {
    let text = list("<key>UIAppFonts</key><string>Pod.ttf</string>")
    #expect(try generate(into: text, "--merge").status == 2)
    #expect(try scratch.text("Info.plist") == text)
  }

  @Test func macListGetsAWarningOrItsOwnKey() throws {
    let members = "<key>LSMinimumSystemVersion</key><string>12.0</string>"
    #expect(try generate(into: list(members)).errors.contains("use --platform macos"))
    #expect(try generate(into: list(members), "--platform macOS").errors == "")
    #expect(
      try scratch.text("Info.plist")
        == list(members + "\n\t<key>ATSApplicationFontsPath</key>\n\t<string>.</string>"))
  }

  @Test func principalClassOutweighsAStrayKeyForIOS() throws {
    let members =
      "<key>NSPrincipalClass</key><string>NSApplication</string><key>UILaunchStoryboardName</key><string>A</string>"
    #expect(try generate(into: list(members)).errors.contains("use --platform macos"))
  }

  @Test func macKeyThatIsThereStays() throws {
    let text = list("<key>ATSApplicationFontsPath</key><string>Fonts</string>")
    #expect(
      try generate(into: text, "--platform macos").errors.contains("copy its fonts to 'Fonts'"))
    #expect(try scratch.text("Info.plist") == text)
  }
}
