import FontdexSupport

/// The state of a font picker, with no user interface: keep it in `@State` and show it in a `List`.
public struct FontPickerModel: Sendable {
  /// What to offer and how, as in `UIFontPickerViewController.Configuration`.
  public struct Configuration: Hashable, Sendable {
    /// Offers single faces as well as families.
    public var includeFaces: Bool
    /// Shows every row in the system font instead of its own.
    public var displayUsingSystemFont: Bool
    /// Offers only the faces that have all of these traits.
    public var filteredTraits: FontTraits
    /// Offers only the faces that support at least one of these languages; all if it is empty.
    public var filteredLanguages: [FontLanguage]

    /// The defaults offer every family, each in its own font.
    public init(
      includeFaces: Bool = false, displayUsingSystemFont: Bool = false,
      filteredTraits: FontTraits = [],
      filteredLanguages: [FontLanguage] = []
    ) {
      self.includeFaces = includeFaces
      self.displayUsingSystemFont = displayUsingSystemFont
      self.filteredTraits = filteredTraits
      self.filteredLanguages = filteredLanguages
    }
  }

  /// A family, or one of its faces.
  public struct Row: Hashable, Sendable, Identifiable {
    /// Distinct for a family and for the face that represents it.
    public struct ID: Hashable, Sendable {
      let font: FontDescriptor.ID
      let isFamily: Bool
    }

    /// The row's identity.
    public let id: ID
    /// The family's name, or the face's style.
    public let title: String
    /// What picking the row picks: for a family, its representative face.
    public let font: FontDescriptor
    /// The PostScript name to draw the row in; `nil` for the system font.
    public let displayFontName: String?
    /// A family's faces, if the configuration includes them and there are several.
    public let faces: [Row]?
  }

  /// The families that begin with one letter.
  public struct Section: Hashable, Sendable, Identifiable {
    /// `A` to `Z`, or `#` for all others, which come last.
    public let title: String
    /// In alphabetical order.
    public let rows: [Row]

    /// The title.
    public var id: String { title }
  }

  /// How the picker was closed.
  public enum Outcome: Hashable, Sendable {
    /// The user chose this font.
    case picked(FontDescriptor)
    /// The user chose nothing.
    case cancelled
  }

  private static let recentLimit: Int = 8

  /// Fixed when the model is made.
  public let configuration: Configuration
  /// Words to find inside names, ignoring case and accents. Setting it updates `sections`.
  public var searchText: String = "" {
    didSet { sections = matchingSections() }
  }
  /// The families that pass the configuration and the search.
  public private(set) var sections: [Section] = []
  /// The last eight picks, the latest first. Store their fonts to give to the next model.
  public private(set) var recents: [Row] = []
  /// `nil` until a pick or a cancel.
  public private(set) var outcome: Outcome?

  private let families: [(family: FontFamily, names: [WordSearch.Names])]

  /// Reads the fonts to offer. Recent picks that are no longer offered are left out.
  public init(
    index: FontIndex, configuration: Configuration = Configuration(), recents: [FontDescriptor] = []
  )
    throws
  {
    self.configuration = configuration
    let choices = configuration.filteredLanguages.map { [$0] }.nonEmpty ?? [[]]
    var seen: Set<FontDescriptor.ID> = []
    let fonts = try choices.flatMap { languages in
      try index.fonts(
        matching: FontQuery(traits: configuration.filteredTraits, languages: languages))
    }
    .filter { seen.insert($0.id).inserted }
    families = FontFamily.alphabetical(fonts).map { ($0, $0.faces.map(WordSearch.Names.init(of:))) }
    sections = matchingSections()

    // An app's bundle moves with each update, so a stored pick's path may be out of date.
    for recent in recents.prefix(Self.recentLimit).reversed() {
      let namesakes = fonts.filter { $0.postScriptName == recent.postScriptName }
      if let font = namesakes.first(where: { $0.id == recent.id }) ?? namesakes.first {
        remember(font)
      }
    }
  }

  /// Chooses a row's font, and puts it first among the recent picks.
  public mutating func pick(_ row: Row) {
    outcome = .picked(row.font)
    remember(row.font)
  }

  /// Closes the picker with no choice.
  public mutating func cancel() { outcome = .cancelled }

  private mutating func remember(_ font: FontDescriptor) {
    let others = recents.filter { $0.font.id != font.id }
    recents = [row(font.fullName, for: font)] + others.prefix(Self.recentLimit - 1)
  }

  private func matchingSections() -> [Section] {
    let search = WordSearch([searchText])
    var groups: [(title: String, rows: [Row])] = []
    for (whole, names) in families {
      let faces = zip(whole.faces, names).filter { search.accepts($1) }.map(\.0)
      guard let family = faces.count == whole.faces.count ? whole : FontFamily(faces: faces) else {
        continue
      }
      let showsFaces = configuration.includeFaces && faces.count > 1
      let row = row(
        family.name, for: family.representative, isFamily: true,
        faces: showsFaces ? faces.map { self.row($0.style, for: $0) } : nil)
      if groups.last?.title != family.initial { groups.append((family.initial, [])) }
      groups[groups.count - 1].rows.append(row)
    }
    return groups.map(Section.init)
  }

  private func row(
    _ title: String, for font: FontDescriptor, isFamily: Bool = false, faces: [Row]? = nil
  ) -> Row {
    Row(
      id: Row.ID(font: font.id, isFamily: isFamily), title: title, font: font,
      displayFontName: configuration.displayUsingSystemFont ? nil : font.postScriptName,
      faces: faces)
  }
}

extension FontFamily {
  /// The title of its section in a picker.
  package var initial: String {
    guard let first = FoldedName(ignoringAccentsOf: name).bytes.first, first.isLowercase else {
      return "#"
    }
    return String(Unicode.Scalar(first - 32))
  }

  /// In the order of a picker's sections.
  package static func alphabetical(_ fonts: [FontDescriptor]) -> [FontFamily] {
    grouping(fonts).map {
      (
        key: ($0.initial == "#" ? 1 : 0, FoldedName(ignoringAccentsOf: $0.name), $0.name),
        family: $0
      )
    }
    .sorted { $0.key < $1.key }.map(\.family)
  }
}
