import FontdexModel
import FontdexStorage
import FontdexSupport
import Foundation

// The names of a variable font's positions.
extension NameLookup {
  /// A PostScript name with coordinates, such as `Lora_700wght`, by Adobe's Technical Note 5902.
  func face(atCoordinatesIn name: String, style: StyleRequest) throws -> FontChoice? {
    guard name.utf8.contains(UInt8(ascii: "_")) else { return nil }
    var parts = name.split(separator: "_")
    var position: [String: Double] = [:]
    while parts.count > 1, let last = parts.last,
      case let number = last.prefix(while: { "-.0123456789".contains($0) }),
      let value = Double(number),
      (1...4).contains(last.count - number.count)
    {
      guard position.updateValue(value, forKey: String(last.dropFirst(number.count))) == nil else {
        return nil
      }
      parts.removeLast()
    }
    guard !position.isEmpty else { return nil }
    let records = try fonts(
      withPrefix: parts.map(String.init).joined(by: "_"), axes: Array(position.keys))
    // An upright and an italic file may share a prefix, and then one with an instance there is meant.
    let named = records.filter { record in
      record.font.axes.allSatisfy {
        record.font.coordinates[$0.tag] == position[$0.tag] ?? $0.defaultValue
      }
    }.map(\.font.faceID)
    let faces = records.filter { $0.font.instanceIndex == nil }
    guard
      let face = style.best(of: faces.filter { named.contains($0.font.faceID) }.nonEmpty ?? faces)
    else { return nil }
    // An axis that the name leaves out stands at its default, unless a style is given beside the name.
    var request = style
    if style.weight == .regular { request.weight = face.font.weight }
    if style.width == .normal { request.width = face.font.width }
    if style.slant == .normal { request.slant = face.font.slant }
    return choice(of: face, among: records, at: position, orElse: request)
  }

  /// The prefix is mostly the family, but a font may declare another, as `LoraItalic`.
  private func fonts(withPrefix prefix: String, axes tags: [String]) throws -> [IndexRecord] {
    func bearers(among records: [IndexRecord]) -> [IndexRecord]? {
      let faces = records.filter { $0.font.instanceIndex == nil }.map(\.font).filter {
        positionNames(of: $0).map { FoldedName(prefix).matches($0.prefix) } == true
      }
      return records.filter { record in faces.contains { $0.faceID == record.font.faceID } }
        .nonEmpty
    }
    let family = try family(named: prefix).filter { record in
      tags.allSatisfy { tag in record.font.axes.contains { $0.tag.trimmed == tag } }
    }
    guard family.isEmpty else { return bearers(among: family) ?? family }
    let likely = try Selection(
      FontQuery(words: [String(prefix.prefix(3))], axes: tags), in: context.snapshot)
    return bearers(among: try context.records(at: likely.rows.filter(allowed.contains))) ?? []
  }

  /// The position that some words name by `STAT` or by number, as `36pt Bold` and `650wght` do. Words of style may stand among them.
  func face(inFamily family: [IndexRecord], atPositionsNamed text: String, style: StyleRequest)
    -> FontChoice?
  {
    let variable = family.filter { !$0.font.axes.isEmpty }
    let request = style.adopting(StyleWords(text))
    guard let face = request.best(of: variable), let names = positionNames(of: face.font) else {
      return nil
    }
    // A family's `STAT` also names the places of its other files. Regular is said of any axis.
    let values = names.values.filter { value in
      value.coordinates.keys.allSatisfy { face.font.coordinates[$0] != nil }
        && !StyleWords(value.name).saysRegular
    }
    var (position, unnumbered) = Self.numberedAxes(of: face.font, in: text)
    var (words, others) = (ListedName.words(of: unnumbered).map(String.init)[...], "")
    while !words.isEmpty {
      let named = (1...min(words.count, 6)).reversed().lazy.compactMap { [words] count in
        let name = FoldedName(Array(words.prefix(count)).joined(by: ""))
        return values.first { name.matches($0.name) }.map {
          (count: count, coordinates: $0.coordinates)
        }
      }.first
      if let named, !StyleWords(others).endsInDegree {
        guard named.coordinates.allSatisfy({ position[$0] ?? $1 == $1 }) else { return nil }
        position.merge(named.coordinates) { $1 }
        words = words.dropFirst(named.count)
      } else {
        others += " " + words.removeFirst()
      }
    }
    guard !position.isEmpty, StyleWords(others).otherWordCount == 0 else { return nil }
    return choice(of: face, among: variable, at: position, orElse: request)
  }

  /// Takes values such as `650wght` out of a style. A PostScript name writes `m` for a minus and `p` for a point.
  private static func numberedAxes(of font: FontDescriptor, in style: String) -> (
    position: [String: Double], rest: String
  ) {
    var (position, rest): ([String: Double], String) = ([:], style)
    guard style.utf8.contains(where: \.isDigit) else { return (position, rest) }
    for tag in font.axes.map(\.tag.alphanumerics) {
      guard
        let found = rest.range(
          of: "(?:(?<![a-z])m)?[0-9]+([p.][0-9]+)?" + tag, options: .regularExpression)
      else { continue }
      position[tag] = Double(
        String(rest[found].dropLast(tag.count).map { $0 == "m" ? "-" : $0 == "p" ? "." : $0 }))
      rest.replaceSubrange(found, with: " ")
    }
    return (position, rest)
  }

  private func positionNames(of font: FontDescriptor) -> PositionNames? {
    context.cache.value(for: .positionNames(font.faceID)) {
      200 * ($0?.values.count ?? 0)
    } orElse: {
      context.snapshot.readPositionNames(font)
    }
  }

  /// The instance of a face that lies nearest to a position, whose other axes a request sets.
  private func choice(
    of face: IndexRecord, among family: [IndexRecord], at position: [String: Double],
    orElse request: StyleRequest
  ) -> FontChoice {
    var coordinates = request.coordinates(of: face.font)
    let reached = request.nearestStyle(of: face.font)
    var isExact =
      (position["wght"] != nil || reached.weight == request.weight)
      && (position["wdth"] != nil || reached.width == request.width)
      && (position["slnt"] ?? position["ital"] != nil || reached.slant == request.slant)
    for axis in face.font.axes {
      guard let value = axis.tag.trimmed.flatMap({ position[$0] }) else { continue }
      coordinates[axis.tag] = min(max(value, axis.minimum), axis.maximum)
      isExact = isExact && coordinates[axis.tag] == value
    }
    func distance(to record: IndexRecord) -> Double {
      face.font.axes.reduce(0) { sum, axis in
        let gap = (record.font.coordinates[axis.tag] ?? 0) - (coordinates[axis.tag] ?? 0)
        return sum + abs(gap) / max(axis.maximum - axis.minimum, 1e-6)
      }
    }
    let instances = family.filter { $0.font.faceID == face.font.faceID }
    let nearest = instances.min { distance(to: $0) < distance(to: $1) } ?? face
    var own = StyleRequest(
      weight: nearest.font.weight, width: nearest.font.width, slant: nearest.font.slant,
      size: request.size)
    if face.font.weightRange != nil, let value = coordinates["wght"] {
      own.weight = FontWeight(rawValue: Int(value.rounded()))
    }
    if face.font.widthRange != nil, let value = coordinates["wdth"] {
      own.width = FontWidth(rawValue: value)
    }
    return FontChoice(
      record: nearest, style: own, quality: isExact ? .exact : .nearest, coordinates: coordinates)
  }
}
