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

  init(
    _ arguments: Arguments, for kind: GeneratorKind? = nil, isFont: Bool = false,
    orElse usual: String? = nil
  ) throws {
    path = arguments[.output] ?? usual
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
    if isFont, target.file?.status?.size ?? 0 > 0, !FontIndex.isIndex(at: path) {
      guard !arguments.has(.force) else { return }
      throw FontdexError(
        .invalidArgument, path: path, "it exists; name another file, or replace it with --force")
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
    // A property list is edited, not replaced.
    guard !arguments.has(.force), kind != .plist, !OwnOutput.includes(fileAt: path) else { return }
    let doubt = access(file.cString, R_OK) == 0 ? "fontdex didn't write it" : "it can't be read"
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

  func write(_ document: Data) throws { try write(readingOldFile: false) { document } }

  /// - Parameters:
  ///   - readingOldFile: Whether the document is made from the file, so that other runs must wait.
  ///   - makeDocument: Gives the bytes, or `nil` to leave the file as it is.
  /// - Throws: If the document can't be made or written.
  func write(readingOldFile: Bool, makeDocument: () throws -> Data?) throws {
    let name = path ?? "standard output"
    func willWait(for cause: String) { Terminal.note("\(name): waiting for \(cause).") }
    do {
      if readingOldFile, let file = target.file {
        let rewrite = try FileRewrite(of: file, willWait: willWait)
        if let document = try makeDocument() { try rewrite.finish(with: document) }
      } else if let document = try makeDocument() {
        try target.write(document, willWait: willWait)
      }
    } catch let error as WriteError {
      throw FontdexError(writing: name, error)
    }
  }
}

extension Option {
  static var output: [Option] {
    [
      Option(.output, "FILE", "Write to this file", completion: .paths),
      Option(flag: .force, "Replace a file that may be someone's own work"),
      .licensed,
    ]
  }

  static var licensed: Option {
    Option(flag: .licensed, "Pass on fonts whose licence bits forbid it; you have permission")
  }
}
