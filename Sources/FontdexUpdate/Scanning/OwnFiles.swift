import FontdexStorage
import FontdexSupport

/// An index file and the files that belong to it. A scan must not see them: they change as it runs.
package struct OwnFiles {
  let folder: FileStatus.Identity?
  private let names: [[UInt8]]
  private let drafts: [[UInt8]]

  init(of path: String) {
    let index = try? WriteTarget(path).file
    folder = index?.folder.status?.identity
    let files = index.map { [$0, Self.rootList(of: $0)] } ?? []
    drafts = files.map { FileReplacement.draft(of: $0).name }
    names = files.map(\.name) + drafts
  }

  /// Where a library keeps a copy of its index's roots.
  static func rootList(of index: RawPath) -> RawPath { index.companion("folders") }

  func contains(_ name: some Collection<UInt8>) -> Bool {
    // Where there are no locks, a draft's name goes on with a hyphen and a number.
    names.contains { $0.elementsEqual(name) }
      || drafts.contains { name.starts(with: $0 + [UInt8(ascii: "-")]) }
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
