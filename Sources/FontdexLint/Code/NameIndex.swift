import FontdexIndex
import FontdexSupport

/// Tells quickly whether a string may have to do with one of a project's fonts. It lets through
/// some strings that don't, and `NameJudge` decides on those.
struct NameIndex: Sendable {
  private static var lengthLimit: Int { 100 }

  /// By length, a bit for each byte of each folded name.
  private var letters: [[(mask: UInt64, name: [UInt8])]] = Array(
    repeating: [], count: lengthLimit + 3)
  private var fileNames: Set<UInt64> = []

  init(_ fonts: [FontDescriptor]) {
    var names: Set<FoldedName> = []
    for font in fonts {
      let prefix = String(font.postScriptName.prefix { $0 != "-" })
      let files = [font.fileName, FilePath.stem(of: font.path)]
      names.formUnion(
        ([font.postScriptName, font.family, font.fullName, prefix, files[1]] + font.familyAliases)
          .map(FoldedName.init(_:)))
      fileNames.formUnion(files.map(ContentHash.of(_:)))
    }
    for name in names where name.bytes.count <= Self.lengthLimit {
      letters[name.bytes.count].append((name.bytes.reduce(0) { $0 | Self.bit(of: $1) }, name.bytes))
    }
  }

  func likeness(of text: UnsafeBufferPointer<UInt8>) -> (isNear: Bool, isFileName: Bool) {
    guard (3...Self.lengthLimit).contains(text.count), !fileNames.isEmpty else {
      return (false, false)
    }
    let start = text.lastIndex(of: UInt8(ascii: "/")).map { $0 + 1 } ?? 0
    let isFileName = fileNames.contains(ContentHash.of(text.part(start..<text.count)))
    let family = text.position(ofByte: UInt8(ascii: "-")).map { text.part(0..<$0) }
    return (isNear(text) || family.map(isNear) == true, isFileName)
  }

  private func isNear(_ text: UnsafeBufferPointer<UInt8>) -> Bool {
    var mask: UInt64 = 0
    var length = 0
    for byte in text where Self.counts(byte) {
      mask |= Self.bit(of: byte.lowercased)
      length &+= 1
    }
    let allowed = length < 8 ? 1 : 2
    for candidates in letters[max(length - allowed, 0)...length + allowed] {
      for index in candidates.indices
      where (mask & ~candidates[index].mask).nonzeroBitCount <= allowed
        && (candidates[index].mask & ~mask).nonzeroBitCount <= allowed
      {
        if Spelling.distance(
          text.filter(Self.counts).map(\.lowercased), candidates[index].name, atMost: allowed)
          != nil
        {
          return true
        }
      }
    }
    return false
  }

  private static func counts(_ byte: UInt8) -> Bool { byte > 0x20 && byte != 0x2D && byte != 0x5F }

  private static func bit(of byte: UInt8) -> UInt64 { 1 &<< UInt64(byte & 31 | byte >> 1 & 32) }
}
