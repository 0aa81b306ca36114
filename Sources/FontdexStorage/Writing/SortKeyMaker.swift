import FontdexModel
import FontdexSupport

/// Makes bytes that sort as `FontOrder.natural` does. It remembers what styles and versions come to,
/// since many fonts share those.
struct SortKeyMaker: Sendable {
  private var plainnesses: Recall<FontOrder.Plainness> = Recall()
  private var versions: Recall<[UInt8]> = Recall()

  /// What a font's key begins with. No folded name has a zero in it.
  static func appendBeginning(ofFamily family: String, to key: inout [UInt8]) {
    FoldedName.withFolded(family) { key.append(contentsOf: $0) }
    key.append(0)
  }

  mutating func appendKey(of font: FontDescriptor, to key: inout [UInt8]) {
    Self.appendBeginning(ofFamily: font.family, to: &key)
    key.append(sortable: font.width == .normal ? 0 : font.width.rawValue)
    let plainness = plainnesses.value(for: ContentHash.of(font.style)) {
      FontOrder.Plainness(ofStyle: font.style)
    }
    key.append(
      sortable: FontOrder.style(weight: font.weight, slant: font.slant) << 40
        | min(plainness.otherWordCount, 0xFFFFF) << 20 | min(plainness.styleWordCount, 0xFFFFF))
    key += versions.value(for: ContentHash.of(font.version ?? "")) {
      var bytes: [UInt8] = []
      FontVersion(font.version).appendSortKey(to: &bytes, newestFirst: true)
      return bytes
    }
    key.append((font.axes.isEmpty ? 0 : 128) | UInt8(FontOrder.simplicity(of: font.container)))
    key.append(sortable: font.postScriptName.utf8.count)
    key.append(text: font.postScriptName)
    key.append(text: font.path)
    key.append(0)
    key.append(sortable: font.faceIndex)
    key.append(sortable: font.instanceIndex ?? -1)
  }
}
