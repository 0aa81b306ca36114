import FontdexSupport

/// One run of `index`: settles which folders to scan, and what becomes of the result.
struct IndexUpdate: Sendable {
  var path: String
  var adding: [String] = []
  var forgetting: [String] = []
  var options: ScanOptions = ScanOptions()
  /// Rebuilds a damaged index without being asked to.
  var repairsDamage: Bool = false
  var depth: IndexComparison.Depth = .everyFile
  var progress: (@Sendable (ScanProgress) -> Void)?

  init(path: String) { self.path = path }

  func run() throws -> IndexReport {
    let stamp = Stamp(FileStatus(path: path))
    // This fails before anything is created if the file isn't ours, or a new path doesn't exist.
    var planned = try plan()
    let target = FilePath.target(of: path)
    let attempt = Result { () throws(SystemError) in
      try FileReplacement(of: target) { options.isCancelled?() == true }
    }
    if case .success(nil) = attempt { throw CancellationError() }
    // Another run may have replaced the index while this one waited, and a new one's folder may
    // only just have been made.
    if stamp == .missing || stamp != Stamp(FileStatus(path: path)) { planned = try plan() }
    // An index on a read-only disk is no error while it is current.
    func replacing<Value>(_ step: (FileReplacement) throws -> Value) throws -> Value {
      do {
        guard let replacement = try attempt.get() else { throw CancellationError() }
        return try step(replacement)
      } catch let error as SystemError {
        throw FontdexError(writing: target, error)
      }
    }
    let result = try carryOut(planned) { scan in
      guard scan.old?.file.header.reader ?? 0 <= FontReader.revision else {
        throw FontdexError(
          .newerIndex, path: path, "a newer fontdex wrote the index", remedy: .upgrade)
      }
      return .file(
        try replacing { try $0.emptyDraft() }, path: path, replacesAnother: stamp != .missing)
    }
    if result.hasChanged { try replacing { try $0.commit() } }
    return result.report
  }

  /// Leaves the file as it is. The bytes are empty if it is current.
  func runInMemory() throws -> (report: IndexReport, bytes: [UInt8]) {
    let result = try carryOut(try plan()) { _ in .memory }
    return (result.report, result.bytes)
  }

  private func carryOut(
    _ planned: IndexScan, to destination: (IndexScan) throws -> IndexWriter.Destination
  ) throws
    -> IndexScan.Result
  {
    var scan = planned
    do {
      return try scan.run { try destination(scan) }
    } catch let error
      where error is MalformedIndex || (error as? FontdexError)?.kind == .damagedIndex
    {
      guard let opener = scan.old?.opener else { throw error }
      try allowRepair(
        of: error as? FontdexError ?? opener.damage("its sections disagree"), in: &scan)
      return try scan.run { try destination(scan) }
    }
  }

  private func plan() throws -> IndexScan {
    var scan = IndexScan(options: options, indexPath: path, progress: progress)
    scan.depth = depth
    var remembered: [String]?
    do {
      let opener = try IndexOpener(path: path)
      do {
        var file = try opener.open()
        remembered = try? file.roots()
        if remembered == nil {
          file = try opener.verified(file)
          remembered = try? file.roots()
        }
        guard remembered != nil else { throw opener.damage("its folders can't be read") }
        scan.old = (opener, file)
        scan.options.isRelative = options.isRelative || file.header.isRelative
      } catch let error as FontdexError where error.kind == .damagedIndex {
        try allowRepair(of: error, in: &scan)
        let salvaged = opener.salvagedRoots()
        remembered = salvaged?.roots
        scan.options.isRelative = options.isRelative || salvaged?.isRelative == true
        if salvaged == nil { try reportLostRoots(in: &scan) }
      }
    } catch let error as FontdexError where error.kind == .notFound {
      guard forgetting.isEmpty else { throw error }
    }
    var roots = try roots(remembering: remembered)
    if scan.options.isRelative {
      // The way from the index to a root must not lead through links that won't be shipped.
      let base = FilePath.realFolder(of: path)
      roots = roots.map { FilePath.contains(base, $0) ? $0 : FilePath.resolved($0) ?? $0 }
    }
    scan.roots = roots
    return scan
  }

  private func allowRepair(of damage: FontdexError, in scan: inout IndexScan) throws {
    guard damage.kind == .damagedIndex, options.rebuilds || repairsDamage else { throw damage }
    scan.old = nil
    scan.warnings.append(ScanProblem(path: path, reason: "the index was damaged; rebuilt it"))
  }

  private func reportLostRoots(in scan: inout IndexScan) throws {
    guard !adding.isEmpty else {
      throw FontdexError(
        .damagedIndex, path: path,
        "the index is damaged and its list of folders was lost", remedy: .addFoldersAgain)
    }
    scan.warnings.append(
      ScanProblem(path: path, reason: "its list of folders was lost; add any others again"))
  }

  private func roots(remembering remembered: [String]?) throws -> [String] {
    var roots = remembered ?? []
    for path in forgetting.map(FilePath.absolute) {
      let real = FilePath.resolved(path) ?? path
      let count = roots.count
      roots.removeAll { $0.utf8.elementsEqual(path.utf8) }
      if roots.count == count { roots.removeAll { FilePath.resolved($0) == real } }
      guard roots.count < count else {
        let list = roots.isEmpty ? "none" : roots.prefix(10).joined(separator: ", ")
        throw FontdexError(
          .invalidArgument, path: path, "not one of the index's folders, which are: \(list)")
      }
    }
    roots += try IndexScan.existing(adding, orAmong: roots)
    if remembered == nil && adding.isEmpty {
      roots = SystemLocations.fontFolders.map(FilePath.absolute)
    }
    return roots
  }
}
