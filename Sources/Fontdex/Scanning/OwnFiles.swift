import FontdexSupport

/// A file that is being replaced, and its draft. A scan must not see them: they change as it runs.
struct OwnFiles {
  let folder: FileStatus.Identity?
  private let names: [[UInt8]]

  init(of path: String) {
    let target = FilePath.target(of: path)
    folder = FileStatus(path: FilePath.parent(of: target))?.identity
    names = [target, FileReplacement.draftPath(of: target)].map {
      Array(FilePath.name(of: $0).utf8)
    }
  }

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
