import FontdexStorage
import FontdexSupport

/// An index file and the files that belong to it. A scan must not see them: they change as it runs.
package struct OwnFiles {
  let folder: FileStatus.Identity?
  private let names: [[UInt8]]

  init(of path: String) {
    let index = try? WriteTarget(path).file
    folder = index?.folder.status?.identity
    let files = index.map { [$0, Self.rootList(of: $0)] } ?? []
    names = files.flatMap { [$0.name, FileReplacement.draft(of: $0).name] }
  }

  /// Where a library keeps a copy of its index's roots.
  static func rootList(of index: RawPath) -> RawPath { index.companion("folders") }

  func contains(_ name: some Collection<UInt8>) -> Bool {
    names.contains { $0.elementsEqual(name) }
  }

  /// Writing the files changes their folder's times, so that folder is known by its other names.
  func stamp(ofFolder path: String) -> Stamp {
    var sum: UInt64 = 0
    try? FolderStream(path: path).forEachEntry { name, _ in
      if !contains(name.dropLast()) { sum &+= ContentHash.of(ArraySlice(name)) }
    }
    return .listing(sum)
  }
}
