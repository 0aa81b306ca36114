import FontdexSupport
import Foundation

/// A copy of an index's roots, in a small JSON file beside it.
///
/// The roots are all of an index that a scan can't make again. The copy is flushed to disk, and
/// written only when they change, so it survives what costs the index.
struct RootList {
  private let path: RawPath

  init(beside index: RawPath) { path = OwnFiles.rootList(of: index) }

  var exists: Bool { path.status != nil }

  var roots: [String]? {
    guard let size = path.status?.size, size < IndexFile.lineLimit,
      let bytes = try? OpenFile(path.cString).read(at: 0, count: size)
    else { return nil }
    return try? JSONDecoder().decode([String].self, from: Data(bytes))
  }

  func store(_ roots: [String]) throws(WriteError) {
    let text = [UInt8](writing: { writer in
      writer.write(strings: roots)
      writer.write("\n")
    })
    try WriteTarget.file(path).write(Data(text)) { _ in }
  }
}
