import FontdexFormats
import FontdexIndex
import FontdexSupport

/// What a project's code and storyboards say about fonts.
struct ProjectCode {
  /// What is kept of one file.
  private struct Reading: Sendable {
    var scan: CodeScan?
    var declarations: [UInt32] = []
    var interfaceUses: [NameUse] = []
    var interfaceFiles: [String] = []
    var lists: [FontList] = []
    var comments: [IgnoreComment] = []
    var usesAppKit: Bool = false
    var usesUIKit: Bool = false
    var problem: String?
  }

  private(set) var uses: [NameUse] = []
  /// The starts of names whose ends can't be known, as in `"Inter-\(style)"`.
  private(set) var prefixes: [NameUse] = []
  /// The calls for a font whose names can't be known.
  private(set) var unresolved: [SourceLocation] = []
  /// The literals that are the whole name in a call for a font.
  private(set) var wholeArguments: Set<SourceLocation> = []
  /// How often each constant, property or function is the whole name in such a call.
  private(set) var argumentCounts: [String: Int] = [:]
  let sourcePaths: [String]
  private(set) var fixedSizeCalls: [SourceLocation] = []
  /// Other literals that are just a font's name, which may mean that it is used.
  private(set) var mentions: Set<String> = []
  private(set) var registrations: [String: Registration] = [:]
  /// The files that are certain to be handed to a call that registers them.
  private(set) var registeredFiles: [NameUse] = []
  /// For each storyboard or XIB file, the font files that Xcode adds to `UIAppFonts` on its behalf.
  private(set) var interfaceFiles: [String: [String]] = [:]
  private(set) var lists: [FontList] = []
  private(set) var comments: [String: [IgnoreComment]] = [:]
  private(set) var problems: [ScanProblem] = []
  private(set) var usesOnlyAppKit: Bool = false

  init(_ files: ProjectFiles, fonts: [FontDescriptor]) throws {
    sourcePaths = files.paths(endingIn: "swift", "m", "mm", "h", "pch")
    let paths = sourcePaths + files.paths(endingIn: "storyboard", "xib")
    let names = NameIndex(fonts)
    let readings = try Workers().map((paths.count + 63) / 64) { batch in
      paths[(batch * 64)...].prefix(64).map { Self.read($0, names: names) }
    }.flatMap { $0 }

    var declarations: [(key: UInt32, file: Int32)] = []
    var scans: [CodeScan] = []
    var registering: [(path: String, scan: CodeScan)] = []
    for (number, reading) in readings.enumerated() {
      let path = paths[number]
      declarations += reading.declarations.map { ($0, Int32(number)) }
      uses += reading.interfaceUses
      interfaceFiles[path] = reading.interfaceFiles.nonEmpty
      lists += reading.lists
      comments[path] = reading.comments.nonEmpty
      if let problem = reading.problem { problems.append(ScanProblem(path: path, reason: problem)) }
      guard let scan = reading.scan else { continue }
      scans.append(scan)
      if scan.generated.isEmpty, scan.registration.isInCode { registering.append((path, scan)) }
      if scan.generated.isEmpty, !scan.registration.isEmpty {
        registrations[path] = scan.registration
      }
    }
    usesOnlyAppKit =
      readings.contains(where: \.usesAppKit) && !readings.contains(where: \.usesUIKit)

    var resolver = NameResolver(paths: paths, declarations: declarations)
    let written = scans.filter(\.generated.isEmpty)
    var tried: [String] = []
    for call in written.flatMap(\.calls) {
      let values = resolver.values(of: call.name)
      if !call.isSecondTry { tried = [] }
      add(call, values: values, triedBefore: tried)
      tried += values.prefix(8).filter(\.isWhole).map(\.text)
    }
    for (path, scan) in registering { addFiles(registeredBy: scan, at: path, resolver: &resolver) }
    uses += DataFiles.uses(in: files, names: names, sourcePaths: sourcePaths)
    add(written.flatMap(\.literals), besides: files.assetNames)
    let catalogues = Set(
      paths.indices.filter { readings[$0].scan?.isCatalogue == true }.map { paths[$0] })
    for index in uses.indices where catalogues.contains(uses[index].site.location.file) {
      uses[index].origin = .declaration
    }
    let generated = GeneratedConstants(
      fonts: fonts, generated: scans.reduce(into: [:]) { $0.merge($1.generated) { $1 } })
    let manifests = files.paths(named: "Package.swift")
    let generators = paths.indices.filter { readings[$0].scan?.registersOnFirstUse == true }.map {
      paths[$0]
    }
    let registersItself = generators.contains { path in
      manifests.contains { FilePath.contains(FilePath.parent(of: $0), path) }
    }
    let constants = written.flatMap(\.accessors).compactMap {
      generated.use(of: $0, registersItself: registersItself)
    }
    uses += constants
    // The first of our constants that a package uses registers all of its fonts.
    if let place = constants.first(where: { $0.origin == .generator })?.location.file,
      registersItself
        || manifests.contains(where: {
          (try? TextFile(path: $0))?.bytes.position(of: "FontdexGenerate") != nil
        })
    {
      registrations[place, default: Registration()].coversAll = true
    }
  }

  private static func read(_ path: String, names: NameIndex) -> Reading {
    var reading = Reading()
    do {
      let file = try TextFile(path: path)
      reading.comments = IgnoreComment.all(in: file)
      let suffix = FilePath.fileExtension(of: path)
      guard suffix != "storyboard", suffix != "xib" else {
        reading.interfaceUses = interfaceUses(in: file)
        reading.interfaceFiles = customFontFiles(in: file)
        return reading
      }
      if suffix == "swift", FontList.mayBe(in: file) { reading.lists = FontList.all(inSwift: file) }
      let scan = CodeScan(file, names: names)
      reading.declarations = scan.declarations
      reading.usesAppKit = scan.usesAppKit
      reading.usesUIKit = scan.usesUIKit
      if !scan.isEmpty { reading.scan = scan }
    } catch {
      reading.problem = (error as? FontdexError)?.reason
    }
    return reading
  }

  /// The font names in a storyboard or a XIB file.
  static func interfaceUses(in file: TextFile) -> [NameUse] {
    guard file.bytes.position(of: "<font") != nil else { return [] }
    let document = XMLTags(file.bytes)
    return document.compactMap { tag in
      guard tag.name == "fontDescription" || tag.name == "font",
        let name = document.attribute("name", of: tag)
      else { return nil }
      return NameUse(
        name.text, at: UseSite(location: file.location(at: name.offset)), .certain,
        origin: .interface)
    }
  }

  private static func customFontFiles(in file: TextFile) -> [String] {
    guard file.bytes.position(of: "<customFonts") != nil else { return [] }
    let document = XMLTags(file.bytes)
    return document.drop { $0.name != "customFonts" }.dropFirst().prefix {
      $0.name != "customFonts"
    }.compactMap { document.attribute("key", of: $0)?.text }
  }

  private mutating func add(
    _ call: CodeScan.Call, values: [NameResolver.Value], triedBefore: [String]
  ) {
    if call.isCertain, !values.contains(where: \.isWhole) { unresolved.append(call.site.location) }
    if call.isCertain, call.ignoresDynamicType { fixedSizeCalls.append(call.site.location) }
    for branch in call.name.branches where call.isCertain && branch.count == 1 {
      switch branch[0] {
      case .text(_, let location): wholeArguments.insert(location)
      case .reference(let reference): argumentCounts[reference.path.last ?? "", default: 0] += 1
      case .unknown: break
      }
    }
    for value in values where !value.text.isEmpty {
      let use = NameUse(
        name: value.text, parts: value.parts, site: value.site ?? call.site,
        certainty: !call.isCertain ? .labelled : value.isCertain ? .certain : .offered,
        isCombination: value.choiceCount > 1, weight: call.weight,
        isAlternative: value.isAlternative,
        triedBefore: triedBefore)
      if value.isWhole { uses.append(use) } else { prefixes.append(use) }
    }
  }

  /// Where every file that some code registers can be worked out, it registers no others.
  private mutating func addFiles(
    registeredBy scan: CodeScan, at path: String, resolver: inout NameResolver
  ) {
    var isKnown = !scan.resources.isEmpty && !scan.registration.listsFiles
    for (name, suffix, site) in scan.resources {
      let values = resolver.values(of: name)
      if !values.allSatisfy(\.isWhole) { isKnown = false }
      for value in values where value.isWhole {
        let file = FilePath.name(of: value.text) + (suffix.map { "." + $0 } ?? "")
        registrations[path]?.registeredFiles.insert(file)
        guard value.isCertain, ProjectFonts.extensions.contains(FilePath.fileExtension(of: file))
        else { continue }
        registeredFiles.append(
          NameUse(name: file, parts: value.parts, site: value.site ?? site, certainty: .certain))
      }
    }
    if isKnown { registrations[path]?.isOpenEnded = false }
  }

  /// A literal that is known to reach a call has been taken for what it is there.
  private mutating func add(_ literals: [CodeScan.Literal], besides assetNames: Set<String>) {
    let taken = Set((uses + prefixes + registeredFiles).flatMap { $0.parts.map(\.location) })
    for literal in literals where !taken.contains(literal.site.location) {
      if literal.context == .other || assetNames.contains(literal.text) {
        mentions.insert(literal.text)
      } else {
        uses.append(
          NameUse(literal.text, at: literal.site, literal.context == .font ? .labelled : .resembled)
        )
        uses[uses.count - 1].triedBefore = literal.previous.map { [$0] } ?? []
      }
    }
  }
}
