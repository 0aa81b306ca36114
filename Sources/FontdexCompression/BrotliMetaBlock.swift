/// One compressed meta-block: its codes, and the commands that use them. RFC 7932 section 9.
struct BrotliMetaBlock {
  typealias Recent = (Int, Int, Int, Int)

  /// What carries over from one meta-block to the next.
  struct StreamState {
    var position: Int = 0
    /// The most recent first.
    var distances: Recent = (4, 11, 15, 16)
  }

  /// Literals, commands and distances each come in blocks of some type.
  private struct BlockSwitch {
    private static let counts: [LengthCode] = LengthCode.series(
      from: 1,
      extraBits: [
        2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 6, 6, 7, 8, 9, 10, 11, 12, 13, 24,
      ])

    let typeCount: Int
    var type: Int = 0
    var remaining: Int = .max
    private var previousType: Int = 1
    private var typeCode: PrefixCodes.Code = 0
    private var countCode: PrefixCodes.Code = 0

    init(reading reader: inout BitReader, into codes: inout PrefixCodes) throws(DecompressionError)
    {
      typeCount = reader.brotliCount()
      guard typeCount > 1 else { return }
      typeCode = try codes.readBrotliCode(alphabetSize: typeCount + 2, from: &reader)
      countCode = try codes.readBrotliCode(alphabetSize: 26, from: &reader)
      remaining = Self.counts[codes.symbol(countCode, from: &reader)].read(&reader)
    }

    /// Moves to the next block if this one is used up.
    @inline(__always)
    mutating func advance(_ codes: PrefixCodes.Lookup, _ reader: inout BitReader) {
      // By value, or the reader would need an address and couldn't stay in registers.
      if remaining == 0 { reader = readNext(codes, reader) }
    }

    @inline(never)
    private mutating func readNext(_ codes: PrefixCodes.Lookup, _ start: BitReader) -> BitReader {
      var reader = start
      let symbol = codes.symbol(typeCode, from: &reader)
      (previousType, type) = (
        type, symbol == 0 ? previousType : symbol == 1 ? (type + 1) % typeCount : symbol - 2
      )
      remaining = Self.counts[codes.symbol(countCode, from: &reader)].read(&reader)
      return reader
    }
  }

  /// For each command symbol, its insert and copy lengths. Section 5.
  private static let commands: [(insert: LengthCode, copy: LengthCode)] = {
    let inserts = LengthCode.series(
      from: 0,
      extraBits: [0, 0, 0, 0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 7, 8, 9, 10, 12, 14, 24])
    let copies = LengthCode.series(
      from: 2,
      extraBits: [0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 7, 8, 9, 10, 24])
    let cells = [
      (0, 0), (0, 8), (0, 0), (0, 8), (8, 0), (8, 8), (0, 16), (16, 0), (8, 16), (16, 8), (16, 16),
    ]
    return cells.flatMap { insert, copy in
      (0..<64).map { (inserts[insert + $0 >> 3], copies[copy + $0 & 7]) }
    }
  }()

  private var codes: PrefixCodes = PrefixCodes()
  private var literalBlock: BlockSwitch
  private var commandBlock: BlockSwitch
  private var distanceBlock: BlockSwitch
  private let postfixBits: Int
  private let directCount: Int
  private let contextModes: [Int]
  /// By block type and context.
  private let literalCodes: [PrefixCodes.Code]
  private let commandCodes: [PrefixCodes.Code]
  private let distanceCodes: [PrefixCodes.Code]
  /// A measure of the work that reading the header took.
  let codeCount: Int

  init(reading reader: inout BitReader) throws(DecompressionError) {
    var codes = PrefixCodes()
    func read(_ count: Int, alphabetSize: Int) throws(DecompressionError) -> [PrefixCodes.Code] {
      var list: [PrefixCodes.Code] = []
      for _ in 0..<count {
        list.append(try codes.readBrotliCode(alphabetSize: alphabetSize, from: &reader))
      }
      return list
    }
    literalBlock = try BlockSwitch(reading: &reader, into: &codes)
    commandBlock = try BlockSwitch(reading: &reader, into: &codes)
    distanceBlock = try BlockSwitch(reading: &reader, into: &codes)
    postfixBits = reader.bits(2)
    directCount = reader.bits(4) << postfixBits
    contextModes = (0..<literalBlock.typeCount).map { _ in reader.bits(2) }
    let literalMap = try reader.contextMap(size: 64 * literalBlock.typeCount)
    let distanceMap = try reader.contextMap(size: 4 * distanceBlock.typeCount)
    let literals = try read(literalMap.codeCount, alphabetSize: 256)
    commandCodes = try read(commandBlock.typeCount, alphabetSize: 704)
    let distances = try read(
      distanceMap.codeCount, alphabetSize: 16 + directCount + 48 << postfixBits)
    try reader.checkEnd()
    literalCodes = literalMap.map.map { literals[Int($0)] }
    distanceCodes = distanceMap.map.map { distances[Int($0)] }
    codeCount = literals.count + commandCodes.count + distances.count + 4 * literalBlock.typeCount
    self.codes = codes
  }

  /// Runs whole commands until the position reaches `target`. The meta-block ends with `output`.
  mutating func decode(
    into output: UnsafeMutableBufferPointer<UInt8>, until target: Int, window: Int,
    state: inout StreamState, reader: inout BitReader
  ) throws(DecompressionError) {
    let codes = codes
    try codes.withLookup { lookup throws(DecompressionError) in
      try decode(into: output, until: target, window: window, lookup, &state, &reader)
    }
  }

  private mutating func decode(
    into output: UnsafeMutableBufferPointer<UInt8>, until target: Int, window: Int,
    _ codes: PrefixCodes.Lookup, _ state: inout StreamState, _ shared: inout BitReader
  ) throws(DecompressionError) {
    // Local copies can live in registers.
    var (reader, position, recent) = (shared, state.position, state.distances)
    let commands = Self.commands
    var idleCommands = 0
    while position < target {
      commandBlock.advance(codes, &reader)
      commandBlock.remaining &-= 1
      let symbol = codes.symbol(commandCodes[commandBlock.type], from: &reader)
      let command = commands[symbol]
      let insertLength = command.insert.readReady(&reader)
      let copyLength = command.copy.read(&reader)
      guard insertLength <= output.count &- position else {
        throw reader.failure("too many literals")
      }
      if insertLength > 0 {
        insertLiterals(from: position, to: position &+ insertLength, into: output, codes, &reader)
        position &+= insertLength
        if position == output.count { break }
      }

      var (distance, isNew) = (recent.0, false)
      if symbol >= 128 { (distance, isNew) = readDistance(copyLength, recent, codes, &reader) }
      try reader.checkEnd()
      let reach = min(position, window)
      if distance > reach {
        let length = try Self.insertWord(
          length: copyLength, number: distance - reach - 1, into: output, at: position)
        // A transform can leave nothing of a word, and a command can take no bits.
        idleCommands += length == 0 ? 1 : 0
        guard idleCommands <= 1024 + position else { throw .overLimit }
        position += length
        continue
      }
      guard distance > 0, copyLength <= output.count &- position else {
        throw .invalid("invalid copy")
      }
      output.copyBack(distance: distance, length: copyLength, to: position)
      position &+= copyLength
      if isNew { recent = (distance, recent.0, recent.1, recent.2) }
    }
    try reader.checkEnd()
    (shared, state.position, state.distances) = (reader, position, recent)
  }

  @inline(never)
  private static func insertWord(
    length: Int, number: Int, into output: UnsafeMutableBufferPointer<UInt8>, at position: Int
  )
    throws(DecompressionError) -> Int
  {
    guard let word = BrotliDictionary.word(length: length, number: number),
      word.count <= output.count - position
    else { throw .invalid("invalid dictionary word") }
    for (offset, byte) in word.enumerated() { output[position + offset] = byte }
    return word.count
  }

  /// The two bytes before a literal choose its code.
  @inline(__always)
  private mutating func insertLiterals(
    from start: Int, to end: Int, into output: UnsafeMutableBufferPointer<UInt8>,
    _ codes: PrefixCodes.Lookup, _ shared: inout BitReader
  ) {
    var position = start
    repeat {
      literalBlock.advance(codes, &shared)
      var reader = shared
      let stop = position &+ min(literalBlock.remaining, end &- position)
      literalBlock.remaining &-= stop &- position
      let contexts = BrotliData.contexts.utf8Start + 512 &* contextModes[literalBlock.type]
      literalCodes.withUnsafeBufferPointer { all in
        // Each block type has 64 entries, and a context has six bits.
        let choices = all.baseAddress.unsafelyUnwrapped + 64 &* literalBlock.type
        var last = position > 0 ? Int(output[position &- 1]) : 0
        var older = position > 1 ? contexts[256 &+ Int(output[position &- 2])] : contexts[256]
        @inline(__always) func insertOne() -> Bool {
          let code = choices[Int((contexts[last] | older) & 63)]
          older = contexts[256 &+ last]
          last = codes.readySymbol(code, from: &reader) & 0xFF
          output[position] = UInt8(truncatingIfNeeded: last)
          position &+= 1
          return position < stop
        }
        // One refill holds three symbols.
        repeat { reader.refill() } while insertOne() && insertOne() && insertOne()
      }
      shared = reader
    } while position < end
  }

  /// Section 4. Only a repeat of the very last distance isn't remembered as a new one.
  @inline(__always)
  private mutating func readDistance(
    _ copyLength: Int, _ recent: Recent, _ codes: PrefixCodes.Lookup, _ reader: inout BitReader
  ) -> (distance: Int, isNew: Bool) {
    distanceBlock.advance(codes, &reader)
    distanceBlock.remaining &-= 1
    let code = distanceCodes[4 &* distanceBlock.type &+ min(copyLength &- 2, 3)]
    let symbol = codes.symbol(code, from: &reader)
    if symbol < 16 {
      // The four recent distances; then -1, +1, -2, +2, -3 and +3 from the last, and from the one
      // before. Each constant has a digit for each symbol, which spares the branches.
      let which = 0x1111_1100_0000_3210 &>> (4 &* symbol) & 3
      let change = 0x6051_4260_5142_3333 &>> (4 &* symbol) & 7 &- 3
      let (newer, older) = which & 1 == 0 ? (recent.0, recent.2) : (recent.1, recent.3)
      return ((which < 2 ? newer : older) &+ change, symbol > 0)
    }
    let number = symbol &- 16 &- directCount
    if number < 0 { return (symbol &- 15, true) }
    let extraBits = 1 &+ number &>> (postfixBits &+ 1)
    let offset =
      (2 &+ (number &>> postfixBits) & 1) &<< extraBits &- 4 &+ reader.readyBits(extraBits)
    return (offset &<< postfixBits &+ number & (1 &<< postfixBits &- 1) &+ directCount &+ 1, true)
  }
}
