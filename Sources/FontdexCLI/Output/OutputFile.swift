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

  init(_ arguments: Arguments, for kind: GeneratorKind? = nil) throws {
    path = arguments[.output]
    guard let path, path != "-" else {
      target = .descriptor(STDOUT_FILENO)
      return
    }
    guard !path.isEmpty else { throw UsageError("--output needs a file name") }
    do {
      target = try WriteTarget(path)
    } catch {
      throw FontdexError(writing: path, error)
    }
    if let file = target.file { try Self.checkReplacing(file, at: path, arguments, with: kind) }
  }

  /// A slip of tab completion must not cost a font, an index or someone's own work.
  private static func checkReplacing(
    _ file: RawPath, at path: String, _ arguments: Arguments, with kind: GeneratorKind?
  ) throws {
    guard file.status?.size ?? 0 > 0 else { return }
    let extensions = [path, file.text].map(FilePath.fileExtension(of:))
    if extensions.contains(where: ContainerFormat.fontExtensions.contains)
      || FontFile.isFont(at: path)
      || FontIndex.isIndex(at: path)
    {
      throw FontdexError(
        .invalidArgument, path: path, "it is a font or an index; name another file for --output")
    }
    let start = try? OpenFile(file.cString).read(at: 0, count: 64)
    let doubt: String? =
      if start == nil {
        "it can't be read, so there is no telling what it is"
      } else if start?.allSatisfy({ $0 == 0 }) == true {
        "it begins with zeros, as a damaged font or index may"
      } else if extensions.contains("swift"), !SwiftGenerator.mayReplace(fileAt: path) {
        "it is Swift code that fontdex didn't write"
      } else if extensions.contains("plist"), kind != .plist {
        "it is a property list, which only generate plist can edit"
      } else {
        nil
      }
    guard let doubt, !arguments.has(.force) else { return }
    throw FontdexError(
      .invalidArgument, path: path, "\(doubt); name another file, or replace it with --force")
  }

  /// What relative URLs in the document start from.
  func folder() throws -> String {
    if let filePath { return FilePath.parent(of: try filePath.absolutePath()) }
    guard let folder = FilePath.absolute(".") else {
      throw FontdexError(
        .notFound, "the working folder is gone, and URLs start from it; use --output")
    }
    return folder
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
      Option(flag: .force, "Replace a file that may be someone's own work"),
    ]
  }
}
