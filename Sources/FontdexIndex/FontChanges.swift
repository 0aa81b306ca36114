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
    var unseen: [FontDescriptor.ID: (stamp: Stamp, hash: Int)] = [:]
    try forEachRecord(of: old) { unseen[$0.font.id] = ($0.stamp, $0.font.hashValue) }
    try forEachRecord(of: new) { record in
      guard let before = unseen.removeValue(forKey: record.font.id) else {
        return added.append(record.font)
      }
      if before.stamp.likeness(to: record.stamp) == .different
        || before.hash != record.font.hashValue
      {
        changed.append(record.font)
      }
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
    var follower = FontFollower(self)
    follower.secondsBetweenChecks = seconds
    let shared = Locked(follower)
    let currentIndex: @Sendable () async throws -> FontIndex = {
      try await onOwnThread { library in
        try shared.withValue { follower in
          follower.library = library
          return try follower.index()
        }
      }
    }
    let known = Locked(try await currentIndex())
    return AsyncThrowingStream {
      do {
        while true {
          while !shared.withValue({ $0.hasNews }) { try await Task.sleep(nanoseconds: 100_000_000) }
          let (old, new) = (known.withValue { $0 }, try await currentIndex())
          known.withValue { $0 = new }
          if new.hasSameBytes(as: old) {
            try await Task.sleep(nanoseconds: 100_000_000)
          } else if case let changes = try FontChanges(from: old, to: new), !changes.isEmpty {
            return changes
          }
        }
      } catch is CancellationError {
        return nil
      }
    }
  }
}
