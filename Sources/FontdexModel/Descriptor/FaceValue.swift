/// All that an index keeps of one face. A reader makes it, and both the record writer and the
/// section builders take it as it is.
package final class FaceValue {
  /// Raised whenever the same file would give other records or sections, so that old indexes are
  /// read again.
  package static var revision: Int { 7 }

  // One thread fills it in place, since a descriptor costs much to copy.
  @exclusivity(unchecked) package var font: FontDescriptor = FontDescriptor()
  /// Its named instances, other than one at the default coordinates.
  @exclusivity(unchecked) package var instances: [FontDescriptor] = []
  package let coverage: CharacterCoverage
  /// The same as `coverage.key`, which a family's faces needn't each work out.
  package let coverageKey: UInt64
  package let extras: ExtraCoverage

  package init(
    coverage: CharacterCoverage, coverageKey: UInt64,
    extras: ExtraCoverage
  ) {
    self.coverage = coverage
    self.coverageKey = coverageKey
    self.extras = extras
  }

  package func setOrigin(_ origin: FontOrigin) {
    font.origin = origin
    for index in instances.indices { instances[index].origin = origin }
  }
}
