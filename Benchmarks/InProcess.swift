import Fontdex
import FontdexFontBuilder
import Foundation

/// Times the library's calls on an open index. Names are drawn at random from the whole index.
struct InProcess {
  private struct WholeIndex: Decodable {
    let fonts: [FontDescriptor]
  }

  let index: FontIndex
  let path: String
  let fonts: [FontDescriptor]
  let subjects: Subjects

  func measure() throws -> [CallTiming] {
    let data = try Data(contentsOf: URL(fileURLWithPath: path))
    let text = FontQuery(text: String(Subjects.character))
    return [
      try time("Open the index") { _ in _ = try FontIndex(path: path) },
      try time("PostScript name") {
        _ = try index.fonts(matching: FontQuery(postScriptName: $0.postScriptName))
      },
      try time("Family") { _ = try index.fonts(matching: FontQuery(family: $0.family)) },
      try time("Best match") { _ = try index.match([$0.family], weight: .bold) },
      try time("A character") { _ in _ = try index.fonts(matching: text) },
      try time("Free words") { _ in _ = try index.fonts(matching: FontQuery(words: [subjects.word]))
      },
      try time("Suggestions") { _ in _ = try index.suggestions(for: subjects.typo) },
      try time("Count by weight") { _ = try index.count(matching: FontQuery(weight: $0.weight)) },
      try time("First 20 families") { _ in _ = try index.families(limit: 20) },
      try time("Fallback for a text") { _ = try index.match([$0.family], text: Subjects.text) },
      try time("Open a face, measure a line") {
        _ = try? $0.open().width(of: "The quick brown fox jumps over the lazy dog", size: 12)
      },
      try time("Every font") { _ in _ = try index.fonts() },
      try time("JSONDecoder, whole index") { _ in
        _ = try JSONDecoder().decode(WholeIndex.self, from: data)
      },
    ]
  }

  /// Up to 2,000 calls, or as many as fit in a second, but at least five.
  private func time(_ name: String, _ call: (FontDescriptor) throws -> Void) throws -> CallTiming {
    var random = SeededRandom(seed: 1)
    var (times, total): ([Double], Double) = ([], 0)
    while times.count < 5 || (times.count < 2000 && total < 1000) {
      let font = random.pick(fonts)
      times.append(try timed { try call(font) })
      total += times[times.count - 1]
    }
    return CallTiming(
      name: name, median: times.percentile(50), percentile99: times.percentile(99),
      calls: times.count)
  }
}
