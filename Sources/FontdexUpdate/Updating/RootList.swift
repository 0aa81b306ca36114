import FontdexStorage
import FontdexSupport
import Foundation

/// A copy of an index's roots, and where they came from, in a small JSON file beside it.
///
/// The roots are all of an index that a scan can't make again. The copy is flushed to disk, and
/// written only when they change, so it survives what costs the index.
package struct RootList {
  /// Which of the system's folders an index has, if it was begun from those.
  struct SystemRoots: Decodable {
    /// The roots that it has only because the system names them.
    var folders: [String]
    /// Those that it was told to forget.
    var forgotten: [String] = []
  }

  struct Content: Decodable {
    let roots: [String]
    let system: SystemRoots?
    /// What the last scan left out.
    let filter: PathFilter?
  }

  private let path: RawPath

  package init(beside index: RawPath) { path = OwnFiles.rootList(of: index) }

  package var exists: Bool { path.status != nil }

  /// The patterns that the user has excluded.
  package var exclusions: [String] { content?.filter?.excluded ?? [] }

  var content: Content? {
    guard let size = path.status?.size, size < IndexStorage.lineLimit,
      let bytes = try? OpenFile(path.cString).read(at: 0, count: size)
    else { return nil }
    return try? Content(json: bytes)
  }

  func store(_ content: Content, isPrivate: Bool) throws(WriteError) {
    let text = [UInt8](writing: { writer in
      writer.write("{\"roots\":")
      writer.write(strings: content.roots)
      if let system = content.system {
        writer.write(",\"system\":{\"folders\":")
        writer.write(strings: system.folders)
        writer.write(",\"forgotten\":")
        writer.write(strings: system.forgotten)
        writer.write("}")
      }
      if let filter = content.filter {
        writer.write(",\"filter\":{\"rejected\":")
        writer.write(strings: filter.rejected)
        writer.write(",\"accepted\":")
        writer.write(strings: filter.accepted)
        writer.write(",\"excluded\":")
        writer.write(strings: filter.excluded)
        writer.write("}")
      }
      writer.write("}\n")
    })
    try WriteTarget.file(path).write(Data(text), isPrivate: isPrivate) { _ in }
  }
}
