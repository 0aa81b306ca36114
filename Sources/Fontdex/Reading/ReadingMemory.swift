import FontdexSupport

/// What has been worked out for other fonts. A family's files share their licence's text, their
/// characters and their style words, so whoever reads many keeps one of these.
struct ReadingMemory {
  /// Values by the hash of what they follow from.
  struct Recall<Value> {
    private var numbers: HashNumbering = HashNumbering()
    private var values: [Value] = []

    @inline(__always)
    mutating func value(for hash: UInt64, orElse compute: () -> Value) -> Value {
      if let number = numbers.number(of: hash) { return values[number] }
      if values.count == 4096 { self = Recall() }
      values.append(compute())
      return values[numbers.add(hash)]
    }
  }

  var characterMaps: [CharacterMap] = []
  var licenses: Recall<String?> = Recall()
  var scripts: Recall<[String]> = Recall()
  var styles: Recall<StyleWords> = Recall()
  var families: Recall<FamilyWords> = Recall()
}
