/// All that an index keeps of one face. A reader makes it, and both the record writer and the
/// section builders take it as it is.
package struct FaceValue: Sendable {
  /// Raised whenever the same file would give other records or sections, so that old indexes are
  /// read again.
  package static var revision: Int { 4 }

  /// The face's own descriptor, and then those of its named instances.
  package let fonts: [FontDescriptor]
  package let coverage: CharacterCoverage
  /// The same as `coverage.key`, which a family's faces needn't each work out.
  package let coverageKey: UInt64
  package let extras: ExtraCoverage

  package init(
    fonts: consuming [FontDescriptor], coverage: CharacterCoverage, coverageKey: UInt64,
    extras: ExtraCoverage
  ) {
    self.fonts = fonts
    self.coverage = coverage
    self.coverageKey = coverageKey
    self.extras = extras
  }
}
