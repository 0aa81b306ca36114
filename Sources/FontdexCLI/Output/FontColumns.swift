import Fontdex

extension Column<FontDescriptor> {
  /// One column for each of the descriptor's keys.
  static var all: [Column] {
    FontField.allCases.map { field in
      Column(field.name, title: field.heading) { field.value($0).text }
    }
  }
}
