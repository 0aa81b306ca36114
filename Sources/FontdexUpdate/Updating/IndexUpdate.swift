import FontdexModel
import FontdexStorage
import FontdexSupport
import Foundation

/// Another run holds the index, and this one didn't wait for it to end.
package struct IndexIsBusy: Error {}

/// One run of `index`: takes the lock, scans, and settles what becomes of the result.
package struct IndexUpdate: Sendable {
  /// After so many milliseconds, a run that holds the lock is taken to be a long or a stopped one.
  private static var patience: Int { 500 }

  package var path: String
  package var adding: [String] = []
  package var forgetting: [String] = []
  package var options: ScanOptions = ScanOptions()
  /// Rebuilds a damaged index without being asked to, and keeps a copy of its roots for that.
  package var repairsDamage: Bool = false
  /// Whether to wait for another run however long it takes, or else to throw `IndexIsBusy`.
  package var waitsForOthers: Bool = true
  package var depth: IndexComparison.Depth = .everyFile
  package var progress: (@Sendable (ScanProgress) -> Void)?

  package init(path: String) { self.path = path }

  /// The default index names all of a user's fonts and folders. A relative one is meant to be shipped.
  private var isPrivate: Bool { path == SystemLocations.defaultIndex && !options.isRelative }

  package func run() throws -> IndexReport {
    // This folder is ours alone, and earlier releases left it open.
    if path == SystemLocations.standardIndex { chmod(FilePath.parent(of: path), 0o700) }
    let stamp = Stamp(FileStatus(path: path))
    // This fails before anything is created if the file isn't ours, or a new path doesn't exist.
    var plan = try UpdatePlan(for: self)
    let attempt = Result { () throws(WriteError) in try lock() }
    if case .success(nil) = attempt {
      throw options.isCancelled?() == true ? CancellationError() as any Error : IndexIsBusy()
    }
    // Another run may have replaced the index while this one waited, and a new one's folder may
    // only just have been made.
    if stamp == .missing || stamp != Stamp(FileStatus(path: path)) {
      plan = try UpdatePlan(for: self)
    }
    // An index on a read-only disk is no error while it is current.
    func replacing<Value>(_ step: (FileReplacement, RawPath) throws -> Value) throws -> Value {
      do {
        guard let (replacement, target) = try attempt.get() else { throw CancellationError() }
        return try step(replacement, target)
      } catch let error as WriteError {
        throw FontdexError(writing: path, error)
      }
    }
    if plan.setsOldFileAside {
      let aside = try replacing { try Self.setAside($1) }
      let reason = "it could not be recognised as an index, and was set aside as \(aside.text)"
      plan.scan.warnings.insert(ScanProblem(.index, path: path, reason: reason), at: 0)
    }
    let result = try carryOut(plan) { scan in
      guard scan.old?.snapshot.header.reader ?? 0 <= FaceValue.revision else {
        throw FontdexError(
          .newerIndex, path: path, "a newer fontdex wrote the index", remedy: .upgrade)
      }
      let draft = try replacing { replacement, _ in try replacement.emptyDraft() }
      return .file(draft, path: path, replacesAnother: stamp != .missing)
    }
    func storeRoots() throws {
      try replacing { _, target in
        let list = RootList(beside: target)
        if repairsDamage && !plan.scan.options.isRelative || list.exists
          || options.addsSystemFolders
          || !options.excluding.isEmpty
        {
          try list.store(
            RootList.Content(
              roots: plan.scan.roots, system: plan.systemRoots,
              filter: plan.filter == PathFilter() ? nil : plan.filter), isPrivate: isPrivate
          )
        }
      }
    }
    if result.hasChanged {
      try storeRoots()
      try replacing { replacement, _ in try replacement.commit() }
    } else {
      // This mends a lost copy, which is no reason to fail where the index is current.
      try? storeRoots()
    }
    return result.report
  }

  /// Leaves the file as it is. The bytes are empty if it is current.
  package func runInMemory() throws -> IndexScan.Result {
    try carryOut(try UpdatePlan(for: self)) { _ in .memory }
  }

  private func lock() throws(WriteError) -> (FileReplacement, RawPath)? {
    guard let target = try WriteTarget(path).withFolders(arePrivate: isPrivate).file else {
      throw WriteError("an index must be a regular file")
    }
    let replacement = try FileReplacement(of: target, isPrivate: isPrivate) { milliseconds in
      if milliseconds == Self.patience, waitsForOthers { options.willWait?() }
      return options.isCancelled?() == true || milliseconds >= Self.patience && !waitsForOthers
    }
    return replacement.map { ($0, target) }
  }

  /// Gives the file a second name, so that it stays when the new index takes its first.
  private static func setAside(_ target: RawPath) throws(WriteError) -> RawPath {
    try FileReplacement.checkPermission(at: target)
    let names = (1...).lazy.map { number in
      target.sibling(named: target.name + ".unrecognised\(number == 1 ? "" : "-\(number)")".utf8)
    }
    let identity = target.status?.identity
    guard let aside = names.first(where: { $0.status == nil || $0.status?.identity == identity }),
      aside.status != nil || link(target.cString, aside.cString) == 0
        || rename(target.cString, aside.cString) == 0
    else { throw WriteError() }
    return aside
  }

  private func carryOut(
    _ planned: UpdatePlan, to destination: (IndexScan) throws -> IndexDestination
  ) throws -> IndexScan.Result {
    var plan = planned
    do {
      return try plan.scan.run { try destination(plan.scan) }
    } catch let error
      where error is MalformedIndex || (error as? FontdexError)?.kind == .damagedIndex
    {
      guard let opener = plan.scan.old?.opener else { throw error }
      try plan.allowRepair(of: error as? FontdexError ?? opener.damage("its sections disagree"))
      return try plan.scan.run { try destination(plan.scan) }
    }
  }
}
