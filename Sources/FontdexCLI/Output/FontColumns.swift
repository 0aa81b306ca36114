import Fontdex

extension Column<FontDescriptor> {
  /// One column for each of the descriptor's keys.
  static var all: [Column] { all(showing: []) }

  /// The same, where a table also shows these fields.
  static func all(showing shown: [FontField]) -> [Column] {
    FontField.allCases.map { field in
      let title = field.heading ?? (shown.contains(field) ? field.name.uppercased() : nil)
      return Column(field.name, title: title) { [value = field.value] in value($0).text }
    }
  }
}
