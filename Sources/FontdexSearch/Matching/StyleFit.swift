import FontdexModel

/// How one style meets a request.
struct StyleFit {
  let rank: StyleRequest.Rank
  /// Whether it is further from the request than a regular face, which can be slanted and emboldened.
  let isWorseThanRegular: Bool
  let isSymbol: Bool
  let kind: FontKind

  init(of style: FontDescriptor, to request: StyleRequest) {
    let nearest = request.nearestStyle(of: style)
    rank = request.rank(of: nearest)
    let weights = min(request.weight.rawValue, 400) - 100...max(request.weight.rawValue, 400) + 100
    isWorseThanRegular =
      nearest.slant != .normal && request.slant == .normal
      || !weights.contains(nearest.weight.rawValue)
      || !(min(request.width, .normal)...max(request.width, .normal)).contains(nearest.width)
    isSymbol = style.traits.contains(.symbol)
    kind = FontKind(style.category)
  }
}

/// A category in a form that is quick to compare.
enum FontKind {
  case serif, sansSerif, monospace, handwriting, symbol, unknown

  init(_ category: FontCategory?) {
    switch category {
    case .serif?: self = .serif
    case .sansSerif?: self = .sansSerif
    case .monospace?: self = .monospace
    case .handwriting?: self = .handwriting
    case .symbol?: self = .symbol
    default: self = .unknown
    }
  }
}
