/// A group of fields whose values many fonts share.
///
/// An index keeps each distinct value of a facet once, and its number for each font. A filter then
/// tests the few values instead of the many fonts.
package enum Facet: Int, CaseIterable, Sendable {
  case style, format, features, maker, scripts
  /// The folder that holds the font's file, which stands in the value's `path`.
  case folder

  /// `allCases` would make a new array for each font.
  package static let all: [Facet] = allCases
}
