import FontdexDocuments
import FontdexFormats
import FontdexIndex
import FontdexSupport
import Foundation

/// Hands each of a document's uses to the matcher, and words the answer as a verdict.
struct NeedJudge {
  /// Some characters of one style, and the font that they get.
  struct Drawn {
    let style: FontNeed.Style
    let run: FontRun
    let characters: [Unicode.Scalar]

    /// Whether its font is one that the document asks for, or has that one's widths.
    var isListed: Bool { run.requested != nil && run.quality != .similar }
  }

  struct Finding {
    var family: String
    var status: FontNeed.Status = .unknown
    var cause: String?
    let place: String
    var runs: [Drawn] = []
    var lacking: [Unicode.Scalar] = []
    /// For subtitles, the only fonts that a player would find.
    var attachments: [PlayerFont]?
  }

  private let naming: DocumentFonts.Naming
  private let aliases: FontAliases
  private var index: ExtendedIndex
  /// The families whose embedded fonts can't be read.
  private var unread: Set<FoldedName> = []

  init(
    of document: DocumentFonts, named name: String, in installed: FontIndex, aliases: FontAliases
  ) throws {
    (naming, self.aliases, index) = (document.naming, aliases, ExtendedIndex(installed))
    // One scan for all of the names is quicker than one for each.
    let all = request(for: document.uses.flatMap(\.families))
    if !all.families.isEmpty { try installed.read { try $0.require(FontSieve(for: all)) } }
    for (number, embedded) in document.embedded.enumerated() {
      do {
        index = try index.adding(
          fontsIn: Data(embedded.bytes ?? []), name: "\(name)#font\(number + 1)"
        ) { font in
          font.familyAliases += embedded.family.map { [$0] } ?? []
          guard font.axes.isEmpty else { return }
          font.weight = embedded.weight ?? font.weight
          if let isItalic = embedded.isItalic { font.slant = isItalic ? .italic : .normal }
        }
      } catch {
        unread.insert(FoldedName(embedded.family ?? ""))
      }
    }
  }

  /// Only CSS has generic names, and quotes keep any other from being read as a list or a pattern.
  private func request(for families: [String]) -> MatchRequest {
    let entries = families.map {
      naming == .css && (ListedName($0).isGeneric || $0 != $0.unquoted) ? $0 : "'\($0)'"
    }
    var request = MatchRequest(entries, acceptsSubstitutes: true)
    request.aliases = aliases
    return request
  }

  func finding(for use: DocumentFonts.Use) throws -> Finding {
    var finding = Finding(family: "", cause: use.doubt, place: use.place)
    let request = request(for: use.families)
    let primary = try index.match(request)[0]
    var isMissing = primary.font == nil || primary.quality == .similar
    let entries = request.families.map(ListedName.init)
    // A generic name always finds some font, which doesn't make the families before it any less missing.
    let answered = entries.firstIndex { $0.name == primary.requested } ?? 0
    if answered > 0, entries[answered].isGeneric { isMissing = true }
    // The matcher takes `Lato Light` for the nearest Lato, whose widths are others.
    if primary.quality == .nearest, primary.font?.isInMemory == false,
      try index.index.count(matching: FontQuery(family: request.families[answered])) == 0
    {
      isMissing = true
    }
    let name = (isMissing ? entries.first : entries[answered])?.name ?? ""
    finding.family = naming == .css ? name.withoutCSSEscapes : name

    var playable: [PlayerFont] = []
    if naming == .subtitles {
      playable = try PlayerFont.all(named: name, in: index, near: primary.font)
      if playable.isEmpty, !isMissing, primary.quality != .substitute, let font = primary.font {
        finding.cause =
          "a player doesn't find \(font.fullName) by that name; ask for '\(font.legacyNames(besideItalic: false).family)'"
        if font.outlines == .bitmap { finding.cause = "a player can't draw a font of bitmaps" }
      }
      (isMissing, finding.attachments) = (playable.isEmpty, [])
    }
    for text in use.texts {
      var own = request
      if naming == .subtitles {
        let chosen = StyleRequest(
          weight: text.look.weight, slant: text.look.isItalic ? .italic : .normal, variesAxes: false
        ).best(of: playable)
        own.families = chosen.map { ["'\($0.font.postScriptName)'"] } ?? []
        if chosen?.isStatic == true {
          finding.cause = "as an attachment it must be a static font, which collecting writes"
        }
        finding.attachments? += chosen.map { [$0] } ?? []
      }
      finding.runs += try runs(of: text, for: own)
    }

    // A bullet's width moves no text, so a loose substitute will do for it.
    let isMetByLooseSubstitute =
      isMissing && use.drawsOnlyBullets && finding.runs.allSatisfy { $0.run.requested != nil }
    finding.lacking = finding.runs.filter { isMissing ? $0.run.font == nil : !$0.isListed }.flatMap(
      \.characters)
    if use.doubt != nil {
      finding.status = .unknown
    } else if isMetByLooseSubstitute {
      finding.status = .substituted
    } else if !isMissing, finding.lacking.isEmpty,
      naming == .subtitles || primary.quality != .substitute
    {
      finding.status =
        finding.runs.contains { $0.run.font?.isInMemory == true } ? .embedded : .installed
    } else if (entries.map(\.name) + [""]).contains(where: {
      unread.contains(FoldedName($0.withoutCSSEscapes))
    }) {
      (finding.status, finding.cause) = (
        .unknown,
        "the document embeds a font that is damaged, absent or compressed in a way that isn't read"
      )
    } else if isMissing {
      finding.status = .missing
    } else {
      finding.status = finding.lacking.isEmpty ? .substituted : .incomplete
    }
    return finding
  }

  private func runs(of text: DocumentFonts.Text, for request: MatchRequest) throws -> [Drawn] {
    let look = text.look
    var request = request
    (request.weight, request.width, request.slant) = (
      look.weight, look.width, look.isItalic ? .italic : .normal
    )
    request.language = look.language.flatMap(FontLanguage.known)
    // A line break keeps each character a cluster of its own.
    let lines = text.characters.ordered().map { "\($0)\n" }.joined()
    request.text = lines
    let bytes = Array(lines.utf8)
    let style = FontNeed.Style.allCases[
      (look.weight >= .semibold ? 1 : 0) + (look.isItalic ? 2 : 0)]
    return try index.match(request).map { run in
      Drawn(
        style: style, run: run,
        characters: String(decoding: bytes[run.start..<run.end], as: UTF8.self).unicodeScalars
          .filter { $0 != "\n" })
    }
  }
}
