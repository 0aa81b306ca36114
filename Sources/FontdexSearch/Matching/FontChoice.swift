import FontdexModel
import FontdexStorage
import FontdexSupport

/// A face that was chosen, and how. It is a class because it is passed around for each cluster.
package final class FontChoice: Sendable {
  package let record: IndexRecord
  let coordinates: [String: Double]
  let quality: FontRun.Quality
  /// Known only where it was chosen from the whole index.
  let row: Int?
  /// The style that it was chosen for. A name such as `Lato-Bold` states its own.
  let style: StyleRequest
  /// The entry of the family list that led to it.
  let requested: String?

  init(
    record: IndexRecord, style: StyleRequest, quality: FontRun.Quality, row: Int? = nil,
    requested: String? = nil
  ) {
    self.record = record
    self.style = style
    self.quality = quality
    self.row = row
    self.requested = requested
    coordinates = style.coordinates(of: record.font)
  }

  /// Whether neighbouring clusters in the two belong to one run.
  func isSame(as other: FontChoice) -> Bool {
    self === other
      || quality == other.quality && record.font.postScriptName == other.record.font.postScriptName
        && record.font.id == other.record.font.id
  }

  func answering(_ requested: String?, as quality: FontRun.Quality) -> FontChoice {
    FontChoice(record: record, style: style, quality: quality, row: row, requested: requested)
  }

  /// A run with no text yet.
  package func run(for request: StyleRequest) -> FontRun {
    FontRun(
      font: record.font, coordinates: coordinates, quality: quality, requested: requested,
      synthesis: synthesis(for: request))
  }

  /// As browsers decide it: bold is faked from 600 up, where the face reaches less.
  private func synthesis(for request: StyleRequest) -> [FontRun.Synthesis] {
    let offer = style.offer(of: record.font)
    var synthesis: [FontRun.Synthesis] = []
    if max(style.weight, request.weight) >= .semibold, offer.weight < .semibold,
      !record.font.traits.contains(.color),
      StyleWords(record.font.style).weight ?? .regular < .semibold
    {
      synthesis.append(.bold)
    }
    if style.slant != .normal || request.slant != .normal, offer.slant == .normal {
      synthesis.append(.oblique)
    }
    return synthesis
  }
}
