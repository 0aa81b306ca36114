import FontdexFormats
import FontdexSupport

/// What the text of a `Package.swift` says about resources.
struct PackageManifest {
  let folder: String
  /// The arguments of `.process` and `.copy`.
  private(set) var resources: [FontList.Entry] = []
  /// False if code computes some of them.
  private(set) var isWhole: Bool = true
  /// The addresses of the packages that it fetches.
  private(set) var packages: [String] = []

  init(_ file: TextFile) {
    folder = FilePath.parent(of: file.path)
    var code = TokenWindow(file.bytes)
    while code.advance() != nil {
      let index = code.position
      if code.isWord("url", at: index), code[index + 2].isPlainString {
        packages.append(code.text(of: code[index + 2]))
      }
      guard code.isWord("process", at: index) || code.isWord("copy", at: index),
        code.isSymbol(".", at: index - 1),
        code.isSymbol("(", at: index + 1)
      else { continue }
      let argument = code[index + 2]
      if argument.isPlainString {
        resources.append(
          FontList.Entry(
            name: code.text(of: argument), location: file.location(at: Int(argument.start))))
      } else {
        isWhole = false
      }
    }
  }

  /// Whether some target may have a file among its resources. Asset catalogues need no mention.
  func mayBundle(_ path: String) -> Bool {
    let own = "/" + FilePath.relative(path, to: folder) + "/"
    return !isWhole || own.contains(".xcassets/")
      || resources.contains { resource in
        let parts = resource.name.split(separator: "/").filter { $0 != "." && $0 != ".." }
        return parts.isEmpty || own.contains("/" + parts.joined(separator: "/") + "/")
      }
  }
}
