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
    /// Offers only the faces that this accepts too, such as those of a category, script or licence.
    public var filter: FontQuery

    /// The defaults offer every family, each in its own font.
    public init(
      includeFaces: Bool = false, displayUsingSystemFont: Bool = false,
      filteredTraits: FontTraits = [],
      filteredLanguages: [FontLanguage] = [], filter: FontQuery = FontQuery()
    ) {
      self.includeFaces = includeFaces
      self.displayUsingSystemFont = displayUsingSystemFont
      self.filteredTraits = filteredTraits
      self.filteredLanguages = filteredLanguages
      self.filter = filter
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
    didSet { search() }
  }
  /// The families that pass the configuration and the search.
  public private(set) var sections: [Section] = []
  /// The last eight picks, the latest first. Store their fonts to give to the next model.
  public private(set) var recents: [Row] = []
  /// `nil` until a pick or a cancel.
  public private(set) var outcome: Outcome?
  /// Why the last search found nothing, if the index could not be read.
  public private(set) var searchError: (any Error)?

  private let index: FontIndex
  private var unsearchedSections: [Section] = []

  /// Reads the families to offer. Without `includeFaces` it decodes about one font for each.
  /// Recent picks that are no longer offered are left out.
  public init(
    index: FontIndex, configuration: Configuration = Configuration(), recents: [FontDescriptor] = []
  )
    throws
  {
    self.configuration = configuration
    self.index = index
    unsearchedSections = try sections(matching: FontQuery())
    sections = unsearchedSections

    // An app's bundle moves with each update, so a stored pick's path may be out of date.
    for recent in recents.prefix(Self.recentLimit).reversed() {
      let namesakes = try offered(FontQuery(postScriptName: recent.postScriptName))
        .flatMap { try index.fonts(matching: $0) }.filter {
          $0.postScriptName == recent.postScriptName && !$0.isPrivate
        }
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

  private mutating func search() {
    do {
      let isBlank = WordSearch([searchText]).isEmpty
      sections =
        isBlank ? unsearchedSections : try sections(matching: FontQuery(words: [searchText]))
      searchError = nil
    } catch {
      sections = []
      searchError = error
    }
  }

  /// The query within the configuration's filters: one for each language, of which any will do.
  private func offered(_ query: FontQuery) -> [FontQuery] {
    (configuration.filteredLanguages.map { [$0] }.nonEmpty ?? [[]]).map { languages in
      var offered = configuration.filter
      offered.words += query.words
      offered.postScriptName = query.postScriptName ?? offered.postScriptName
      offered.traits.formUnion(configuration.filteredTraits)
      offered.languages += languages
      return offered
    }
  }

  private func sections(matching query: FontQuery) throws -> [Section] {
    // "bold" finds Semibold too, but it is the bold face that stands for the family then.
    let style = StyleWords(query.words.joined(separator: " "))
    let families = try index.families(
      matchingAny: offered(query), nearest: configuration.includeFaces ? nil : StyleRequest(style)
    ).filter { !$0.representative.isPrivate }
    var groups: [(title: String, rows: [Row])] = []
    for position in FontFamily.alphabeticalOrder(ofNames: families.map(\.name)) {
      let family = families[position]
      let faces = family.faces
      let showsFaces = configuration.includeFaces && faces.count > 1
      let row = row(
        family.name, for: family.face(nearestTo: style), isFamily: true,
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
  package var initial: String { Self.initial(ofName: name) }

  /// The positions of some families' names, in the order of a picker's sections.
  package static func alphabeticalOrder(ofNames names: [String]) -> [Int] {
    var keys = ByteStrings()
    for name in names {
      keys.bytes.append(initial(ofName: name) == "#" ? 1 : 0)
      keys.bytes += FoldedName(ignoringAccentsOf: name).bytes + [0]
      keys.bytes.append(text: name)
      keys.close()
    }
    return keys.sortedPositions().map { Int($0) }
  }

  private static func initial(ofName name: String) -> String {
    guard let first = FoldedName(ignoringAccentsOf: name).bytes.first, first.isLowercase else {
      return "#"
    }
    return String(Unicode.Scalar(first - 32))
  }
}
