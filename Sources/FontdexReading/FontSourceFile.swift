import FontdexCompression
import FontdexModel
import FontdexOpenType
import FontdexSupport

/// Where a font's path leads: to a file, or into a zip archive, as `Inter.zip/static/Inter-Bold.ttf` does.
package struct FontSourceFile: Sendable {
  /// The file, or the archive that holds it.
  let handle: OpenFile
  private let member: SharedBytes?
  private let path: String

  package init(path: String) throws {
    self.path = path
    guard let archivePath = Self.archive(holding: path) else {
      (handle, member) = (try OpenFile(font: path), nil)
      return
    }
    handle = try OpenFile(font: archivePath)
    let name = String(path.dropFirst(archivePath.count + 1))
    do {
      var archive = try ZipArchive(handle)
      guard let entry = archive.fontEntries.first(where: { $0.name == name }) else {
        throw FontdexError(.notFound, path: path, "the zip archive holds no such font")
      }
      member = SharedBytes(copying: try archive.contents(of: entry))
    } catch let error as ZipArchive.Failure {
      throw FontdexError(.invalidFont, path: archivePath, error.reason)
    }
  }

  /// The zip archive that a path leads through, if it does.
  package static func archive(holding path: String) -> String? {
    guard path.lowercased().withBytes({ $0.position(of: Array(".zip/".utf8)) }) != nil else {
      return nil
    }
    let folders = sequence(first: FilePath.parent(of: path)) {
      $0 == FilePath.parent(of: $0) ? nil : FilePath.parent(of: $0)
    }
    return folders.first {
      FilePath.fileExtension(of: $0) == "zip" && FileStatus(path: $0)?.isRegular == true
    }
  }

  var source: ByteSource { member.map { ByteSource($0) } ?? ByteSource(handle) }

  package func allBytes() throws -> [UInt8] {
    if let member { return Array(member.buffer) }
    guard handle.status.size <= Limit.expandedBytes else {
      throw FontdexError(
        .overLimit, path: path, "over the limit: it is larger than \(Limit.expandedBytes >> 20) MB")
    }
    do {
      return try handle.read(at: 0, count: handle.status.size)
    } catch {
      throw FontdexError(reading: path, error)
    }
  }
}

extension ZipArchive {
  package init(_ file: OpenFile) throws {
    try self.init(size: file.status.size) { try file.read(at: $0, count: $1) }
  }

  /// The entries that are named like fonts, each once and in order, without the companions that a Mac adds.
  package var fontEntries: [Entry] {
    let named = entries.filter {
      ContainerFormat.fontExtensions.contains(FilePath.fileExtension(of: $0.name))
        && !FilePath.name(of: $0.name).hasPrefix("._")
        && !$0.name.split(separator: "/", omittingEmptySubsequences: false).contains {
          ["", ".", ".."].contains($0)
        }
    }
    return named.distinct(by: \.name).sorted { $0.name.precedesBytewise($1.name) }
  }
}
