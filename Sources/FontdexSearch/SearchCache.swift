import FontdexModel
import FontdexSupport

/// What searches have read from one snapshot, and worked out. Threads share it. Past its limit it
/// drops what has gone unused for longest.
package final class SearchCache: Sendable {
  /// Each case always has a value of the same type.
  package enum Key: Hashable, Sendable {
    case fontTable, pageTable
    case page(Int)
    case sets(having: Unicode.Scalar)
    case characters(UInt64)
    case rows(named: String)
    case records(at: [UInt32])
    case cluster(Character)
    case language(String)
    case support(WritingSystem)
    case fits(StyleRequest)
    indirect case positionNames(FontDescriptor.ID)
    indirect case allowed(FontQuery)
    indirect case namedChoice(String, StyleRequest, filter: Int?)
    indirect case genericChoice(String, StyleRequest, writingSystem: WritingSystem?, filter: Int?)
    indirect case choice(among: [UInt32], StyleRequest)
    indirect case presentationChoice(
      [Unicode.Scalar], StyleRequest, PrimaryFont?, writingSystem: WritingSystem, filter: Int?)

    /// About what an entry takes besides its value.
    fileprivate var byteCount: Int {
      switch self {
      case .rows(let name), .namedChoice(let name, _, _): 300 + name.utf8.count
      case .records(let rows), .choice(let rows, _): 300 + 4 * rows.count
      default: 300
      }
    }
  }

  private class Entry {
    let size: Int
    var lastUse: Int = 0

    init(size: Int) { self.size = size }
  }

  private final class Holder<Value>: Entry {
    let value: Value

    init(_ value: Value, size: Int) {
      self.value = value
      super.init(size: size)
    }
  }

  private struct Store {
    var entries: [Key: Entry] = [:]
    var size: Int = 0
    var limit: Int
    var clock: Int = 0

    mutating func tick() -> Int {
      clock += 1
      return clock
    }

    /// Makes some room besides, so that the entries aren't sorted again for each new one.
    mutating func keepWithinLimit() {
      guard size > limit else { return }
      for (key, entry) in entries.ordered(by: { $0.value.lastUse < $1.value.lastUse })
      where size > limit / 4 * 3 {
        entries[key] = nil
        size -= entry.size
      }
    }
  }

  private let store: Locked<Store>

  package init(limit: Int = 64 << 20) { store = Locked(Store(limit: limit)) }

  /// About how many bytes it holds.
  package var size: Int { store.withValue { $0.size } }

  package var limit: Int {
    get { store.withValue { $0.limit } }
    set {
      store.withValue { store in
        store.limit = max(newValue, 0)
        store.keepWithinLimit()
      }
    }
  }

  package func removeAll() {
    store.withValue { store in
      store.entries = [:]
      store.size = 0
    }
  }

  func contains(_ key: Key) -> Bool { entry(for: key) != nil }

  /// A number that this cache has never given before.
  func uniqueNumber() -> Int { store.withValue { $0.tick() } }

  /// The lock isn't held while a value is worked out, so two threads may both do that.
  package func value<Value: Sendable>(
    for key: Key, size: (Value) -> Int, orElse compute: () throws -> Value
  )
    rethrows -> Value
  {
    if let known = entry(for: key) as? Holder<Value> { return known.value }
    let value = try compute()
    insert(Holder(value, size: key.byteCount + size(value)), for: key)
    return value
  }

  private func entry(for key: Key) -> Entry? {
    store.withValue { store in
      let entry = store.entries[key]
      entry?.lastUse = store.tick()
      return entry
    }
  }

  private func insert(_ entry: Entry, for key: Key) {
    store.withValue { store in
      guard entry.size <= store.limit / 4 * 3 else { return }
      entry.lastUse = store.tick()
      store.size += entry.size - (store.entries.updateValue(entry, forKey: key)?.size ?? 0)
      store.keepWithinLimit()
    }
  }
}
