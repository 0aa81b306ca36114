import FontdexSupport

/// Cuts a long XML document, as its bytes arrive, into short ones that each hold some of a repeated element.
///
/// The first piece also has all that comes before those elements, and the last all that comes after.
package struct XMLPieces {
  private static var leastSize: Int { 1 << 19 }

  private let name: String
  private var pending: [UInt8] = []
  /// How much has been searched in vain. Waiting for twice that keeps the work in proportion.
  private var searched: Int = 0
  /// The start tags of the elements around the repeated one, their end tags, and its own.
  private var frame: (opening: [UInt8], closing: [UInt8], end: String)?

  /// The name has no prefix.
  package init(repeating name: String) { self.name = name }

  /// Returns a piece, once there is enough for one.
  package mutating func add(_ bytes: [UInt8]) -> [UInt8]? {
    pending += bytes
    guard pending.count >= max(Self.leastSize, 2 * searched) else { return nil }
    if frame == nil { findFrame() }
    var cut: Int?
    while let frame, let found = pending.position(of: frame.end, from: cut ?? 0) {
      cut = found + frame.end.utf8.count
    }
    guard let frame, let cut else {
      searched = pending.count
      return nil
    }
    defer { (pending, searched) = (frame.opening + pending[cut...], 0) }
    return pending[..<cut] + frame.closing
  }

  package var lastPiece: [UInt8] { pending }

  private mutating func findFrame() {
    var open: [XMLTags.Tag] = []
    for tag in XMLTags(pending) where open.count < 16 {
      if tag.name == name || tag.name.hasSuffix(":" + name) {
        let closing = open.reversed().flatMap { "</\($0.name)>".utf8 }
        frame = (open.flatMap { pending[$0.range] }, closing, "</\(tag.name)>")
        return
      }
      if tag.isClosing { _ = open.popLast() } else if !tag.isEmpty { open.append(tag) }
    }
  }
}
