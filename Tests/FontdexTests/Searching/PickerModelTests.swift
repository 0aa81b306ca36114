import Fontdex
import FontdexFontBuilder
import Foundation
import Testing

@Suite(.hardTimeLimit) struct PickerModelTests {
  private let index: FontIndex

  init() throws {
    index = try Scratch().index([
      FontBuilder("Eel", "Bold", weight: 700), FontBuilder("Eel", "Condensed"),
      FontBuilder("Eel", "Italic"), FontBuilder("Eel"),
      FontBuilder("Ébène") { $0.characters.append(0x400...0x45F) }, FontBuilder("3 of 9"),
      FontBuilder("ant") { $0.characters.append(0x386...0x3CE) },
    ])
  }

  private func outline(_ model: FontPickerModel) -> [String] {
    model.sections.map { "\($0.title): \($0.rows.map(\.font.fullName).joined(separator: ", "))" }
  }

  @Test func familiesStandInAlphabeticalSections() throws {
    let model = try FontPickerModel(index: index)
    #expect(
      outline(model) == ["A: ant Regular", "E: Ébène Regular, Eel Regular", "#: 3 of 9 Regular"])
    #expect(model.sections[1].rows[1].displayFontName == "Eel-Regular")
    #expect(model.sections[1].rows[1].faces == nil)
  }

  @Test func facesComeInTheirNaturalOrder() throws {
    let row = try FontPickerModel(
      index: index, configuration: .init(includeFaces: true, displayUsingSystemFont: true)
    ).sections[1].rows[1]
    #expect(row.faces?.map(\.title) == ["Regular", "Italic", "Bold", "Condensed"])
    #expect(row.displayFontName == nil)
    #expect(row.id != row.faces?[0].id)
  }

  @Test func needsEveryTraitAndAnyLanguage() throws {
    #expect(
      outline(try FontPickerModel(index: index, configuration: .init(filteredTraits: .bold))) == [
        "E: Eel Bold"
      ])
    let languages = try ["ru", "el"].map(FontLanguage.init)
    #expect(
      outline(try FontPickerModel(index: index, configuration: .init(filteredLanguages: languages)))
        == ["A: ant Regular", "E: Ébène Regular"])
  }

  @Test func searchesAsYouType() throws {
    var model = try FontPickerModel(index: index)
    model.searchText = "ebe"
    #expect(outline(model) == ["E: Ébène Regular"])
    model.searchText = "ital ee"
    #expect(outline(model) == ["E: Eel Italic"])
    model.searchText = ""
    #expect(model.sections.count == 3)
  }

  @Test func searchedStyleStandsForItsFamily() throws {
    let styles = [("Semibold", 600), ("Bold", 700)]
    var model = try FontPickerModel(
      index: try Scratch().index(styles.map { FontBuilder("Eel", $0, weight: $1) }))
    model.searchText = "eel bold"
    #expect(outline(model) == ["E: Eel Bold"])
  }

  @Test func remembersPicksAndReportsOutcomes() throws {
    var model = try FontPickerModel(index: index)
    let ant = model.sections[0].rows[0]
    let eel = model.sections[1].rows[1]
    for row in [ant, eel, ant] { model.pick(row) }
    #expect(model.outcome == .picked(ant.font))
    #expect(model.recents.map(\.font) == [ant.font, eel.font])
    model.cancel()
    #expect(model.outcome == .cancelled)
    let moved = model.recents.map { $0.font.withPath("/old/bundle.ttf") }
    #expect(try FontPickerModel(index: index, recents: moved).recents == model.recents)
  }
}
