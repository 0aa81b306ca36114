import Fontdex
import FontdexSupport
import Foundation

extension Command {
  static var similar: Command {
    Command(
      name: "similar", summary: "Find the fonts that look like one",
      operands: Operands(usage: "NAME|FILE", count: 0...Int.max, completion: .paths),
      details: """
        It compares the shapes of Latin letters. A family stands for its regular style,
        and a file needn't be indexed. The first use measures every font.
        """,
      options: [
        Option(.limit, "N", "List this many; by default 10 families, or every cluster"),
        Option(flag: .clusters, "Find one design under several names"), .face,
      ] + Option.filters + Option.sources + Option.outputForms,
      examples: [
        "similar Futura", "similar Brand.otf --license OFL --language vi", "similar --clusters",
      ]
    ) { arguments in
      guard arguments.operands.isEmpty == arguments.has(.clusters) else {
        throw UsageError("similar needs NAME|FILE, or else --clusters")
      }
      let source = try IndexSource(arguments)
      let query = try arguments.filters()
      let limit = try arguments.positiveInteger(.limit)
      let cache = try source.indexPath.map { path in
        let name = "designs-" + String(ContentHash.of(try path.absolutePath()), radix: 16)
        return URL(
          fileURLWithPath: FilePath.join(SystemLocations.cacheFolder, name), isDirectory: false)
      }
      let bar = ProgressBar(activity: "Measuring", unit: "fonts")
      defer { bar.erase() }
      guard !arguments.has(.clusters) else {
        let listing = try Listing<DesignCluster>(
          arguments,
          columns: [
            Column("distance", title: "DISTANCE") { $0.distance.plainText },
            Column("families", title: "FAMILIES") { $0.families.joined(by: ", ") },
          ])
        let clusters = try source.askOnce {
          try $0.designClusters(matching: query, cache: cache, progress: bar.reporter)
        }
        bar.erase()
        try listing.print(Array(clusters.prefix(limit ?? .max)))
        if clusters.isEmpty { Terminal.note("No two families have one design.") }
        return clusters.isEmpty ? .negative : .done
      }
      let listing = try Listing(arguments, columns: SimilarRow.columns)
      let found = try source.askOnce { index in
        try index.lookAlikes(
          of: try model(arguments, in: index), matching: query, limit: limit ?? 10, cache: cache,
          progress: bar.reporter)
      }
      bar.erase()
      try listing.print(found.map(SimilarRow.init))
      if found.isEmpty { Terminal.note("No other family with Latin letters passes the filters.") }
      return found.isEmpty ? .negative : .done
    }
  }

  private static func model(_ arguments: Arguments, in index: FontIndex) throws -> FontDescriptor {
    let operand = arguments.operands.joined(by: " ")
    guard operand.isFontName else {
      let file = try FontFile(path: operand)
      let face =
        try arguments.faceIndex().map { try file.faces.face(at: $0, in: operand) } ?? file.faces[0]
      return StyleRequest(variesAxes: false).best(of: [face.descriptor] + face.instances)
        ?? face.descriptor
    }
    let run = try index.match(MatchRequest([operand], acceptsSubstitutes: true))[0]
    guard let font = run.font else { throw try index.missingFont(named: operand) }
    if run.quality == .substitute || run.quality == .similar {
      Terminal.note("No font matches '\(operand)', so \(font.fullName) stands in for it.")
    }
    return font
  }
}

private struct SimilarRow: Encodable {
  let family: String
  let postScriptName: String
  let path: String
  let distance: Double
  let differences: [String]
  let sameDesign: [String]

  init(_ found: LookAlike) {
    (family, postScriptName, path) = (found.family, found.font.postScriptName, found.font.path)
    (distance, differences, sameDesign) = (found.distance, found.differences, found.sameDesign)
  }

  static var columns: [Column<SimilarRow>] {
    [
      Column("family") { $0.family }, Column("postScriptName", title: "FONT") { $0.postScriptName },
      Column("path") { $0.path },
      Column("distance", title: "DISTANCE") { $0.distance.plainText },
      Column("differences", title: "DIFFERENCES") { $0.differences.joined(by: ", ") },
      Column("sameDesign", title: "SAME DESIGN") { $0.sameDesign.listed(atMost: 2) },
    ]
  }
}
