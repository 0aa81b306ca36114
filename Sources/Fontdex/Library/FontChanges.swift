import FontdexStorage
import FontdexSupport
import Foundation

/// How the fonts of a ``FontLibrary`` have changed since it was last looked at.
public struct FontChanges: Hashable, Sendable {
  /// The fonts that are new.
  public private(set) var added: [FontDescriptor] = []
  /// The fonts whose files have changed, as they are now.
  public private(set) var changed: [FontDescriptor] = []
  /// The fonts that are gone, as they were.
  public private(set) var removed: [FontDescriptor] = []

  fileprivate var isEmpty: Bool { added.isEmpty && changed.isEmpty && removed.isEmpty }

  fileprivate init(from old: FontIndex, to new: FontIndex) throws {
    func forEachRecord(of index: FontIndex, _ body: (IndexRecord) -> Void) throws {
      try index.read { try $0.forEachRecord(at: $0.allRows, body) }
    }
    var unseen: [FontDescriptor.ID: Int] = [:]
    func state(of record: IndexRecord) -> Int {
      record.stamp.version?.hashValue ?? record.font.hashValue
    }
    try forEachRecord(of: old) { unseen[$0.font.id] = state(of: $0) }
    try forEachRecord(of: new) { record in
      guard let before = unseen.removeValue(forKey: record.font.id) else {
        return added.append(record.font)
      }
      if before != state(of: record) { changed.append(record.font) }
    }
    guard !unseen.isEmpty else { return }
    try forEachRecord(of: old) { if unseen[$0.font.id] != nil { removed.append($0.font) } }
  }
}

extension FontLibrary {
  /// What is added, changed and removed from now on, for as long as the sequence is read.
  ///
  /// ```swift
  /// for try await changes in try await library.changes() { print(changes.added.map(\.fullName)) }
  /// ```
  ///
  /// Changes that come while the reader is busy are given together, and none is lost. Cancelling the task ends it.
  ///
  /// - Parameter seconds: How often every font is compared with the disk. On Linux the system also reports changes
  ///   in local folders, within a tenth of a second.
  /// - Returns: The sequence, which starts from the fonts as they are now.
  /// - Throws: If the index can't be made.
  public func changes(checkingEvery seconds: Double = 2) async throws -> AsyncThrowingStream<
    FontChanges, any Error
  > {
    let known: Locked<FontIndex> = Locked(try await index())
    return AsyncThrowingStream {
      while !Task.isCancelled {
        let old = known.withValue { $0 }
        // The watch starts before the comparison, so that no change falls between them.
        let watch = ChangeWatch(paths: try old.watchedPaths())
        do {
          let new = try await index()
          known.withValue { $0 = new }
          guard new.hasSameBytes(as: old) else {
            if case let changes = try FontChanges(from: old, to: new), !changes.isEmpty {
              return changes
            }
            continue
          }
          let start = Date()
          repeat {
            try await Task.sleep(nanoseconds: 100_000_000)
          } while watch?.isQuiet != false && -start.timeIntervalSinceNow < seconds
        } catch is CancellationError {
          break
        }
      }
      return nil
    }
  }
}
