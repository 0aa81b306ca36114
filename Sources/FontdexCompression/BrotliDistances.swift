/// A meta-block's distances. RFC 7932 section 4.
///
/// Whether a distance is a recent one or spelled out can't be predicted, so both are read alike,
/// without a branch.
struct BrotliDistances {
  /// What a distance symbol stands for: a base, extra bits and maybe a recent distance, added up.
  struct Meaning {
    fileprivate var base: Int32 = 0
    fileprivate var extraBits: UInt8 = 0
    /// Which recent distance, from 0 for the last.
    fileprivate var age: UInt8 = 0
    /// All ones if that distance counts.
    fileprivate var recentMask: Int8 = 0
    /// 0 for a repeat of the very last distance, which alone isn't remembered as a new one.
    fileprivate var newCount: UInt8 = 1
  }

  /// The last four distances, which carry over from one meta-block to the next.
  struct Recent {
    /// Has room to spare, so that a distance can be stored whether or not it is new.
    private var ring: (Int, Int, Int, Int, Int, Int, Int, Int) = (16, 15, 11, 4, 0, 0, 0, 0)
    private var newest: Int = 3

    @inline(__always)
    fileprivate mutating func distance(age: Int) -> Int {
      let slot = (newest &- age) & 7
      return withUnsafeMutableBytes(of: &ring) { $0.load(fromByteOffset: 8 &* slot, as: Int.self) }
    }

    @inline(__always)
    mutating func remember(_ distance: Int, meaning: Meaning) {
      let slot = (newest &+ 1) & 7
      withUnsafeMutableBytes(of: &ring) {
        $0.storeBytes(of: distance, toByteOffset: 8 &* slot, as: Int.self)
      }
      newest &+= Int(meaning.newCount)
    }
  }

  private var blocks: BrotliBlockSwitch
  private let postfixBits: Int
  /// By symbol.
  private let meanings: [Meaning]
  /// By block type and context.
  private let codes: [PrefixCode]

  static func alphabetSize(postfixBits: Int, directCount: Int) -> Int {
    16 + directCount + 48 << postfixBits
  }

  init(
    blocks: BrotliBlockSwitch, postfixBits: Int, directCount: Int, codes: [PrefixCode],
    map: [UInt8]
  ) {
    (self.blocks, self.postfixBits) = (blocks, postfixBits)
    meanings = (0..<Self.alphabetSize(postfixBits: postfixBits, directCount: directCount)).map {
      Self.meaning(of: $0, postfixBits: postfixBits, directCount: directCount)
    }
    self.codes = map.map { codes[Int($0)] }
  }

  /// The distance may be 0 or less, which is invalid.
  @inline(__always)
  mutating func read(
    for command: BrotliCommands.Command, recent: inout Recent, _ reader: inout BitReader
  ) -> (distance: Int, meaning: Meaning) {
    if command.impliesDistance { return (recent.distance(age: 0), Meaning(newCount: 0)) }
    if _slowPath(blocks.remaining == 0) { reader = blocks.readNext(reader) }
    blocks.remaining &-= 1
    let code = codes[4 &* blocks.type &+ min(command.copyLength &- 2, 3)]
    let meaning = meanings[code.read(&reader)]
    let extra = reader.readyBits(Int(meaning.extraBits)) &<< postfixBits
    let from = recent.distance(age: Int(meaning.age)) & Int(meaning.recentMask)
    return (Int(meaning.base) &+ extra &+ from, meaning)
  }

  private static func meaning(of symbol: Int, postfixBits: Int, directCount: Int) -> Meaning {
    if symbol < 4 {
      return Meaning(age: UInt8(symbol), recentMask: -1, newCount: symbol == 0 ? 0 : 1)
    }
    if symbol < 16 {
      // -1, +1, -2, +2, -3 and +3 from the last distance, and then from the one before.
      let (age, step) = (symbol - 4).quotientAndRemainder(dividingBy: 6)
      let change = (step / 2 + 1) * (step % 2 == 0 ? -1 : 1)
      return Meaning(base: Int32(change), age: UInt8(age), recentMask: -1)
    }
    let number = symbol - 16 - directCount
    if number < 0 { return Meaning(base: Int32(symbol - 15)) }
    let extraBits = 1 + number &>> (postfixBits + 1)
    let offset = (2 + (number &>> postfixBits) & 1) &<< extraBits - 4
    let base = offset &<< postfixBits + number & (1 &<< postfixBits - 1) + directCount + 1
    return Meaning(base: Int32(base), extraBits: UInt8(extraBits))
  }
}
