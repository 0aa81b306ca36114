import FontdexModel
import FontdexSupport

/// The fonts' names as the search sections spell them, in the order in which the fonts came.
struct NameColumns: Sendable {
  /// Each font's folded names: the PostScript name first, and a space before each other name. The
  /// family and the style follow an underscore, and only if no name holds them.
  var folded: ByteStrings = ByteStrings()
  var families: ByteStrings = ByteStrings()
  var styles: ByteStrings = ByteStrings()
  var fileNames: ByteStrings = ByteStrings()
  /// For each distinct name of each font, its hash above the font's position.
  var hashes: [UInt64] = []
  /// The same for the fonts that are kept from an old index, in its order.
  var keptHashes: [UInt64] = []

  struct Cache {
    fileprivate var family: Family = Family("")
    fileprivate var styles: HashCache<[UInt8]> = HashCache()
  }

  /// The hashes and texts of a family's name, kept because its fonts mostly come one after another.
  fileprivate struct Family {
    let name: String
    let hash: UInt32
    /// That of the family that it may be one weight of, so that a lookup of that one finds it.
    let baseHash: UInt32?
    let escaped: [UInt8]
    let searchText: [UInt8]

    init(_ name: String) {
      self.name = name
      hash = FoldedName.hash(of: name)
      baseHash = WeightFamily(name).map { FoldedName.hash(of: $0.baseName) }
      escaped = TextColumn.escaped(Array(name.utf8))
      searchText = NameColumns.searchText(of: name)
    }
  }

  mutating func reserveCapacity(_ count: Int) {
    folded.reserveCapacity(count, ofLength: 64)
    families.reserveCapacity(count, ofLength: 24)
    styles.reserveCapacity(count, ofLength: 16)
    fileNames.reserveCapacity(count, ofLength: 40)
    hashes.reserveCapacity(count * 4)
  }

  mutating func append(_ other: NameColumns) {
    let shift = UInt64(folded.count)
    for entry in other.hashes { hashes.append(entry + shift) }
    folded.append(other.folded)
    families.append(other.families)
    styles.append(other.styles)
    fileNames.append(other.fileNames)
  }

  mutating func add(_ font: FontDescriptor, cache: inout Cache) {
    if !cache.family.name.isSameBytes(as: font.family) { cache.family = Family(font.family) }
    let start = folded.bytes.count
    let firstHash = hashes.count
    add(font.postScriptName, firstHash: firstHash)
    add(font.fullName, firstHash: firstHash)
    if let name = font.adobePostScriptName { add(name, firstHash: firstHash) }
    for name in font.familyAliases { add(name, firstHash: firstHash) }
    for name in font.faceAliases { add(name, firstHash: firstHash) }
    _ = addHash(cache.family.hash, since: firstHash)
    if let hash = cache.family.baseHash { _ = addHash(hash, since: firstHash) }
    addUnlessHeld(cache.family.searchText, since: start)
    addUnlessHeld(
      cache.styles.value(for: ContentHash.of(font.style)) { Self.searchText(of: font.style) },
      since: start)
    folded.close()

    families.bytes += cache.family.escaped
    families.close()
    font.style.withBytes { TextColumn.append(escaping: $0, to: &styles.bytes) }
    styles.close()
    font.path.withBytes { path in
      addFileName(path.part((path.lastIndex(of: UInt8(ascii: "/")) ?? -1) + 1..<path.count))
    }
  }

  private static func searchText(of name: String) -> [UInt8] {
    TextColumn.escaped(FoldedName(ignoringAccentsOf: name).bytes)
  }

  private mutating func add(_ name: String, firstHash: Int) {
    let isFirst = hashes.count == firstHash
    func isNew(_ hash: UInt32) -> Bool {
      guard addHash(hash, since: firstHash) else { return false }
      if !isFirst { folded.bytes.append(UInt8(ascii: " ")) }
      return true
    }
    name.withBytes { bytes in
      guard TextColumn.needsEscapes(bytes) else {
        return FoldedName.withFolded(normalized: bytes) { text in
          if isNew(FoldedName.hash(ofFolded: text)) { folded.bytes.append(contentsOf: text) }
        }
      }
      if isNew(FoldedName.hash(of: name)) { folded.bytes += Self.searchText(of: name) }
    }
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

  private mutating func addUnlessHeld(_ name: [UInt8], since start: Int) {
    guard folded.bytes.withUnsafeBufferPointer({ $0.position(of: name, from: start) }) == nil else {
      return
    }
    folded.bytes.append(UInt8(ascii: " "))
    folded.bytes.append(UInt8(ascii: "_"))
    folded.bytes += name
  }

  private mutating func addFileName(_ name: UnsafeBufferPointer<UInt8>) {
    if TextColumn.needsEscapes(name) {
      fileNames.bytes += TextColumn.escaped(FoldedPath(String(decoding: name, as: UTF8.self)).bytes)
    } else {
      let start = fileNames.bytes.count
      fileNames.bytes.append(contentsOf: name)
      fileNames.bytes.withUnsafeMutableBufferPointer { all in
        for index in start..<all.count { all[index] = all[index].lowercased }
      }
    }
    fileNames.close()
  }
}
