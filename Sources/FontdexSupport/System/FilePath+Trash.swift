extension FilePath {
  /// Whether a desktop or a file server keeps deleted files in a folder.
  package static func isTrash(_ folder: String) -> Bool {
    let name = name(of: folder)
    guard let first = name.utf8.first, ".$#@TR".utf8.contains(first) else { return false }
    // A font may be called Trash too. A desktop's trash has these two folders.
    if name == "Trash" {
      return folder.hasSuffix("/.local/share/Trash")
        || ["files", "info"].allSatisfy { FileStatus(path: join(folder, $0))?.isFolder == true }
    }
    return name == "RECYCLER" || name.hasPrefix(".Trash-")
      || [".trash", ".trashes", "$recycle.bin", "#recycle", "@recycle", ".recycle"].contains(
        name.lowercased())
  }

  package static func isInTrash(_ path: String) -> Bool {
    sequence(first: parent(of: path), next: parent(of:)).prefix { $0 != "/" && $0 != "." }
      .contains(where: isTrash)
  }
}
