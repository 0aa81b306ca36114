import Fontdex
import FontdexSupport
import FontdexTooling

struct InspectedFace: Sendable {
  /// The keys that are too few or too rare to be worth writing by hand.
  private struct Rest: Encodable {
    let metrics: FontFile.Metrics
    let lineMetrics: LineMetrics
    let styleBits: StyleBits
    let axisValues: [FontFile.AxisValue]
    let featureNames: [String: String]
    let palettes: [FontFile.Palette]
    let glyphs: [InspectedGlyph]?
    let usage: FontUsage
  }

  let face: FontFile.Face
  let glyphs: [InspectedGlyph]?

  /// One object, with the descriptor's keys and the others.
  ///
  /// - Parameters:
  ///   - output: Takes the object.
  ///   - known: The keys that follow from a set of characters, which a family's faces mostly share.
  /// - Throws: If a number isn't finite.
  func appendJSON(to output: inout [UInt8], known: Locked<HashCache<[UInt8]>>) throws {
    // Here `metrics` also holds the italic angle.
    var descriptor = face.descriptor
    descriptor.metrics = nil
    output.append(descriptor: descriptor)
    output.removeLast()
    output.append(text: ",\"instances\":[")
    for (position, instance) in face.instances.enumerated() {
      if position > 0 { output.append(text: ",") }
      output.append(descriptor: instance)
    }
    output.append(capacity: 8000) { writer in
      writer.write("],\"names\":")
      writer.write(array: face.names) { $0.write(name: $1) }
      writer.write(",\"tables\":")
      writer.write(strings: face.tables)
      if let panose = face.panose {
        writer.write(",\"panose\":")
        writer.write(array: panose) { $0.write(number: $1) }
      }
      if let design = try? face.descriptor.open().design() {
        writer.write(",\"design\":")
        writer.write(strings: design.words)
      }
    }
    let key = face.coverage.key &+ (descriptor.traits.contains(.symbol) ? 1 : 0)
    output += known.withValue {
      $0.value(for: key) {
        [UInt8](writing: { writer in
          writer.write(",\"languages\":")
          writer.write(strings: face.languages.map(\.tag))
          writer.write(",\"scriptCoverage\":")
          writer.write(array: face.coverage.scriptShares) { $0.write(share: $1) }
        })
      }
    }
    let seam = output.count
    try output.append(
      json: Rest(
        metrics: face.metrics, lineMetrics: face.declaredLineMetrics, styleBits: face.styleBits,
        axisValues: face.axisValues, featureNames: face.featureNames, palettes: face.palettes,
        glyphs: glyphs, usage: FontUsage(face.descriptor)))
    output[seam] = UInt8(ascii: ",")
  }
}

extension JSONWriter {
  fileprivate mutating func write(name: FontFile.NameRecord) {
    write("{\"nameID\":", name.nameID)
    write(",\"platformID\":", name.platformID)
    write(",\"encodingID\":", name.encodingID)
    write(",\"languageID\":", name.languageID)
    write(",\"languageTag\":", name.languageTag)
    write(",\"text\":", name.text)
    write("}")
  }

  fileprivate mutating func write(share: ScriptShare) {
    write("{\"code\":", share.code)
    write(",\"name\":", share.name)
    write(",\"count\":", share.count)
    write(",\"blocks\":")
    write(array: share.blocks) { writer, block in
      writer.write("{\"name\":", block.name)
      writer.write(",\"count\":", block.count)
      writer.write("}")
    }
    write("}")
  }
}
