/// One compressed meta-block: its header, and the loop that runs its commands. RFC 7932 section 9.
struct BrotliMetaBlock {
  /// Where a meta-block's bytes go.
  struct Destination {
    /// The start of a `BrotliOutput`.
    let output: UnsafeMutablePointer<UInt8>
    /// The position at which the meta-block ends, within that output.
    let end: Int
    let window: Int
  }

  /// What carries over from one meta-block to the next.
  struct StreamState {
    var position: Int = 0
    var distances: BrotliDistances.Recent = BrotliDistances.Recent()
    /// The commands that gave nothing, as a transform can leave nothing of a word.
    var idleCommands: Int = 0
  }

  /// A measure of the work that reading the header took.
  let codeCount: Int
  private let destination: Destination
  private var literals: BrotliLiterals
  private var commands: BrotliCommands
  private var distances: BrotliDistances

  /// The meta-block can be used until the builder is emptied.
  init(reading reader: inout BitReader, builder: PrefixCodeBuilder, to destination: Destination)
    throws(DecompressionError)
  {
    @inline(__always)
    func readCodes(_ count: Int, alphabetSize: Int, value: (Int) -> Int = { $0 })
      throws(DecompressionError) -> [PrefixCode]
    {
      var codes: [PrefixCode] = []
      codes.reserveCapacity(count)
      for _ in 0..<count {
        codes.append(
          try builder.readBrotliCode(alphabetSize: alphabetSize, from: &reader, value: value))
      }
      return codes
    }
    let literalBlocks = try BrotliBlockSwitch(reading: &reader, builder: builder)
    let commandBlocks = try BrotliBlockSwitch(reading: &reader, builder: builder)
    let distanceBlocks = try BrotliBlockSwitch(reading: &reader, builder: builder)
    let postfixBits = reader.bits(2)
    let directCount = reader.bits(4) << postfixBits
    let modes = (0..<literalBlocks.typeCount).map { _ in reader.bits(2) }
    let literalMap = try builder.readContextMap(size: 64 * literalBlocks.typeCount, from: &reader)
    let distanceMap = try builder.readContextMap(size: 4 * distanceBlocks.typeCount, from: &reader)

    literals = BrotliLiterals(
      blocks: literalBlocks, modes: modes,
      codes: try readCodes(literalMap.codeCount, alphabetSize: 256) {
        BrotliLiterals.value(of: $0)
      },
      map: literalMap.map)
    commands = BrotliCommands(
      blocks: commandBlocks,
      codes: try readCodes(commandBlocks.typeCount, alphabetSize: BrotliCommands.alphabetSize))
    let alphabetSize = BrotliDistances.alphabetSize(
      postfixBits: postfixBits, directCount: directCount)
    distances = BrotliDistances(
      blocks: distanceBlocks, postfixBits: postfixBits, directCount: directCount,
      codes: try readCodes(distanceMap.codeCount, alphabetSize: alphabetSize), map: distanceMap.map)
    try reader.checkEnd()
    codeCount =
      literalMap.codeCount + commandBlocks.typeCount + distanceMap.codeCount + 4 * modes.count
    self.destination = destination
  }

  /// Runs whole commands until the position reaches `target`, which lies within the meta-block.
  @inline(never)
  mutating func run(until target: Int, state: inout StreamState, reader shared: inout BitReader)
    throws(DecompressionError)
  {
    // Local copies can live in registers.
    var (reader, position) = (shared, state.position)
    let output = destination.output
    while position < target {
      let command = commands.read(&reader)
      let (insertLength, copyLength) = (command.insertLength, command.copyLength)
      if insertLength > 0 {
        guard insertLength <= destination.end &- position else {
          throw reader.failure("too many literals")
        }
        literals.read(insertLength, to: output + position, &reader)
        position &+= insertLength
        if position == destination.end { break }
      }

      let (distance, meaning) = distances.read(for: command, recent: &state.distances, &reader)
      let reach = min(position, destination.window)
      if _slowPath(distance > reach) {
        try reader.checkEnd()
        let count = try insertWord(length: copyLength, number: distance - reach - 1, at: position)
        position += count
        // A command can take no bits either, so only this bounds the work.
        state.idleCommands += count == 0 ? 1 : 0
        guard state.idleCommands <= 1024 + position / 64 else { throw .overLimit }
        continue
      }
      guard distance > 0, copyLength <= destination.end &- position else {
        throw reader.failure("invalid copy")
      }
      (output + position).copyBack(distance: distance, length: copyLength)
      position &+= copyLength
      state.distances.remember(distance, meaning: meaning)
    }
    try reader.checkEnd()
    (shared, state.position) = (reader, position)
  }

  /// Returns the length of the word once it is transformed.
  @inline(never)
  private func insertWord(length: Int, number: Int, at position: Int)
    throws(DecompressionError) -> Int
  {
    let room = UnsafeMutableBufferPointer(
      start: destination.output + position, count: destination.end - position)
    guard let count = BrotliDictionary.writeWord(length: length, number: number, to: room) else {
      throw .invalid("invalid dictionary word")
    }
    return count
  }
}
