import FontdexModel
import FontdexOpenType
import FontdexReading
import FontdexStorage
import FontdexSupport
import Foundation

/// What one thread reuses from file to file. A worker is in a pool or with one thread, never both.
final class ScanWorker: @unchecked Sendable {
  /// Only the pages that a font fills take memory.
  let source: ByteSource = ByteSource(capacity: 4 << 20)
  @exclusivity(unchecked) var reading: ReadingCache = ReadingCache()
  @exclusivity(unchecked) var writing: WritingCache = WritingCache()
}

/// Reads the files of one folder into records.
struct FileScanner {
  private static var notDownloaded: ParseError { .unreadable("not downloaded") }

  private let folder: FolderListing
  /// Opening by name within the folder spares the system a walk down the whole path each time.
  private lazy var handle: Result<OpenFile, SystemError> = Result {
    [path = folder.path] () throws(SystemError) in try OpenFile(path)
  }
  private let prefix: [UInt8]
  private let relativeBase: String?
  var isDataless: (@Sendable (FileStatus) -> Bool)?
  var sieve: FontSieve?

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
    let path = storedPath(path(of: entry))
    return Fingerprint(
      path: path, stamp: needsStatus(ContentHash.of(path)) ? Stamp(status(of: entry)) : .missing)
  }

  /// Returns whether the file gave any font.
  mutating func scan(
    _ entry: FolderListing.Entry, into result: BatchResult, with worker: ScanWorker
  ) -> Bool {
    let path = path(of: entry)
    var stamp = Stamp.missing
    var problem: ScanProblem?
    var faces: [FaceValue] = []
    var isUndecided = false
    do throws(ParseError) {
      try open(entry, in: worker.source, stamp: &stamp)
      var reader = try FontReader(worker.source, path: storedPath(path))
      reader.sieve = sieve
      faces = try reader.faces(cache: &worker.reading)
      problem = reader.problem.map { ScanProblem(.damaged, path: path, reason: $0) }
      if faces.isEmpty, problem == nil { return false }
      if !folder.hasUTF8Name(entry) {
        faces = []
        problem = ScanProblem(path: path, reason: "the file's name isn't UTF-8; rename it")
      }
    } catch {
      problem = self.problem(error, with: entry, at: path)
      if case .unreadable = error { stamp = Stamp(retrying: status(of: entry)) }
      isUndecided = error == .notAFont && Self.mayBecomeFont(worker.source, at: path)
    }
    if !faces.isEmpty { result.records.add(faces, stamp: stamp, cache: &worker.writing) }
    guard faces.isEmpty || problem != nil else { return true }
    if let problem { result.skipped.append(problem) }
    // A relative index is reread whole, and needn't tell others what else the folder held.
    guard relativeBase == nil else { return !faces.isEmpty }
    if problem == nil, !isUndecided, case .status = stamp {
      result.digest &+= Fingerprint(path: path, stamp: stamp).digest
    } else {
      result.records.otherFiles.append(
        OtherFile(path: path, stamp: stamp, reason: problem?.reason, kind: problem?.kind.rawValue))
    }
    return !faces.isEmpty
  }

  /// Whether neither a name nor the first bytes say what a file is, as while it is being downloaded.
  /// Filling it changes no folder, so the index must keep its stamp.
  private static func mayBecomeFont(_ source: ByteSource, at path: String) -> Bool {
    source.count == 0
      || FilePath.fileExtension(of: path).isEmpty
        && (try? source.part(at: 0, count: 12).raw.prefix(4).contains { $0 != 0 }) != true
  }

  func path(of entry: FolderListing.Entry) -> String { folder.path(of: entry, after: prefix) }

  private func storedPath(_ path: String) -> String {
    relativeBase.map { FilePath.relative(path, to: $0) } ?? path
  }

  private mutating func status(of entry: FolderListing.Entry) -> FileStatus? {
    guard case .success(let handle) = handle else { return nil }
    return folder.withCString(of: entry) { FileStatus(name: $0, in: handle.descriptor) }
  }

  private mutating func open(
    _ entry: FolderListing.Entry, in source: ByteSource, stamp: inout Stamp
  ) throws(ParseError) {
    if let archive = folder.archive {
      guard case .success(let file) = handle else { throw .unreadable("the zip archive is gone") }
      stamp = archive.stamp
      return source.open(try archive.contents(of: folder.name(of: entry), in: file))
    }
    // Merely opening a device can set it off.
    if !entry.isRegular, let status = status(of: entry), !status.isRegular {
      throw .unreadable("not a regular file")
    }
    if let isDataless, status(of: entry).map(isDataless) == true {
      throw Self.notDownloaded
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
    stamp = relativeBase == nil ? Stamp(status) : .size(status.size)
    let supplier = FileSupplier(file, size: status.size)
    if sieve?.passesAll == false { supplier.shortReadCount = 2 }
    source.open(supplier, count: status.size)
  }

  /// `nil` for a file that neither looks nor is named like a font.
  private func problem(_ error: ParseError, with entry: FolderListing.Entry, at path: String)
    -> ScanProblem?
  {
    let suffix = FilePath.fileExtension(of: path)
    // Before macOS 14, iCloud leaves `.Name.ttf.icloud` in place of a file that it has taken away.
    if suffix == "icloud",
      ContainerFormat.fontExtensions.contains(FilePath.fileExtension(of: FilePath.stem(of: path)))
    {
      return .notDownloaded(path)
    }
    let isCompanion = FilePath.name(of: path).utf8.starts(with: "._".utf8)
    let isExpected =
      entry.isNamed || (ContainerFormat.fontExtensions.contains(suffix) && !isCompanion)
    switch error {
    case .notAFont, .unreadable: guard isExpected else { return nil }
    case .truncated, .damaged, .undecodable, .overLimit: break
    }
    return error == Self.notDownloaded ? .notDownloaded(path) : ScanProblem(error, path: path)
  }
}
