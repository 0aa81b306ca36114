import FontdexModel
import FontdexRecovery
import FontdexSupport

/// What an update starts from: the roots to scan, and as much of the old index as can be used.
struct UpdatePlan {
  var scan: IndexScan
  /// Whether a file that can't be recognised lies where the index belongs, and must be kept.
  private(set) var setsOldFileAside: Bool = false
  /// `nil` unless the index follows the system's folders.
  private(set) var systemRoots: RootList.SystemRoots?
  private(set) var filter: PathFilter = PathFilter()
  private let update: IndexUpdate

  private var path: String { update.path }
  private var rootList: RootList? { (try? WriteTarget(path).file).map(RootList.init(beside:)) }

  init(for update: IndexUpdate) throws {
    self.update = update
    scan = IndexScan(options: update.options, indexPath: update.path, progress: update.progress)
    scan.depth = update.depth
    let remembered: [String]?
    do {
      remembered = try rememberedRoots(in: try IndexOpener(path: path))
    } catch let error as FontdexError where error.kind == .notFound {
      remembered = FileStatus(path: path) == nil ? nil : rootsOfEmptyFile()
      guard update.forgetting.isEmpty || remembered != nil else { throw error }
    }
    var roots = try roots(remembering: remembered)
    if scan.options.isRelative {
      // The way from the index to a root must not lead through links that won't be shipped.
      let base = FilePath.realFolder(of: path)
      roots = roots.map { FilePath.contains(base, $0) ? $0 : FilePath.resolved($0) ?? $0 }
    }
    scan.roots = roots
    applyFilter()
  }

  private mutating func applyFilter() {
    // Deleting an index starts afresh, though its list of roots stays behind.
    let before = (FileStatus(path: path) == nil ? nil : rootList?.content?.filter) ?? PathFilter()
    let added = update.options.excluding
    filter.excluded =
      before.excluded.filter { !update.forgetting.contains($0) && !added.contains($0) }
      + added.distinct { $0 }
    // A file that is no longer left out may lie in a folder that hasn't changed.
    if filter != before, scan.depth == .changedFolders { scan.depth = .everyFile }
    guard !filter.isEmpty else { return }
    let own = scan.roots.filter { systemRoots?.folders.contains($0) != true }
    scan.leavesOut = filter.test(under: scan.roots, ownRoots: own)
  }

  mutating func allowRepair(of damage: FontdexError) throws {
    guard damage.kind == .damagedIndex, update.options.rebuilds || update.repairsDamage else {
      throw damage
    }
    scan.old = nil
    scan.hasLostRecords = true
    warn("the index was damaged; rebuilt it")
  }

  private mutating func warn(_ reason: String) {
    scan.warnings.append(ScanProblem(.index, path: path, reason: reason))
  }

  private mutating func rememberedRoots(in opener: IndexOpener) throws -> [String]? {
    do {
      let snapshot = try opener.open()
      guard let roots = try? snapshot.roots() else {
        throw opener.damage("its list of folders fails its check")
      }
      scan.old = (opener, snapshot)
      if snapshot.header.isRelative { scan.options.isRelative = true }
      return roots
    } catch let error as FontdexError where error.kind == .damagedIndex {
      guard update.options.rebuilds || update.repairsDamage else { throw error }
      if let roots = try salvage(from: opener) { return roots }
      try allowRepair(of: error)
      guard !update.adding.isEmpty else { throw lostRoots }
    } catch let error as FontdexError where error.kind == .notAnIndex {
      // A path that was given by mistake must not have someone's document moved.
      guard update.repairsDamage || update.options.rebuilds && opener.startsWithZeros,
        rootList?.exists == true || path == SystemLocations.standardIndex || opener.startsWithZeros
      else { throw error }
      setsOldFileAside = true
      if let roots = try salvage(from: opener) { return roots }
      guard update.repairsDamage || !update.adding.isEmpty else { throw lostRoots }
    }
    warn("its list of folders was lost; add any others again")
    return nil
  }

  private var lostRoots: FontdexError {
    FontdexError(
      .damagedIndex, path: path, "the index is damaged and its list of folders was lost",
      remedy: .addFoldersAgain)
  }

  /// Takes what is left in a file that doesn't open, and returns its roots if they can be found.
  private mutating func salvage(from opener: IndexOpener) throws -> [String]? {
    var found = opener.salvagedRoots()
    // In a list that fails its check, a root that doesn't exist may be a garbled one.
    if let snapshot = try? opener.open(), (try? snapshot.roots()) == nil,
      found?.roots.contains(where: { FileStatus(path: $0) == nil }) == true
    {
      found = nil
    }
    guard let roots = rootList?.content?.roots ?? found?.roots else { return nil }
    let isRelative = found?.isRelative == true
    if isRelative { scan.options.isRelative = true }
    scan.old = (opener, try opener.salvaged(roots: roots, isRelative: isRelative))
    return roots
  }

  /// An empty file may be one that was made for a new index, or all that a power cut left.
  private mutating func rootsOfEmptyFile() -> [String]? {
    guard let roots = rootList?.content?.roots else {
      if update.adding.isEmpty, update.repairsDamage {
        warn("the index was empty; if it had folders of yours, they were lost, so add them again")
      }
      return nil
    }
    warn("the index was empty; rebuilt it from the copy of its list of folders")
    scan.hasLostRecords = true
    return roots
  }

  private mutating func roots(remembering remembered: [String]?) throws -> [String] {
    var roots = remembered ?? []
    let exclusions = update.forgetting.isEmpty ? [] : rootList?.exclusions ?? []
    for path in try update.forgetting.filter({ !exclusions.contains($0) }).map({
      try $0.absolutePath()
    }) {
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
    let added = try IndexScan.existing(update.adding, orAmong: roots)
    guard var followed = followedFolders(remembering: remembered) else { return roots + added }

    let system = SystemFolders()
    followed.forgotten += (remembered ?? []).filter {
      !roots.contains($0) && system.named.contains($0)
    }
    followed.forgotten.removeAll(where: added.contains)
    let own = roots.filter { !followed.folders.contains($0) } + added
    // A folder that is still named keeps its fonts while it is out of reach.
    let wanted = system.present + system.named.filter(followed.folders.contains)
    followed.folders = wanted.sortedDistinctBytewise.filter {
      !own.contains($0) && !followed.forgotten.contains($0)
    }
    systemRoots = followed
    filter = system.filter
    scan.alsoWatched =
      update.repairsDamage || update.options.addsSystemFolders || rootList?.exists == true
      ? system.sources : []
    scan.warnings += system.problems
    return own + followed.folders
  }

  /// The system's folders as the index last knew them; `nil` if it was begun from other folders.
  private func followedFolders(remembering remembered: [String]?) -> RootList.SystemRoots? {
    if update.options.addsSystemFolders {
      return RootList.SystemRoots(folders: rootList?.content?.system?.folders ?? [])
    }
    guard let remembered else {
      return update.adding.isEmpty ? RootList.SystemRoots(folders: []) : nil
    }
    if let content = rootList?.content { return content.system }
    // An index from before there was such a list shows by its roots how it was begun.
    guard update.repairsDamage, SystemFolders.standard.allSatisfy(remembered.contains) else {
      return nil
    }
    return RootList.SystemRoots(folders: SystemFolders.standard)
  }
}
