import Foundation

/// An index with some fonts from memory beside it, such as those that one document embeds.
///
/// It shares the index and its cache, and writes nothing, so a server can make one for each request.
public struct ExtendedIndex: Sendable {
  /// The index, which is unchanged.
  public let index: FontIndex
  private var added: AddedFonts = AddedFonts()

  /// The fonts that were added. Each can be opened, as any other.
  public var addedFonts: [FontDescriptor] { added.records.map(\.font) }

  package init(_ index: FontIndex) { self.index = index }

  /// Adds the fonts of another file's bytes. `name` stands for its path.
  public func adding(fontsIn data: Data, name: String = "Untitled") throws -> ExtendedIndex {
    try adding(fontsIn: data, name: name) { _ in }
  }

  /// A document may give its font a name and a style that the font itself lacks.
  package func adding(fontsIn data: Data, name: String, change: (inout FontDescriptor) -> Void)
    throws
    -> ExtendedIndex
  {
    var extended = self
    for face in try FontFile(data: data, name: name).faces {
      var fonts = [face.descriptor] + face.instances
      for index in fonts.indices { change(&fonts[index]) }
      extended.added.add(fonts, covering: face.coverage, extras: face.extras)
    }
    return extended
  }

  /// Chooses among both. Of two fonts of one name, the added one comes first, unless the other is nearer in style.
  /// The request's `candidates` limit only the index's fonts.
  public func match(_ request: MatchRequest) throws -> [FontRun] {
    try index.outcome(of: request, adding: added).runs
  }
}

extension FontIndex {
  /// This index with the fonts of a file's bytes beside it. `name` stands for the file's path.
  public func adding(fontsIn data: Data, name: String = "Untitled") throws -> ExtendedIndex {
    try ExtendedIndex(self).adding(fontsIn: data, name: name)
  }
}
