import Fontdex
import FontdexFontBuilder
import FontdexTooling
import Foundation
import Testing

@Suite(.hardTimeLimit) struct FontToolsTests {
  private let scratch: Scratch
  private let index: FontIndex
  private let fonts: [FontDescriptor]

  init() throws {
    scratch = try Scratch()
    index = try scratch.index([
      FontBuilder("Alder"), FontBuilder("Birch") { $0.embeddingFlags = 2 },
    ])
    fonts = try index.fonts()
  }

  private var refusal: String { "left out \(fonts[1].path): its licence restricts embedding" }

  private func text(_ output: FontTools.Output) -> String {
    String(decoding: output.data, as: UTF8.self)
  }

  @Test func swiftSourceTakesANameAndAnAccessLevel() throws {
    let source = text(try FontTools.swiftSource(for: fonts, name: "Brand", access: "public"))
    #expect(source.contains("public enum Brand") && source.contains("\"Alder-Regular\""))
    #expect(
      failure { try FontTools.swiftSource(for: fonts, access: "open") }?.kind == .invalidArgument)
  }

  @Test func propertyListKeepsWhatTheFileHas() throws {
    let file = try scratch.write(
      "Info.plist",
      text:
        "<plist><dict><key>UIAppFonts</key><array><string>old.ttf</string></array></dict></plist>")
    let data = try FontTools.propertyList(for: fonts, merging: file).data
    #expect(
      try PropertyListDecoder().decode([String: [String]].self, from: data) == [
        "UIAppFonts": ["old.ttf", "0.ttf", "1.ttf"]
      ])
  }

  @Test func styleSheetAndProfileLeaveOutARestrictedFontAndNameNoFlag() throws {
    let sheet = try FontTools.styleSheet(in: index, urlPrefix: "/type")
    #expect(text(sheet).contains("url(\"/type/0.ttf\")") && !text(sheet).contains("Birch"))
    let profile = try FontTools.profile(for: fonts)
    #expect(text(profile).contains("Alder") && !text(profile).contains("Birch"))
    #expect(sheet.notes == [refusal] && profile.notes == [refusal])
  }

  @Test func pickerPageLinksOrEmbeds() throws {
    let encoded = Data(FontBuilder("Alder").bytes).base64EncodedString()
    #expect(text(try FontTools.pickerPage(in: index)).contains(encoded))
    let linked = text(try FontTools.pickerPage(in: index, linkingFrom: scratch.root))
    #expect(linked.contains(#""folder":"fonts""#) && !linked.contains(encoded))
  }

  @Test func collectCopiesWhatTheLicenceLetsGo() throws {
    let (copies, notes) = try FontTools.collect(fonts, into: scratch["out"])
    #expect(try copies.map { try Data(contentsOf: $0.url) } == [Data(FontBuilder("Alder").bytes)])
    #expect(try scratch.names(in: "out") == ["0.ttf"])
    #expect(notes == ["left out \(fonts[1].fullName): its licence restricts embedding"])
  }

  @Test(arguments: [(900, "Archivo"), (400, "ArchivoBlack")])
  func generatedSwiftJoinsFamiliesAsAListingDoes(declaredWeight: Int, home: String) throws {
    let own = try Scratch()
    let index = try own.index([
      FontBuilder("Archivo"), FontBuilder("Archivo Black", weight: declaredWeight),
    ])
    let source = text(try FontTools.swiftSource(for: try index.fonts()))
    #expect(source.contains("enum ArchivoBlack") == (home == "ArchivoBlack"))
    #expect(try index.families().count == (home == "Archivo" ? 1 : 2))
  }
}
