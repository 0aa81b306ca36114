import FontdexSupport

/// How many of some characters belong to one script.
public struct ScriptShare: Hashable, Codable, Sendable {
  /// Some of those characters that lie in one of Unicode's blocks.
  public struct Block: Hashable, Codable, Sendable {
    /// Unicode's name for the block, such as `Latin Extended-A`.
    public let name: String
    /// The number of characters.
    public let count: Int
  }

  /// The ISO 15924 code; `Zyyy` for what scripts share, such as digits, punctuation and symbols.
  public let code: String
  /// The script's name in English.
  public let name: String
  /// The number of characters.
  public let count: Int
  /// Where they lie, the fullest block first.
  public let blocks: [Block]
}

extension CharacterCoverage {
  private static let blocks: [(codes: ClosedRange<UInt32>, name: String)] = ScriptData.blocks
    .withUTF8Buffer { text in
      text.fields(inLinesOf: 2).compactMap { fields in
        CharacterCoverage(parsing: fields[0])?.ranges.first.map {
          ($0, String(decoding: fields[1], as: UTF8.self))
        }
      }
    }

  /// The characters by script, the largest share first.
  public var scriptShares: [ScriptShare] {
    let blocks = Self.blocks
    var counts: [String: (name: String, byBlock: [String: Int])] = [:]
    // Most ranges lie in the script and the block of the one before, so each such stretch is counted at once.
    var stretch: (code: String, name: String, block: String, last: UInt32, count: Int)?
    func finishStretch() {
      guard let stretch else { return }
      counts[stretch.code, default: (stretch.name, [:])].byBlock[stretch.block, default: 0] +=
        stretch.count
    }
    for range in ranges {
      var first = range.lowerBound
      while first <= range.upperBound {
        if stretch.map({ first > $0.last }) ?? true {
          finishStretch()
          let (script, scriptEnd) = ScriptExtent.span(from: first)
          let next = blocks[
            partitionPoint(blocks.count - 1) { blocks[$0].codes.upperBound >= first }]
          let isInBlock = next.codes.contains(first)
          let blockEnd = isInBlock ? next.codes.upperBound : next.codes.lowerBound &- 1
          stretch = (
            script?.code ?? "Zyyy", script?.name ?? "Common", isInBlock ? next.name : "No block",
            min(scriptEnd, blockEnd), 0
          )
        }
        let last = min(range.upperBound, stretch?.last ?? .max)
        stretch?.count += Int(last - first) + 1
        first = last + 1
      }
    }
    finishStretch()
    return counts.map { code, script in
      ScriptShare(
        code: code, name: script.name, count: script.byBlock.values.reduce(0, +),
        blocks: script.byBlock.ordered { ($1.value, $0.key) < ($0.value, $1.key) }.map {
          ScriptShare.Block(name: $0, count: $1)
        })
    }.ordered { ($1.count, $0.code) < ($0.count, $1.code) }
  }
}
