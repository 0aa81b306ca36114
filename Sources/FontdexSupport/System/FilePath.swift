import Foundation

/// Paths as text. `URL` costs more than a lookup does, so it is used only at the API's edge.
///
/// All of this works on bytes: to `String`, a slash and a combining mark after it are one letter.
package enum FilePath {
  private static let slash: UInt8 = UInt8(ascii: "/")

  /// The path from the root, without `.`, `..` or doubled slashes. Links stay, unless a `..` has to
  /// step out of one. It is `nil` for a relative path if the working folder has been deleted.
  package static func absolute(_ path: String) -> String? {
    guard let whole = path.utf8.first == slash ? path : resolved(".").map({ join($0, path) }) else {
      return nil
    }
    var result = "/"
    for component in components(of: whole) where component != "." {
      if component == ".." {
        result = parent(of: isLink(result) ? resolved(result) ?? result : result)
      } else {
        result = join(result, component)
      }
    }
    return result
  }

  /// The path with every link followed; `nil` if it doesn't exist.
  package static func resolved(_ path: String) -> String? {
    guard let real = realpath(path, nil) else { return nil }
    defer { free(real) }
    return String(cString: real)
  }

  package static func isLink(_ path: String) -> Bool {
    var status = stat()
    return lstat(path, &status) == 0 && status.st_mode & S_IFMT == S_IFLNK
  }

  /// The file that a path leads into, as `Inter.zip/static/Inter-Bold.ttf` leads into `Inter.zip`.
  package static func archive(holding path: String) -> String? {
    guard FileStatus(path: path) == nil, errno == ENOTDIR else { return nil }
    return sequence(first: parent(of: path), next: parent(of:)).prefix { $0 != "/" && $0 != "." }
      .first { FileStatus(path: $0)?.isRegular == true }
  }

  /// The folder in which a file really lies, whatever links lead to it.
  package static func realFolder(of path: String) -> String {
    let folder = (try? WriteTarget(path).file?.folder.text) ?? parent(of: path)
    return resolved(folder) ?? absolute(folder) ?? folder
  }

  package static func join(_ folder: String, _ name: String) -> String {
    folder.utf8.last == slash ? folder + name : folder + "/" + name
  }

  package static func parent(of path: String) -> String {
    guard let last = path.utf8.lastIndex(of: slash) else { return "." }
    return last == path.startIndex ? "/" : String(Substring(path.utf8[..<last]))
  }

  package static func name(of path: String) -> String {
    guard let last = path.utf8.lastIndex(of: slash) else { return path }
    return String(Substring(path.utf8[last...].dropFirst()))
  }

  /// The name without its extension.
  package static func stem(of path: String) -> String {
    let name = name(of: path).utf8
    guard let dot = name.lastIndex(of: UInt8(ascii: ".")), dot != name.startIndex else {
      return String(name)
    }
    return String(Substring(name[..<dot]))
  }

  /// The extension in lower case, without the dot.
  package static func fileExtension(of path: String) -> String {
    let rest = name(of: path).utf8.dropFirst(stem(of: path).utf8.count + 1)
    return String(Substring(rest)).lowercased()
  }

  /// The way from one absolute folder to an absolute path.
  package static func relative(_ path: String, to folder: String) -> String {
    let target = components(of: path)
    let base = components(of: folder)
    let shared = zip(target, base).prefix { $0.utf8.elementsEqual($1.utf8) }.count
    let steps = repeatElement("..", count: base.count - shared) + target.dropFirst(shared)
    return steps.isEmpty ? "." : steps.joined(separator: "/")
  }

  /// The reverse of `relative(_:to:)`. It doesn't touch the disk.
  package static func resolve(_ relative: String, against folder: String) -> String {
    components(of: relative).reduce(folder) { path, step in
      step == "." ? path : step == ".." ? parent(of: path) : join(path, step)
    }
  }

  /// Whether a path is the folder or lies below it.
  package static func contains(_ folder: String, _ path: String) -> Bool {
    path.utf8.elementsEqual(folder.utf8) || path.utf8.starts(with: join(folder, "").utf8)
  }

  private static func components(of path: String) -> [String] {
    path.utf8.split(separator: slash).map { String(Substring($0)) }
  }
}
