/// A meta-block's literals. The two bytes before each choose its code: RFC 7932 section 7.1.
///
/// Each literal waits for the one before, so the time goes by the length of that chain. Encoders
/// give fonts the signed mode, in which a byte falls in one of eight classes; a literal's value
/// carries its class, which takes one lookup out of the chain.
struct BrotliLiterals {
  /// 64 codes for each block type, which stay where they are.
  private final class Codes {
    let all: UnsafeMutablePointer<PrefixCode>

    init(count: Int) { all = .allocate(capacity: count) }

    deinit { all.deallocate() }
  }

  private static var signedMode: Int { 3 }

  private var blocks: BrotliBlockSwitch
  /// By block type.
  private let modes: [Int]
  private let codes: Codes
  /// Those of the current block type.
  private var current: (mode: Int, codes: UnsafePointer<PrefixCode>)

  /// What the code of a byte must give for it.
  @inline(__always)
  static func value(of byte: Int) -> Int { signedClass(of: byte) &<< 9 | byte }

  init(blocks: BrotliBlockSwitch, modes: [Int], codes: [PrefixCode], map: [UInt8]) {
    (self.blocks, self.modes) = (blocks, modes)
    self.codes = Codes(count: 64 * modes.count)
    var next = self.codes.all
    for (type, mode) in modes.enumerated() {
      // In the signed mode they go by the older byte first, since that is known sooner.
      let (rowStep, step) = mode == Self.signedMode ? (1, 8) : (8, 1)
      for row in 0..<8 {
        for column in 0..<8 {
          next.initialize(to: codes[Int(map[64 &* type &+ row &* rowStep &+ column &* step])])
          next += 1
        }
      }
    }
    current = (modes[0], UnsafePointer(self.codes.all))
  }

  /// Writes one or more literals. The bits of the first must be ready.
  @inline(__always)
  mutating func read(
    _ count: Int, to output: UnsafeMutablePointer<UInt8>, _ reader: inout BitReader
  ) {
    if _fastPath(count <= blocks.remaining && current.mode == Self.signedMode) {
      blocks.remaining &-= count
      readSigned(count, to: output, &reader)
    } else {
      reader = readAnyBlocks(count, to: output, reader)
    }
  }

  /// The reader goes by value, for the reason that `BrotliBlockSwitch.readNext` gives.
  @inline(never)
  private mutating func readAnyBlocks(
    _ count: Int, to output: UnsafeMutablePointer<UInt8>, _ start: BitReader
  ) -> BitReader {
    var (reader, done) = (start, 0)
    while done < count {
      if blocks.remaining == 0 {
        reader = blocks.readNext(reader)
        current = (modes[blocks.type], UnsafePointer(codes.all + 64 * blocks.type))
      }
      let (next, run) = (output + done, min(count &- done, blocks.remaining))
      if current.mode == Self.signedMode {
        reader.refill()
        readSigned(run, to: next, &reader)
      } else {
        readUnsigned(run, to: next, &reader)
      }
      blocks.remaining &-= run
      done &+= run
    }
    return reader
  }

  @inline(__always)
  private func readSigned(
    _ count: Int, to output: UnsafeMutablePointer<UInt8>, _ reader: inout BitReader
  ) {
    let (codes, end) = (current.codes, output + count)
    var (next, row) = (output, codes + 8 &* Self.signedClass(of: Int(output[-2])))
    // Twice the class, as a value holds it, since an address can be scaled by 8 but not by 16.
    var doubled = 2 &* Self.signedClass(of: Int(output[-1]))
    @inline(__always) func readOne() -> Bool {
      let offset = doubled &* (MemoryLayout<PrefixCode>.stride / 2)
      let code = UnsafeRawPointer(row).load(fromByteOffset: offset, as: PrefixCode.self)
      let value = code.readReady(&reader)
      (row, doubled) = (codes + 4 &* doubled, value &>> 8)
      next.pointee = UInt8(truncatingIfNeeded: value)
      next += 1
      return next != end
    }
    guard readOne() else { return }
    // One refill holds three symbols.
    repeat { reader.refill() } while readOne() && readOne() && readOne()
  }

  @inline(__always)
  private func readUnsigned(
    _ count: Int, to output: UnsafeMutablePointer<UInt8>, _ reader: inout BitReader
  ) {
    let (codes, contexts) = (current.codes, Self.contexts(ofMode: current.mode))
    var (last, older) = (Int(output[-1]), Int(output[-2]))
    for index in 0..<count {
      let value = codes[Int((contexts[last] | contexts[256 &+ older]) & 63)].read(&reader)
      (last, older) = (value & 0xFF, last)
      output[index] = UInt8(truncatingIfNeeded: value)
    }
  }

  @inline(__always)
  private static func contexts(ofMode mode: Int) -> UnsafePointer<UInt8> {
    BrotliData.contexts.utf8Start + 512 &* mode
  }

  @inline(__always)
  private static func signedClass(of byte: Int) -> Int {
    Int(contexts(ofMode: signedMode)[256 &+ byte] & 7)
  }
}
