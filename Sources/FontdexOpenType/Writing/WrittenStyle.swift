/// What a static font that is being written says of itself.
package struct WrittenStyle {
  package let family: String
  package let style: String
  /// Name IDs 1 and 2, by which a family has at most four styles.
  package let legacy: (family: String, style: String)
  package let postScriptName: String
  package let weightClass: Int
  package let widthClass: Int
  package var isOblique: Bool = false
  /// These two are `nil` where no axis changes them.
  package var italicAngle: Double?
  package var isFixedPitch: Bool?

  package init(
    family: String, style: String, legacy: (family: String, style: String), postScriptName: String,
    weightClass: Int, widthClass: Int
  ) {
    (self.family, self.style, self.legacy, self.postScriptName) = (
      family, style, legacy, postScriptName
    )
    (self.weightClass, self.widthClass) = (weightClass, widthClass)
  }

  /// The original's other names stay, and so do the translations of its family.
  func names(replacingThoseOf table: NameTable) -> [NameRecord] {
    func familyNames(_ name: String, language: Int) -> [NameRecord] {
      let typographic =
        legacy.family == family && legacy.style == style ? [] : [(16, name), (17, style)]
      let texts = [
        (1, name + legacy.family.dropFirst(family.count)), (2, legacy.style),
        (4, "\(name) \(style)"),
      ]
      return (texts + typographic).map { NameRecord($0, $1, language: language) }
    }
    let version = table.firstRecord(ofPredefined: 5)?.trimmedText?.prefix(40) ?? ""
    var names =
      familyNames(family, language: 0x409) + [
        NameRecord(3, "\(version);\(postScriptName)"), NameRecord(6, postScriptName),
      ]
    var languages: Set<Int> = [0x409]
    for record in table.records(of: table.count(ofPredefined: 16) > 0 ? 16 : 1)
    where record.platform == 3 && record.language < 0x8000 {
      guard let name = record.trimmedText, name != family,
        languages.insert(record.language).inserted
      else { continue }
      names += familyNames(name, language: record.language)
    }
    let replaced = [1, 2, 3, 4, 6, 16, 17, 18, 20, 21, 22, 25]
    return names
      + table.records.filter { !replaced.contains($0.nameID) && $0.language < 0x8000 }.map(
        NameRecord.init)
  }

  func declare(in tables: inout [Tag: [UInt8]]) {
    let (bold, italic) = (
      legacy.style.hasPrefix("Bold") ? 1 : 0, legacy.style.hasSuffix("Italic") ? 1 : 0
    )
    if var os2 = tables[.os2] {
      os2.set(words: [weightClass, widthClass], at: 4)
      let oblique = isOblique && os2.word(at: 0) >= 4 ? 0x200 : 0
      // These are ITALIC, BOLD, REGULAR, WWS and OBLIQUE.
      let selection =
        os2.word(at: 62) & ~0x361 | italic | bold << 5 | (bold + italic == 0 ? 0x40 : 0) | oblique
      os2.set(word: selection, at: 62)
      tables[.os2] = os2
    }
    let macStyle = (tables[.head]?.word(at: 44) ?? 0) & ~0x63 | bold | italic << 1
    tables[.head]?.set(word: macStyle, at: 44)
    if let italicAngle, let angle = Int(exactly: (min(max(italicAngle, -90), 90) * 65536).rounded())
    {
      tables[.post]?.set(words: [angle >> 16, angle], at: 4)
    }
    if let isFixedPitch { tables[.post]?.set(words: [0, isFixedPitch ? 1 : 0], at: 12) }
  }
}

extension NameRecord {
  init(_ record: NameTable.Record) {
    self.init(
      record.nameID, platform: record.platform, encoding: record.encoding,
      language: record.language,
      bytes: Array(record.string.buffer))
  }
}
