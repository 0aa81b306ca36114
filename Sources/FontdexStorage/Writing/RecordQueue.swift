/// The records that a refresh has yet to write. Copying the old ones is most of its work, so that
/// is put off until another thread can make the search sections meanwhile.
struct RecordQueue: Sendable {
  private enum Piece {
    case old(Range<Int>)
    case new([UInt8])
  }

  private var pieces: [Piece] = []
  private var newByteCount: Int = 0

  var isEmpty: Bool { pieces.isEmpty }
  var isFull: Bool { newByteCount > 1 << 18 }

  mutating func append(old range: Range<Int>) {
    if case .old(let last)? = pieces.last, last.upperBound == range.lowerBound {
      pieces[pieces.count - 1] = .old(last.lowerBound..<range.upperBound)
    } else {
      pieces.append(.old(range))
    }
  }

  mutating func append(new records: UnsafeBufferPointer<UInt8>) {
    pieces.append(.new(Array(records)))
    newByteCount += records.count
  }

  func write(copyingFrom storage: IndexStorage?, to output: inout IndexOutput) throws {
    for piece in pieces {
      switch piece {
      case .old(let range): if let storage { try output.copy(elements: range, from: storage) }
      case .new(let records):
        try records.withUnsafeBufferPointer { try output.append(elements: $0) }
      }
    }
  }
}
