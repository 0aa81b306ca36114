import FontdexModel
import FontdexSupport

/// Makes bytes that sort as `FontOrder.natural` does. It remembers what styles and versions come to,
/// since many fonts share those.
struct SortKeyMaker: Sendable {
  private var plainnesses: HashCache<FontOrder.Plainness> = HashCache()
  private var versions: HashCache<[UInt8]> = HashCache()
  private var family: (name: String, beginning: [UInt8]) = ("", [0])

  /// What a font's key begins with. No folded name has a zero in it.
  static func beginning(ofFamily family: String) -> [UInt8] { FoldedName(family).bytes + [0] }

  mutating func appendKey(of font: FontDescriptor, to keys: inout [UInt8]) {
    if !family.name.isSameBytes(as: font.family) {
      family = (font.family, Self.beginning(ofFamily: font.family))
    }
    let plainness = plainnesses.value(for: ContentHash.of(font.style)) {
      FontOrder.Plainness(ofStyle: font.style)
    }
    let version = versions.value(for: ContentHash.of(font.version ?? "")) {
      var bytes: [UInt8] = []
      FontVersion(font.version).appendSortKey(to: &bytes, newestFirst: true)
      return bytes
    }
    let style =
      FontOrder.style(weight: font.weight, slant: font.slant) << 40
      | min(plainness.otherWordCount, 0xFFFFF) << 20 | min(plainness.styleWordCount, 0xFFFFF)
    let kind = (font.axes.isEmpty ? 0 : 128) | FontOrder.simplicity(of: font.container)

    keys += family.beginning
    // A width is positive, so its bits sort as it does.
    keys.append(
      sortable: font.width == .normal ? 0 : font.width.rawValue.bitPattern, UInt64(style))
    keys += version
    keys.append(sortable: kind << 32 | font.postScriptName.utf8.count)
    keys.append(text: font.postScriptName)
    keys.append(sortable: ~font.characterCount)
    keys.append(text: font.path)
    // The first byte is a zero, which ends the path.
    keys.append(
      sortable: UInt64(UInt32(clamping: font.faceIndex)),
      UInt64(clamping: font.instanceIndex.map { min($0, 1 << 32) + 1 } ?? 0))
  }
}
