/// What a variable font calls the places on its axes. No index holds these, so they are read when a name needs them.
package struct PositionNames: Sendable {
  /// What its PostScript names with coordinates begin with, by Adobe's Technical Note 5902.
  package let prefix: String
  /// The names in `STAT`.
  package let values: [(name: String, coordinates: [String: Double])]

  package init(prefix: String, values: [(name: String, coordinates: [String: Double])]) {
    self.prefix = prefix
    self.values = values
  }
}
