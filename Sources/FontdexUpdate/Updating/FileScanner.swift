import FontdexCompression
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
  private let folder: FolderListing
  /// Opening by name within the folder spares the system a walk down the whole path each time.
  private lazy var handle: Result<OpenFile, SystemError> = Result {
    [path = folder.path] () throws(SystemError) in try OpenFile(path)
  }
  private let prefix: [UInt8]
  private let relativeBase: String?
  var isDataless: (@Sendable (FileStatus) -> Bool)?
  /// A stored index follows only plain files, so only a scan that stores nothing opens a zip that was named.
  var opensArchives: Bool = false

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
    if opensArchives, entry.isNamed, FilePath.fileExtension(of: path) == "zip" {
      return scanArchive(at: path, into: result, with: worker)
    }
    var stamp = Stamp.missing
    var problem: String?
    var faces: [FaceValue] = []
    do throws(ParseError) {
      try open(entry, in: worker.source, stamp: &stamp)
      var reader = try FontReader(worker.source, path: storedPath(path))
      faces = try reader.faces(cache: &worker.reading)
      problem = reader.problem
      if !folder.hasUTF8Name(entry) {
        faces = []
        problem = "the file's name isn't UTF-8; rename it"
      }
    } catch {
      problem = reason(for: error, entry: entry, path: path)
      if case .unreadable = error { stamp = Stamp(retrying: status(of: entry)) }
    }
    if !faces.isEmpty { result.records.add(faces, stamp: stamp, cache: &worker.writing) }
    if faces.isEmpty || problem != nil { note(entry, stamp: stamp, problem: problem, in: result) }
    return !faces.isEmpty
  }

  private func scanArchive(at path: String, into result: BatchResult, with worker: ScanWorker)
    -> Bool
  {
    var hasFonts = false
    func skip(_ path: String, _ error: any Error) {
      let failure = (error as? ZipArchive.Failure).map {
        ($0.isOverLimit ? "over the limit: " : "damaged: ") + $0.reason
      }
      let reason =
        failure ?? (error as? ParseError)?.reason(forFileAt: path) ?? (error as? FontdexError)?
        .reason ?? (error as? SystemError)?.reason
      result.skipped.append(ScanProblem(path: path, reason: reason ?? error.localizedDescription))
    }
    do {
      let file = try OpenFile(font: path)
      var archive = try ZipArchive(file)
      for entry in archive.fontEntries {
        let member = FilePath.join(path, entry.name)
        do {
          var reader = try FontReader(
            ByteSource(copying: try archive.contents(of: entry)), path: member)
          result.records.add(
            try reader.faces(cache: &worker.reading), stamp: Stamp(file.status),
            cache: &worker.writing)
          hasFonts = true
        } catch {
          skip(member, error)
          if (error as? ZipArchive.Failure)?.isOverLimit == true { break }
        }
      }
    } catch {
      skip(path, error)
    }
    return hasFonts
  }

  /// Records a file that isn't a font, or that has something the matter with it.
  func note(
    _ entry: FolderListing.Entry, stamp: Stamp, problem: String?, in result: BatchResult
  ) {
    if let problem { result.skipped.append(ScanProblem(path: path(of: entry), reason: problem)) }
    // A relative index is reread whole, and needn't tell others what else the folder held.
    guard relativeBase == nil else { return }
    guard problem == nil, case .status = stamp else {
      return result.records.otherFiles.append(
        OtherFile(path: path(of: entry), stamp: stamp, reason: problem))
    }
    result.digest &+= Fingerprint(path: path(of: entry), stamp: stamp).digest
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
    // Merely opening a device can set it off.
    if !entry.isRegular, let status = status(of: entry), !status.isRegular {
      throw .unreadable("not a regular file")
    }
    if let isDataless, status(of: entry).map(isDataless) == true {
      throw .unreadable(ScanProblem.notDownloaded)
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
    source.open(FileSupplier(file, size: status.size), count: status.size)
  }

  /// `nil` for a file that neither looks nor is named like a font.
  private func reason(for error: ParseError, entry: FolderListing.Entry, path: String) -> String? {
    let suffix = FilePath.fileExtension(of: path)
    // Before macOS 14, iCloud leaves `.Name.ttf.icloud` in place of a file that it has taken away.
    if suffix == "icloud",
      ContainerFormat.fontExtensions.contains(FilePath.fileExtension(of: FilePath.stem(of: path)))
    {
      return ScanProblem.notDownloaded
    }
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
