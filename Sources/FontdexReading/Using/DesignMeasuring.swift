import FontdexModel
import FontdexOpenType
import Foundation

extension OpenFace {
  /// `nil` if the face lacks any of the letters.
  func design() throws(ParseError) -> FontDesign? {
    var outline = Outline()
    var shapes: [Unicode.Scalar: Silhouette] = [:]
    // The outline is left holding the o.
    for letter in (FontDesign.letters + "xHbplo").unicodeScalars {
      guard let glyph = try glyph(of: letter) else { return nil }
      try draw(glyph, into: &outline)
      shapes[letter] = Silhouette(of: outline)
    }
    let letters = FontDesign.letters.unicodeScalars.compactMap { letter in
      shapes[letter].map { (isSmall: letter >= "a", shape: $0) }
    }
    guard letters.count == FontDesign.letters.count, let x = shapes["x"], let capital = shapes["H"],
      let b = shapes["b"], let p = shapes["p"],
      let l = shapes["l"], let o = shapes["o"],
      let turnedO = Silhouette(of: outline, isTurned: true), x.top >= 1, capital.top >= 1
    else { return nil }

    let cells = letters.flatMap { $0.shape.grid(size: FontDesign.gridSize) }
    let widths = letters.map { log(Double($0.shape.width / ($0.isSmall ? x.top : capital.top))) }
    let meanWidth = widths.reduce(0, +) / Double(widths.count)
    func stroke(of shape: Silhouette, at share: Float) -> Float {
      shape.spans(at: share).first.map { $0.upperBound - $0.lowerBound } ?? 0
    }
    let stems: [(letter: Unicode.Scalar, low: Float, high: Float)] = [
      ("H", 0.3, 0.7), ("R", 0.25, 0.75), ("l", 0.3, 0.7), ("b", 0.45, 0.8), ("k", 0.3, 0.75),
      ("p", 0.2, 0.6), ("n", 0.25, 0.6),
    ]
    // A flourish misleads about one letter, and not about most.
    let slopes: [Float] = stems.compactMap { letter, low, high in
      guard let shape = shapes[letter], let foot = shape.spans(at: low).first,
        let head = shape.spans(at: high).first
      else { return nil }
      return (head.lowerBound - foot.lowerBound) / ((high - low) * shape.height)
    }.ordered()
    let stem =
      [stroke(of: l, at: 0.5), stroke(of: capital, at: 0.25), stroke(of: p, at: 0.2)].ordered()[1]
      / capital.top
    func meanAdvance(of text: String) throws(ParseError) -> Float {
      var advances: [Int] = []
      for letter in text.unicodeScalars {
        if let glyph = try glyph(of: letter) { advances.append(try advance(of: glyph)) }
      }
      return max(Float(advances.reduce(0, +)) / Float(max(advances.count, 1)), 1)
    }
    let line = try meanAdvance(of: "The quick brown fox jumps over the lazy dog in a street")
    let lineOfCapitals = try meanAdvance(of: "HEADLINES TO RUN")
    let evenness = try meanAdvance(of: "i") / meanAdvance(of: "m")
    let em = Float(try tables().head?.unitsPerEm ?? 1000)
    func measure(_ measure: FontDesign.Measure) -> Float {
      switch measure {
      case .weight: return stem
      case .width: return Float(exp(meanWidth))
      case .xHeight: return x.top / capital.top
      case .ascender: return b.top / capital.top
      case .descender: return -p.bottom / capital.top
      case .contrast: return 1 - stroke(of: turnedO, at: 0.5) / max(stroke(of: o, at: 0.5), 1)
      case .slant:
        return Float(atan(Double(slopes.dropFirst(slopes.count / 2).first ?? 0)) * 180 / Double.pi)
      case .roundness:
        let lines = o.extents(alongLines: 24)
        return lines.reduce(0, +) / 24 / max(lines.max() ?? 1, 1)
      case .serifs:
        // A hairline serif shows only at the lower line, and a cupped one only at the higher.
        return max(stroke(of: capital, at: 0.015), stroke(of: capital, at: 0.035))
          / max(stroke(of: capital, at: 0.25), 1)
      case .ink: return cells.reduce(0, +) / Float(cells.count)
      case .stems: return Float(log(Double(stem)))
      case .line: return Float(log(Double(line / capital.top)))
      case .lineOfCapitals: return Float(log(Double(lineOfCapitals / capital.top)))
      case .evenness: return evenness
      case .lineInEms: return Float(log(Double(line / em)))
      }
    }
    return FontDesign(cells: cells, widths: widths.map { $0 - meanWidth }) { Double(measure($0)) }
  }
}

extension FontDescriptor {
  /// Whether it may have Latin letters to measure. A symbol font has pictures at their codes.
  package var mayHaveDesign: Bool {
    !traits.contains(.symbol) && characterCount >= 18 && outlines != .bitmap
  }
}

extension FontFace {
  /// Measures the design of its Latin letters, at its coordinates; `nil` if it lacks them.
  public func design() throws -> FontDesign? {
    descriptor.mayHaveDesign ? try reading { (face) throws(ParseError) in try face.design() } : nil
  }
}
