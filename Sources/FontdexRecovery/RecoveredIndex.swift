import FontdexModel
import FontdexStorage
import FontdexSupport

/// Writes the records that were found in some other file again, in memory and in today's layout.
/// None of its files counts as current, so a refresh rereads all that it can reach.
package struct RecoveredIndex {
  private(set) var fontCount: Int = 0
  private var writer: IndexWriter
  private let sets: [UInt64: CharacterCoverage]
  /// The faces of the file whose records are coming.
  private var faces: [FaceValue] = []
  private var cache: WritingCache = WritingCache()
  private var stamp: Stamp = .missing
  private var paths: HashNumbering = HashNumbering()

  /// - Parameters:
  ///   - header: Gives the reader that made the records, and whether paths are relative.
  ///   - roots: The roots, as they are stored.
  ///   - sets: The coverage sets, by their keys.
  /// - Throws: If the roots are too many.
  package init(header: IndexHeader, roots: [String], sets: [UInt64: CharacterCoverage]) throws {
    writer = try IndexWriter(to: .memory, header: header, roots: roots)
    self.sets = sets
  }

  /// Passes over a record that lacks one of its sets, or stands apart from its file's others.
  package mutating func add(_ record: IndexRecord) throws {
    let extras = record.extraSets.compactMap { extra in sets[extra.key].map { (extra.role, $0) } }
    guard let coverage = sets[record.coverageKey], extras.count == record.extraSets.count else {
      return
    }
    let fileCount = paths.count
    let file = paths.add(ContentHash.of(record.font.path))
    guard file >= fileCount - 1 else { return }
    if file == fileCount { try finishFile() }
    stamp = record.stamp
    if record.font.lacksNewerKeys, writer.header.reader < FaceValue.revision {
      writer.noteOlderRecords()
    }
    let face = FaceValue(
      coverage: coverage, coverageKey: record.coverageKey, extras: ExtraCoverage(sets: extras))
    face.font = record.font
    faces.append(face)
    fontCount += 1
  }

  mutating func add(skipped path: String, reason: String, kind: String?) throws {
    var batch = RecordBatch(expecting: 0, sets: writer.sets)
    batch.otherFiles = [OtherFile(path: path, stamp: .missing, reason: reason, kind: kind)]
    try writer.add(batch)
  }

  package mutating func snapshot(base: String, origin: Snapshot.Origin) throws -> Snapshot {
    try finishFile()
    try writer.finish(folders: [], workers: Workers())
    return try Snapshot(bytes: writer.bytes, base: base, origin: origin)
  }

  private mutating func finishFile() throws {
    guard !faces.isEmpty else { return }
    var batch = RecordBatch(expecting: 1, sets: writer.sets)
    batch.add(faces, stamp: stamp, isCurrent: false, cache: &cache)
    try writer.add(batch)
    faces = []
  }
}
