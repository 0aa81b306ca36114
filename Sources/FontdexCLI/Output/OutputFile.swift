import Fontdex
import FontdexSupport
import FontdexTooling
import Foundation

/// Where a generated document goes: `--output`, or else standard output.
struct OutputFile {
  enum Kind {
    case document
    /// It is made from the file that is there, so other runs must wait while that is read.
    case propertyList
    case font
  }

  let path: String?
  private let target: WriteTarget
  private let kind: Kind
  private let isForced: Bool
  /// The files that the command reads.
  private let inputs: [String]

  /// The path if it leads to a regular file, or to the place for one.
  var filePath: String? { target.file == nil ? nil : path }

  /// With a name, `--output` is the folder that the file goes into.
  init(
    _ arguments: Arguments, for kind: Kind = .document, reading input: String? = nil,
    orElse usual: String? = nil, named name: String? = nil
  ) throws {
    path = (arguments[.output] ?? usual).map { output in
      name.map { FilePath.join(output, $0) } ?? output
    }
    self.kind = kind
    isForced = arguments.has(.force)
    inputs = [.from, .textFile, .config].flatMap(arguments.values) + [input].compactMap { $0 }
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
    // This only saves the work of making a document that would be refused.
    if let file = target.file { try checkReplacing(file, at: path) }
  }

  /// A slip of tab completion must not cost a font, an index or someone's own work.
  private func checkReplacing(_ file: RawPath, at path: String) throws {
    guard let status = file.status, status.size > 0 else { return }
    func refusal(_ cause: String, mayForce: Bool) -> FontdexError {
      let advice = mayForce ? ", or replace it with --force" : " for --output"
      return FontdexError(.invalidArgument, path: path, "\(cause); name another file\(advice)")
    }
    let isFont =
      [path, file.text].map(FilePath.fileExtension(of:))
      .contains(where: ContainerFormat.fontExtensions.contains) || FontFile.isFont(at: path)
    if isFont && kind != .font || FontIndex.isIndex(at: path) {
      throw refusal("it is a font or an index", mayForce: false)
    }
    if inputs.contains(where: { FileStatus(holding: $0)?.identity == status.identity }) {
      throw refusal("it is the file that is being read", mayForce: false)
    }
    guard !isForced, kind != .propertyList else { return }
    if kind == .font { throw refusal("it exists", mayForce: true) }
    guard !OwnOutput.includes(fileAt: path) else { return }
    let isReadable = access(file.cString, R_OK) == 0
    throw refusal(isReadable ? "fontdex didn't write it" : "it can't be read", mayForce: true)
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

  /// - Parameters:
  ///   - document: The bytes.
  ///   - fonts: The fonts that it holds. If one is private, so is the file.
  /// - Throws: If the file may not be replaced, or can't be written.
  func write(_ document: Data, holding fonts: [FontDescriptor] = []) throws {
    try write(isPrivate: fonts.contains(where: \.hasPrivateFile)) { document }
  }

  /// Takes the file's turn, tests what is there then, and writes what `makeDocument` gives, if anything.
  func write(isPrivate: Bool = false, makeDocument: () throws -> Data?) throws {
    let name = path ?? "standard output"
    func willWait(for cause: String) { Terminal.note("\(name): waiting for \(cause).") }
    do {
      let target = try target.withFolders()
      guard let file = target.file else {
        if let document = try makeDocument() { try target.write(document, willWait: willWait) }
        return
      }
      let rewrite = try FileRewrite(of: file, isPrivate: isPrivate, willWait: willWait)
      try checkReplacing(file, at: name)
      guard let document = try makeDocument() else { return }
      if isPrivate { try rewrite.closeToOthers() }
      try rewrite.finish(with: document)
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

extension Arguments {
  func fontCopies() throws -> FontCopies? {
    guard self[.collect] != "" else { throw UsageError("--collect needs a folder") }
    return try self[.collect].map(FontCopies.init(into:))
  }
}
