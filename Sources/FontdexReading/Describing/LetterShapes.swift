import FontdexOpenType

/// Tells serif from sans from handwriting, by cutting letters with horizontal lines.
///
/// A capital H nearly always decides, and is alike in a family's upright and italic faces. Lengths
/// are shares of its height.
enum LetterShapes {
  enum Verdict { case serifs, plainStems, handDrawn, unlikeLetters }

  /// `nil` if the face has no H to measure.
  static func verdict(on glyphs: FaceGlyphs, budget: inout WorkBudget) throws(ParseError)
    -> Verdict?
  {
    var letter = Letter()
    guard try letter.draw("H", of: glyphs, budget: &budget) else { return nil }
    let capital = (bottom: letter.bottom, height: letter.height)
    guard let stems = Stems(of: &letter) else {
      // A script's H has loops and swashes, but its o is still a small ring.
      guard try letter.draw("o", of: glyphs, budget: &budget), letter.outline.contourCount <= 3,
        letter.height < 0.85 * capital.height, (1...3).contains(letter.cut(at: 0.5).count)
      else { return .unlikeLetters }
      return .handDrawn
    }

    // Old and inky serifs are uneven too, but stand on broad, level feet.
    let standsOnSerifs =
      stems.footGain > 0.1 && stems.bottomGap < 0.04 && stems.bend < 0.012 && stems.splay < 0.1
      && (stems.topGap < 0.03 || abs(stems.slant) < 0.05)
    if standsOnSerifs { return .serifs }
    if max(stems.splay / 2, stems.bottomGap, stems.topGap, stems.bend) > 0.008 { return .handDrawn }
    if stems.footGain > 0.036 { return .serifs }
    // Rounded ends dip below the baseline. In type, the bars of E are level all the same.
    if abs(capital.bottom) > 0.012 * capital.height,
      try letter.draw("E", of: glyphs, budget: &budget),
      letter.levelLength < 1
    {
      return .handDrawn
    }
    return .plainStems
  }

  /// The two stems of an H.
  private struct Stems {
    /// How far they lean, as a tangent.
    let slant: Float
    /// How much more one leans than the other.
    let splay: Float
    /// How far they stray from straight lines.
    let bend: Float
    /// How much further down, and up, one reaches than the other.
    let bottomGap: Float
    let topGap: Float
    /// How much wider a foot is than its stem.
    let footGain: Float

    /// `nil` if lines below and above the crossbar don't each cut two stems.
    init?(of letter: inout Letter) {
      func pair(at usual: Float, orAt other: Float) -> (height: Float, runs: Letter.Cut)? {
        let runs = letter.cut(at: usual)
        // Some designs have their crossbar very low or very high.
        let cut = runs.count == 1 ? (other, letter.cut(at: other)) : (usual, runs)
        return cut.1.count == 2 ? cut : nil
      }
      guard let low = pair(at: 0.27, orAt: 0.12), let high = pair(at: 0.75, orAt: 0.88) else {
        return nil
      }
      let height = letter.height
      func lean(_ stem: Int) -> Float {
        (high.runs[stem].middle - low.runs[stem].middle) / ((high.height - low.height) * height)
      }
      slant = (lean(0) + lean(1)) / 2
      splay = abs(lean(0) - lean(1))

      let lower = letter.cut(at: 0.17)
      func straying(_ stem: Int) -> Float {
        abs(lower[stem].middle - low.runs[stem].middle - lean(stem) * (0.17 - low.height) * height)
      }
      bend = lower.count == 2 ? max(straying(0), straying(1)) / height : 0

      let divide =
        (low.runs[0].right + low.runs[1].left) / 2 - slant * (letter.bottom + low.height * height)
      var left = (bottom: Float.infinity, top: -Float.infinity)
      var right = left
      letter.outline.forEachEdge { [slant] edge in
        let point = edge.start
        if point.x - slant * point.y < divide {
          left = (min(left.bottom, point.y), max(left.top, point.y))
        } else {
          right = (min(right.bottom, point.y), max(right.top, point.y))
        }
      }
      bottomGap = abs(left.bottom - right.bottom) / height
      topGap = abs(left.top - right.top) / height

      let feet = max(letter.cut(at: 0.01).ink, letter.cut(at: 0.025).ink, letter.cut(at: 0.05).ink)
      footGain = (feet - low.runs[0].width - low.runs[1].width) / 2 / height
    }
  }
}
