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
    requested: String? = nil, coordinates: [String: Double]? = nil
  ) {
    self.record = record
    self.style = style
    self.quality = quality
    self.row = row
    self.requested = requested
    self.coordinates = coordinates ?? style.coordinates(of: record.font)
  }

  /// Whether neighbouring clusters in the two belong to one run.
  func isSame(as other: FontChoice) -> Bool {
    self === other
      || quality == other.quality && record.font.postScriptName == other.record.font.postScriptName
        && record.font.id == other.record.font.id
  }

  /// The same face, credited to an entry of the family list, or with `nil` to none.
  func labelled(requested: String?, quality: FontRun.Quality) -> FontChoice {
    FontChoice(
      record: record, style: style, quality: quality, row: row, requested: requested,
      coordinates: coordinates)
  }

  /// A run with no text yet.
  package func run(for request: StyleRequest) -> FontRun {
    FontRun(
      font: record.font, coordinates: coordinates, quality: quality, requested: requested,
      synthesis: synthesis(for: request))
  }

  /// As in browsers, bold is faked if the request is for a weight of 600 or more and the face is lighter.
  private func synthesis(for request: StyleRequest) -> [FontRun.Synthesis] {
    let nearest = style.nearestStyle(of: record.font)
    var synthesis: [FontRun.Synthesis] = []
    if max(style.weight, request.weight) >= .semibold, nearest.weight < .semibold,
      !record.font.traits.contains(.color),
      StyleWords(record.font.style).weight ?? .regular < .semibold
    {
      synthesis.append(.bold)
    }
    if style.slant != .normal || request.slant != .normal, nearest.slant == .normal {
      synthesis.append(.oblique)
    }
    return synthesis
  }
}
