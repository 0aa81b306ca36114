import FontdexSupport

/// Goes through those sets of deltas of a glyph, or of `cvt`, that count at one position.
///
/// https://learn.microsoft.com/typography/opentype/spec/otvarcommonformats#tuple-variation-store
struct TupleReader: ~Copyable {
  /// A position, and how far each of a table's shared regions applies there.
  struct Place {
    let position: [Double]
    fileprivate let sharedPeaks: Bytes
    fileprivate var sharedScalars: [Float] = []

    init(_ position: [Double], sharedPeaks: Bytes = .empty) throws(ParseError) {
      self.position = position
      self.sharedPeaks = sharedPeaks
      var peaks = Cursor(sharedPeaks)
      while !peaks.isAtEnd {
        sharedScalars.append(try scalar(peaks: try peaks.take(2 * position.count), ends: nil))
      }
    }

    fileprivate func scalar(peaks: Bytes, ends: Bytes?) throws(ParseError) -> Float {
      var scalar: Double = 1
      for axis in position.indices where scalar != 0 {
        let peak = Double(try peaks.int16(at: 2 * axis)) / 16384
        guard peak != 0 else { continue }
        var (start, end) = (min(peak, 0), max(peak, 0))
        if let ends {
          start = Double(try ends.int16(at: 2 * axis)) / 16384
          end = Double(try ends.int16(at: 2 * (position.count + axis))) / 16384
        }
        scalar *= VariationStore.scalar(of: position[axis], start: start, peak: peak, end: end)
      }
      return Float(scalar)
    }
  }

  /// The items that the present set has deltas for; `nil` if it has one for each.
  private(set) var numbers: [Int]?
  /// Its deltas, already scaled: those of the first dimension, and then those of the second.
  private(set) var deltas: UniqueBuffer<Float>
  private let place: Place
  private var headers: Cursor
  private var data: Cursor
  private var sharedNumbers: [Int]?
  private var remaining: Int
  private let itemCount: Int
  private let dimensions: Int

  init(_ bytes: Bytes, from start: Int = 0, at place: Place, itemCount: Int, dimensions: Int)
    throws(ParseError)
  {
    var headers = Cursor(bytes, at: start)
    let countField = try headers.uint16()
    var data = Cursor(bytes, at: try headers.uint16())
    let sharedNumbers = countField & 0x8000 != 0 ? try data.itemNumbers() : nil
    self.init(
      headers: headers, data: data, sharedNumbers: sharedNumbers, countField: countField,
      place: place,
      itemCount: itemCount, dimensions: dimensions)
  }

  // Swift 6.0 crashes on an initializer that both throws and fills in a type like this.
  private init(
    headers: Cursor, data: Cursor, sharedNumbers: [Int]?, countField: Int, place: Place,
    itemCount: Int, dimensions: Int
  ) {
    (self.headers, self.data, self.sharedNumbers) = (headers, data, sharedNumbers)
    (self.place, self.itemCount, self.dimensions) = (place, itemCount, dimensions)
    remaining = countField & 0x0FFF
    deltas = UniqueBuffer(capacity: dimensions * itemCount + 64)
  }

  /// Returns false after the last set.
  mutating func advance(budget: inout WorkBudget) throws(ParseError) -> Bool {
    while remaining > 0 {
      remaining -= 1
      var tuple = Cursor(try data.take(try headers.uint16()))
      let flags = try headers.uint16()
      let scalar = try scalar(flags: flags)
      guard scalar != 0 else { continue }
      numbers = flags & 0x2000 != 0 ? try tuple.itemNumbers() : sharedNumbers
      let count = dimensions * (numbers?.count ?? itemCount)
      try budget.spend(4 * (itemCount + count))
      deltas.removeAll()
      while deltas.count < count { try tuple.appendRun(scaledBy: scalar, to: &deltas) }
      return true
    }
    return false
  }

  private mutating func scalar(flags: Int) throws(ParseError) -> Float {
    let (shared, size) = (flags & 0x0FFF, 2 * place.position.count)
    if flags & 0xC000 == 0, shared < place.sharedScalars.count {
      return place.sharedScalars[shared]
    }
    let peaks =
      flags & 0x8000 != 0
      ? try headers.take(size) : try place.sharedPeaks.part(at: size * shared, count: size)
    return try place.scalar(
      peaks: peaks, ends: flags & 0x4000 != 0 ? try headers.take(2 * size) : nil)
  }
}

extension Cursor {
  /// `nil` stands for all items.
  fileprivate mutating func itemNumbers() throws(ParseError) -> [Int]? {
    var count = try uint8()
    guard count > 0 else { return nil }
    if count & 0x80 != 0 { count = (count & 0x7F) << 8 | (try uint8()) }
    var numbers = [Int](repeating: 0, count: count)
    try numbers.withMutableElements { (numbers) throws(ParseError) in
      var (filled, last) = (0, 0)
      while filled < count {
        let control = try uint8()
        for _ in 0...control & 0x7F where filled < count {
          last &+= try control & 0x80 != 0 ? uint16() : uint8()
          numbers[filled] = last
          filled &+= 1
        }
      }
    }
    return numbers
  }

  @inline(__always)
  fileprivate mutating func appendRun(scaledBy scalar: Float, to deltas: inout UniqueBuffer<Float>)
    throws(ParseError)
  {
    let control = try uint8()
    let (kind, count) = (control >> 6, control & 0x3F + 1)
    let run = try take(count * (kind == 2 ? 0 : kind + 1))
    let place = deltas.claim(count)
    switch kind {
    case 0:
      for index in 0..<count { place[index] = scalar * Float(run.unchecked(Int8.self, at: index)) }
    case 1:
      for index in 0..<count {
        place[index] = scalar * Float(run.unchecked(Int16.self, at: 2 &* index))
      }
    case 2: place.initialize(repeating: 0, count: count)
    default:
      for index in 0..<count {
        place[index] = scalar * Float(run.unchecked(Int32.self, at: 4 &* index))
      }
    }
  }
}
