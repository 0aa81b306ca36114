import FontdexFormats
import FontdexIndex
import FontdexSupport

/// The code that asks for a font.
struct UseSite: Sendable {
  let location: SourceLocation
  /// The names that other files would spell out to reach this code: its type's and its member's.
  var entrance: [String] = []
}

extension UseSite {
  /// These types are seldom spelled out, and these members are called by the system.
  private static let unspokenNames: [String] = [
    "", "Font", "UIFont", "NSFont", "View", "Text", "body", "init", "viewDidLoad", "awakeFromNib",
    "makeBody",
  ]

  init(
    at token: SwiftTokens.Token, in code: TokenWindow, scope: CodeScope, file: TextFile
  ) {
    self.init(
      location: file.location(at: Int(token.start)),
      entrance: [scope.type, scope.member].map(code.text(of:)).filter {
        !Self.unspokenNames.contains($0)
      })
  }
}

/// A string that is, or may be, a font's name.
struct NameUse: Sendable {
  enum Certainty: Int, Comparable, Sendable {
    /// A literal that resembles a font's name, with nothing else to say that it is one.
    case resembled
    /// A literal that is labelled as a font's name.
    case labelled
    /// One of the values that can reach a call for a font, such as an enum's cases.
    case offered
    /// It is handed to a call for a font.
    case certain

    static func < (left: Self, right: Self) -> Bool { left.rawValue < right.rawValue }
  }

  enum Origin: Sendable {
    case code, interface
    /// A JSON or an `.xcconfig` file.
    case data
    /// A generated constant that registers its font itself.
    case generator
    /// The name inside such a constant, which loads nothing by standing there.
    case declaration
  }

  let name: String
  /// The literals that it is made of, each with its place.
  let parts: [(text: String, location: SourceLocation)]
  let site: UseSite
  let certainty: Certainty
  var origin: Origin = .code
  /// Whether it pairs one of several families with one of several styles, so that it need never occur.
  var isCombination: Bool = false
  var weight: FontWeight?
  /// Whether the code chooses it among several, so that a program which shares the code may never ask for it.
  var isAlternative: Bool = false
  /// The names that are tried before it, as in `UIFont(name: a, size: 9) ?? UIFont(name: b, size: 9)`.
  var triedBefore: [String] = []

  var location: SourceLocation { parts.first?.location ?? site.location }
}

extension NameUse {
  init(_ name: String, at site: UseSite, _ certainty: Certainty, origin: Origin = .code) {
    self.init(
      name: name, parts: [(name, site.location)], site: site, certainty: certainty, origin: origin)
  }
}
