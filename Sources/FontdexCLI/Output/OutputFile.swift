import Fontdex
import FontdexSupport
import Foundation

/// Where a generated document goes: `--output`, or else standard output.
struct OutputFile {
  let path: String?

  /// What relative URLs in the document start from.
  var folder: String {
    path.map { FilePath.parent(of: FilePath.absolute($0)) } ?? FilePath.absolute(".")
  }

  init(_ arguments: Arguments) throws {
    path = arguments[.output]
    guard let path else { return }
    guard !path.isEmpty else { throw UsageError("--output needs a file name") }
    // A slip of tab completion must not cost a font or an index.
    if (try? FontFile(path: path)) != nil || (try? FontIndex(path: path)) != nil {
      throw FontdexError(
        .invalidArgument, path: path, "it is a font or an index; name another file for --output")
    }
  }

  /// A file is replaced whole or not at all, and keeps its time if nothing changed, which spares
  /// a build the work that depends on it.
  func write(_ document: Data) throws {
    guard let path else { return try Terminal.print(bytes: [UInt8](document)) }
    let status = FileStatus(path: path)
    if status?.isRegular == true, status?.size == document.count,
      FileManager.default.contents(atPath: path) == document
    {
      return
    }
    do {
      try FileManager.default.createDirectory(atPath: folder, withIntermediateDirectories: true)
      let isDevice = status?.isRegular == false
      let target = URL(fileURLWithPath: isDevice ? path : FilePath.resolved(path) ?? path)
      try document.write(to: target, options: isDevice ? [] : .atomic)
    } catch {
      let cause = (error as NSError).userInfo[NSUnderlyingErrorKey] as? NSError
      let reason =
        cause.map { SystemError(Int32($0.code)).reason } ?? error.localizedDescription
      throw FontdexError(.unwritable, path: path, "can't be written: \(reason)")
    }
  }
}

extension Option {
  static var output: Option { Option(.output, "FILE", "Write to this file", completion: .paths) }
}
