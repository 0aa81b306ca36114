import FontdexOpenType
import FontdexSupport
import Foundation

/// Reads the files of one folder into records.
struct FileScanner {
  private let folder: FolderListing
  /// Opening by name within the folder spares the system a walk down the whole path each time.
  private lazy var handle: Result<OpenFile, SystemError> = Result {
    [path = folder.path] () throws(SystemError) in try OpenFile(path)
  }
  private let prefix: [UInt8]
  private let relativeBase: String?

  /// - Parameters:
  ///   - folder: The files.
  ///   - relativeBase: The index's folder, if records are to hold paths relative to it.
  init(_ folder: FolderListing, relativeTo relativeBase: String?) {
    self.folder = folder
    self.relativeBase = relativeBase
    prefix = Array(FilePath.join(folder.path, "").utf8)
  }

  /// Which file this is and what state it is in, to compare with the old index. The system is asked
  /// for the state only if the hash of the path passes a test.
  mutating func fingerprint(of entry: FolderListing.Entry, needsStatus: (UInt64) -> Bool)
    -> Fingerprint
  {
    var text = JSONWriter()
    writePath(of: entry, to: &text)
    let pathLength = text.count
    if needsStatus(text.withBytes { ContentHash.of($0) }), let status = status(of: entry) {
      text.write(stamp: status)
    }
    return text.withBytes {
      Fingerprint(path: $0.part(0..<pathLength), stamp: $0.part(pathLength..<$0.count))
    }
  }

  /// Writes the path as the index spells it.
  private func writePath(of entry: FolderListing.Entry, to text: inout JSONWriter) {
    if relativeBase != nil {
      storedPath(path(of: entry)).withBytes { text.write(escaping: $0) }
    } else {
      prefix.withUnsafeBufferPointer { text.write(escaping: $0) }
      folder.name(of: entry).withUnsafeBufferPointer { text.write(escaping: $0) }
    }
  }

  /// Returns whether the file gave any font.
  mutating func scan(
    _ entry: FolderListing.Entry, into result: inout BatchResult, memory: inout ReadingMemory
  ) -> Bool {
    let path = path(of: entry)
    let mark = result.records.mark
    var stamp = Stamp.missing
    var problem: String?
    do throws(ParseError) {
      let source = try open(entry, stamp: &stamp)
      var reader = try FontReader(source, path: storedPath(path))
      try reader.forEachFace(memory: &memory) { face, _, _ throws(ParseError) in
        result.records.add(face, stamp: stamp)
      }
      try Limit.check(
        result.records.fonts.count - mark.bytes, atMost: Limit.recordBytes, "bytes of records")
      problem = reader.problem
      let name = folder.name(of: entry)
      if name.contains(where: { $0 >= 0x80 }),
        !path.utf8.dropFirst(prefix.count).elementsEqual(name)
      {
        result.records.rewind(to: mark)
        problem = "the file's name isn't UTF-8; rename it"
      }
      if problem == nil { return true }
    } catch {
      result.records.rewind(to: mark)
      problem = reason(for: error, entry: entry, path: path)
      if case .unreadable = error { stamp = .retry(status(of: entry)?.stampText ?? "") }
    }
    note(entry, stamp: stamp, problem: problem, in: &result)
    return result.records.fonts.count > mark.bytes
  }

  /// Records a file that isn't a font, or that has something the matter with it.
  func note(
    _ entry: FolderListing.Entry, stamp: Stamp, problem: String?, in result: inout BatchResult
  ) {
    if let problem { result.skipped.append(ScanProblem(path: path(of: entry), reason: problem)) }
    // A relative index is reread whole, and needn't tell others what else the folder held.
    guard relativeBase == nil else { return }
    guard problem == nil, case .status(let status) = stamp else {
      return result.records.otherFiles.append(
        OtherFile(path: path(of: entry), stamp: stamp, reason: problem))
    }
    var path = JSONWriter()
    writePath(of: entry, to: &path)
    result.digest &+= path.withBytes { path in
      status.withBytes { Fingerprint(path: path, stamp: $0).state }
    }
  }

  func path(of entry: FolderListing.Entry) -> String {
    String(decoding: prefix + folder.name(of: entry), as: UTF8.self)
  }

  private func storedPath(_ path: String) -> String {
    relativeBase.map { FilePath.relative(path, to: $0) } ?? path
  }

  private mutating func status(of entry: FolderListing.Entry) -> FileStatus? {
    guard case .success(let handle) = handle else { return nil }
    return folder.withCString(of: entry) { FileStatus(name: $0, in: handle.descriptor) }
  }

  private mutating func open(_ entry: FolderListing.Entry, stamp: inout Stamp) throws(ParseError)
    -> FileSource
  {
    // Merely opening a device can set it off.
    if !entry.isRegular, let status = status(of: entry), !status.isRegular {
      throw .unreadable("not a regular file")
    }
    let file: OpenFile
    do throws(SystemError) {
      let handle = try handle.get()
      file = try folder.withCString(of: entry) { name throws(SystemError) in
        try OpenFile(name, in: handle.descriptor)
      }
    } catch {
      throw .unreadable(error.isAbsence ? "the file is gone, or is a broken link" : error.reason)
    }
    let status = file.status
    guard status.isRegular else { throw .unreadable("not a regular file") }
    stamp = .status(relativeBase == nil ? status.stampText : String(status.size))
    return FileSource(file, size: status.size)
  }

  /// `nil` for a file that neither looks nor is named like a font.
  private func reason(for error: ParseError, entry: FolderListing.Entry, path: String) -> String? {
    let suffix = FilePath.fileExtension(of: path)
    let isCompanion = folder.name(of: entry).starts(with: "._".utf8)
    let isExpected =
      entry.isNamed || (ContainerFormat.fontExtensions.contains(suffix) && !isCompanion)
    switch error {
    case .notAFont where isExpected: return error.reason(forFileAt: path)
    case .notAFont, .unreadable: return isExpected ? error.reason : nil
    case .truncated, .damaged, .undecodable, .overLimit: return error.reason
    }
  }
}
