import FontdexSupport

/// What a descriptor holds for one key. The case settles its JSON, its text and its order.
package enum FieldValue: Hashable, Sendable {
  case text(String?)
  case version(String?)
  case integer(Int?)
  case number(Double?)
  case flag(Bool)
  case names([String])
  case tags([String])
  case traits(FontTraits)
  case axes([FontAxis])
  case coordinates([String: Double])
  case weights(ClosedRange<FontWeight>?)
  case widths(ClosedRange<FontWidth>?)
  /// A number that JSON leaves out if it is zero.
  case count(Int)
  case metrics(FontMetrics?)

  /// Whether JSON leaves the key out, as it does for what is absent, empty or false.
  package var isOmitted: Bool {
    switch self {
    case .text(let text), .version(let text): text == nil
    case .integer(let number): number == nil
    case .number(let number): number == nil
    case .flag(let isSet): !isSet
    case .names(let list), .tags(let list): list.isEmpty
    case .traits: false
    case .axes(let axes): axes.isEmpty
    case .coordinates(let coordinates): coordinates.isEmpty
    case .weights(let range): range == nil
    case .widths(let range): range == nil
    case .count(let count): count == 0
    case .metrics(let metrics): metrics == nil
    }
  }

  /// The value as a cell of a table, a CSV file or a template.
  package var text: String {
    switch self {
    case .text(let text), .version(let text): text ?? ""
    case .integer(let number): number.map { String($0) } ?? ""
    case .number(let number): number?.plainText ?? ""
    case .flag(let isSet): String(isSet)
    case .count(let count): String(count)
    case .metrics(let metrics): metrics?.values.map { "\($0)=\($1)" }.joined(by: " ") ?? ""
    case .names(let names): names.joined(by: ", ")
    case .tags(let tags): tags.joined(by: ",")
    case .traits(let traits): traits.names.joined(by: ",")
    case .axes(let axes): axes.map(\.tag).joined(by: ",")
    case .coordinates(let coordinates):
      coordinates.isEmpty
        ? ""
        : coordinates.ordered { $0.key < $1.key }.map { "\($0.key)=\($0.value.plainText)" }
          .joined(by: " ")
    case .weights(let range):
      range.map { "\($0.lowerBound.rawValue)-\($0.upperBound.rawValue)" } ?? ""
    case .widths(let range):
      range.map { "\($0.lowerBound.rawValue.plainText)-\($0.upperBound.rawValue.plainText)" } ?? ""
    }
  }
}

extension FieldValue {
  /// Appends bytes that sort as one field's values do: what is absent first, numbers and versions
  /// by size, and all else by its folded text.
  package func appendSortKey(to key: inout [UInt8]) {
    guard !isOmitted else { return }
    key.append(1)
    switch self {
    case .integer(let number?), .count(let number): key.append(sortable: number)
    case .metrics(let metrics?): for (_, value) in metrics.values { key.append(sortable: value) }
    case .number(let number?): key.append(sortable: number)
    case .version(let text): FontVersion(text).appendSortKey(to: &key, newestFirst: false)
    case .weights(let range?):
      key.append(sortable: range.lowerBound.rawValue)
      key.append(sortable: range.upperBound.rawValue)
    case .widths(let range?):
      key.append(sortable: range.lowerBound.rawValue)
      key.append(sortable: range.upperBound.rawValue)
    default: key += FoldedName(text).bytes
    }
  }

  /// The groups that a font with this value belongs to: one for each member of a list.
  package var members: [FieldValue] {
    let list: [String]
    switch self {
    case .names(let names), .tags(let names): list = names
    case .traits(let traits): list = traits.names
    case .axes(let axes): list = axes.map(\.tag)
    case .flag, .count: return [self]
    default: return [isOmitted ? .text(nil) : self]
    }
    return list.isEmpty ? [.text(nil)] : list.sortedDistinctBytewise.map { .text($0) }
  }
}

extension FieldValue: Encodable {
  package func encode(to encoder: any Encoder) throws {
    var container = encoder.singleValueContainer()
    switch self {
    case .text(let text), .version(let text): try container.encode(text)
    case .integer(let number): try container.encode(number)
    case .number(let number): try container.encode(number)
    case .flag(let isSet): try container.encode(isSet)
    case .count(let count): try container.encode(count)
    case .metrics(let metrics): try container.encode(metrics)
    case .names(let list), .tags(let list): try container.encode(list)
    case .traits(let traits): try container.encode(traits)
    case .axes(let axes): try container.encode(axes)
    case .coordinates(let coordinates): try container.encode(coordinates)
    case .weights(let range): try container.encode(range)
    case .widths(let range): try container.encode(range)
    }
  }
}
