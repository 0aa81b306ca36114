import Fontdex
import FontdexSupport
import FontdexTooling
import Foundation

/// Where a generated document goes: `--output`, or else standard output.
struct OutputFile {
  let path: String?
  private let target: WriteTarget

  /// The path if it leads to a regular file, or to the place for one.
  var filePath: String? { target.file == nil ? nil : path }

  init(_ arguments: Arguments) throws {
    path = arguments[.output]
    guard let path else {
      target = .descriptor(STDOUT_FILENO)
      return
    }
    guard !path.isEmpty else { throw UsageError("--output needs a file name") }
    do {
      target = try WriteTarget(path)
    } catch {
      throw FontdexError(writing: path, error)
    }
    guard let file = target.file, file.status != nil else { return }
    // A slip of tab completion must not cost a font, an index or someone's code.
    if FontFile.isFont(at: path) || FontIndex.isIndex(at: path) {
      throw FontdexError(
        .invalidArgument, path: path, "it is a font or an index; name another file for --output")
    }
    if !arguments.has(.force),
      [path, file.text].map(FilePath.fileExtension(of:)).contains("swift"),
      !SwiftGenerator.mayReplace(fileAt: path)
    {
      throw FontdexError(
        .invalidArgument, path: path,
        "it is Swift code that fontdex didn't write; name another file, or replace it with --force")
    }
  }

  /// What relative URLs in the document start from.
  func folder() throws -> String {
    try filePath.map { FilePath.parent(of: try $0.absolutePath()) } ?? ".".absolutePath()
  }

  func write(_ document: Data) throws {
    let name = path ?? "standard output"
    do {
      try target.write(document) { Terminal.note("\(name): waiting for \($0).") }
    } catch {
      throw FontdexError(writing: name, error)
    }
  }
}

extension Option {
  static var output: [Option] {
    [
      Option(.output, "FILE", "Write to this file", completion: .paths),
      Option(flag: .force, "Replace a Swift file that fontdex didn't write"),
    ]
  }
}
