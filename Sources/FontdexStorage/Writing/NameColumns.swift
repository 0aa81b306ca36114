import FontdexModel
import FontdexSupport

/// The fonts' names as the search sections spell them, in the order in which the fonts came.
struct NameColumns: Sendable {
  /// Each font's folded names: the PostScript name first, and a space before each other name. The
  /// family and the style follow an underscore, and only if no name holds them.
  var folded: ByteStrings = ByteStrings()
  var families: ByteStrings = ByteStrings()
  var fileNames: ByteStrings = ByteStrings()
  /// For each distinct name of each font, its hash above the font's position.
  var hashes: [UInt64] = []

  mutating func reserveCapacity(_ count: Int) {
    folded.bytes.reserveCapacity(count * 64)
    families.bytes.reserveCapacity(count * 24)
    fileNames.bytes.reserveCapacity(count * 40)
    hashes.reserveCapacity(count * 4)
  }

  mutating func add(_ font: FontDescriptor) {
    let start = folded.bytes.count
    let firstHash = hashes.count
    add(font.postScriptName, firstHash: firstHash)
    add(font.fullName, firstHash: firstHash)
    if let name = font.adobePostScriptName { add(name, firstHash: firstHash) }
    for name in font.familyAliases { add(name, firstHash: firstHash) }
    for name in font.faceAliases { add(name, firstHash: firstHash) }
    _ = addHash(FoldedName.hash(of: font.family), since: firstHash)
    addUnlessHeld(font.family, since: start)
    addUnlessHeld(font.style, since: start)
    folded.close()

    font.family.withBytes { TextColumn.append(escaping: $0, to: &families.bytes) }
    families.close()
    FoldedPath.withFoldedFileName(of: font.path) {
      TextColumn.append(escaping: $0, to: &fileNames.bytes)
    }
    fileNames.close()
  }

  private mutating func add(_ name: String, firstHash: Int) {
    let isFirst = hashes.count == firstHash
    let isPlain = name.isPrintableASCII
    let isNew = FoldedName.withFolded(name) { text in
      guard addHash(FoldedName.hash(ofFolded: text), since: firstHash) else { return false }
      if !isFirst { folded.bytes.append(UInt8(ascii: " ")) }
      if isPlain { TextColumn.append(escaping: text, to: &folded.bytes) }
      return true
    }
    if isNew, !isPlain { appendWithoutAccents(name) }
  }

  /// Returns whether the name is new. Most repeats are neighbours, and the rest do no harm.
  private mutating func addHash(_ hash: UInt32, since first: Int) -> Bool {
    let entry = UInt64(Snapshot.tableHash(hash)) << 32 | UInt64(folded.count)
    for index in max(first, hashes.count - 8)..<hashes.count where hashes[index] == entry {
      return false
    }
    hashes.append(entry)
    return true
  }

  private mutating func addUnlessHeld(_ name: String, since start: Int) {
    let end = folded.bytes.count
    folded.bytes.append(UInt8(ascii: " "))
    folded.bytes.append(UInt8(ascii: "_"))
    appendWithoutAccents(name)
    let isHeld = folded.bytes.withUnsafeBufferPointer { text in
      text.part(start..<end).position(of: text.part(end + 2..<text.count)) != nil
    }
    if isHeld { folded.bytes.removeSubrange(end...) }
  }

  private mutating func appendWithoutAccents(_ name: String) {
    FoldedName.withFolded(ignoringAccentsOf: name) {
      TextColumn.append(escaping: $0, to: &folded.bytes)
    }
  }
}
