// The first release didn't record the keys from `category` on. In its records their absence means
// that they are unknown, so no answer may rest on them.

extension FontDescriptor {
  /// Whether the record has none of the newer keys. Any font that is read today has some.
  package var lacksNewerKeys: Bool {
    metrics == nil && category == nil && scripts.isEmpty && license == nil && designer == nil
  }
}

extension FontField {
  package var isNewer: Bool { Self.allCases.drop { $0.name != "category" }.contains(self) }
}

extension FontQuery {
  package var withoutNewerKeys: FontQuery {
    var query = self
    query.categories = []
    query.excludedCategories = []
    query.designer = nil
    query.licenses = []
    query.scripts = []
    query.needsTabularFigures = false
    return query
  }
}
