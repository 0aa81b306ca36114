import FontdexFormats
import FontdexSupport

/// Works out the strings that an expression may give, by following its names through the project.
struct NameResolver {
  struct Value {
    /// The literals that it is made of. A part that can't be known ends them.
    var parts: [(text: String, location: SourceLocation)] = []
    var isWhole: Bool = true
    /// Whether code hands it on to this very use. An enum may list cases that nothing asks for.
    var isCertain: Bool = true
    /// Whether it is one of several that the code chooses among as it runs.
    var isAlternative: Bool = false
    /// The call of a wrapper that it was given to.
    var site: UseSite?
    /// How many of its parts were one of several.
    var choiceCount: Int = 0

    var text: String { parts.map(\.text).joined() }

    static var unknown: Value { Value(isWhole: false) }
  }

  private typealias Reference = NameExpression.Reference
  private typealias Binding = Bindings.Binding

  private static var valueLimit: Int { 256 }
  private static var depthLimit: Int { 5 }
  /// A name that more files than this declare is too common to follow.
  private static var fileLimit: Int { 24 }

  private let paths: [String]
  /// The hash of each type and notable name, with a file that declares it, in order.
  private let declarations: [(key: UInt32, file: Int32)]
  private var loaded: [String: Bindings] = [:]
  private var known: [Reference: [Value]] = [:]
  private var wrapperCalls: WrapperCalls = WrapperCalls()
  private var stepCount: Int = 0

  init(paths: [String], declarations: [(key: UInt32, file: Int32)]) {
    self.paths = paths
    self.declarations = declarations.ordered { $0 < $1 }
  }

  static func key(of name: UnsafeBufferPointer<UInt8>) -> UInt32 {
    UInt32(ContentHash.of(name) >> 32)
  }

  mutating func values(of expression: NameExpression) -> [Value] {
    stepCount = 0
    known = [:]
    return values(of: expression, depth: 0)
  }

  private mutating func values(of expression: NameExpression, depth: Int) -> [Value] {
    var all: [Value] = []
    for (position, branch) in expression.branches.enumerated() {
      let isSwitchedOff = expression.flags[position].map { isOffByDefault($0) } == true
      var values = [branch.isEmpty || isSwitchedOff ? Value.unknown : Value()]
      for piece in branch where values.contains(where: \.isWhole) {
        let endings = self.values(of: piece, depth: depth)
        values = values.flatMap { value in
          guard value.isWhole else { return [value] }
          return endings.map { ending in
            Value(
              parts: value.parts + ending.parts, isWhole: ending.isWhole,
              isCertain: value.isCertain && ending.isCertain
                && (value.choiceCount == 0 || endings.count == 1),
              isAlternative: value.isAlternative || ending.isAlternative,
              site: value.site ?? ending.site,
              choiceCount: value.choiceCount + (endings.count > 1 ? 1 : 0))
          }
        }
        if values.count > Self.valueLimit || values.contains(where: { $0.parts.count > 16 }) {
          return [.unknown]
        }
      }
      all += values
    }
    return all
  }

  /// A branch behind a flag that is off isn't checked, since its fonts may be supplied with the flag.
  private mutating func isOffByDefault(_ flag: Reference) -> Bool {
    let pieces = bindings(for: flag.path, isOwn: false, from: flag).flatMap(\.values).flatMap {
      $0.branches.joined()
    }
    guard pieces.count == 1, case .reference(let value) = pieces[0] else { return false }
    return value.path == ["false"]
  }

  private mutating func values(of piece: NameExpression.Piece, depth: Int) -> [Value] {
    switch piece {
    case .text(let text, let location): return [Value(parts: [(text, location)])]
    case .unknown: return [.unknown]
    case .reference(let reference):
      if let values = known[reference] { return values }
      stepCount += 1
      guard depth < Self.depthLimit, stepCount < 500 else { return [.unknown] }
      let values = resolve(reference, depth: depth + 1).nonEmpty ?? [.unknown]
      known[reference] = values
      return values
    }
  }

  private mutating func resolve(_ reference: Reference, depth: Int) -> [Value] {
    var path = reference.path
    let changes: [String: (String) -> String] = [
      "capitalized": { $0.prefix(1).uppercased() + $0.dropFirst().lowercased() },
      "uppercased": { $0.uppercased() },
      "lowercased": { $0.lowercased() },
    ]
    let change = path.last.flatMap { changes[$0] }
    if change != nil { path.removeLast() }
    let isRaw = path.last == "rawValue"
    if isRaw { path.removeLast() }
    let isOwn = path.first == "self" || path.first == "Self"
    if isOwn { path.removeFirst() }

    var found: [Value] = []
    if path.isEmpty {
      found = isRaw ? rawValues(of: reference.type, from: reference) : []
    } else {
      let bindings = bindings(for: path, isOwn: isOwn, from: reference)
      for binding in bindings {
        if let parameter = binding.parameter {
          found += arguments(
            for: parameter, ofType: isRaw ? binding.typeName : nil, from: reference, depth: depth)
        }
        if isRaw, binding.kind != .enumCase, let type = binding.typeName {
          found += rawValues(of: type, from: reference)
          continue
        }
        // A switch that is given one case has only that one's result.
        let given = reference.caseName ?? path.dropLast().last ?? ""
        for expression in binding.values.filter({ $0.caseNames.contains(given) }).nonEmpty
          ?? binding.values where isRaw || binding.kind != .enumCase
        {
          found += values(of: expression, depth: depth).map { value in
            var value = value
            value.isCertain = value.isCertain && bindings.count == 1 && binding.kind != .guessed
            value.isAlternative = value.isAlternative || binding.kind == .varying
            return value
          }
        }
        // A wrapper may have callers that can't be seen.
        if binding.parameter != nil { found.append(.unknown) }
      }
    }
    guard found.count <= Self.valueLimit else { return [] }
    guard let change else { return found }
    return found.map { value in
      Value(
        parts: value.parts.map { (change($0.text), $0.location) }, isWhole: value.isWhole,
        isCertain: false)
    }
  }

  /// What the callers of a wrapper pass to it. With a type, the raw values of the cases that they pass.
  private mutating func arguments(
    for parameter: WrapperParameter, ofType type: String?, from reference: Reference, depth: Int
  ) -> [Value] {
    var found: [Value] = []
    for call in wrapperCalls.calls(passing: parameter, in: paths) {
      var expression = call.argument
      if let type {
        guard let name = call.caseName,
          let known = members(name, of: type, from: reference).first(where: { $0.kind == .enumCase }
          )
        else { continue }
        expression = known.values[0]
      }
      for var value in values(of: expression, depth: depth) where !value.parts.isEmpty {
        value.isCertain = value.isCertain && call.isCertain
        value.site = value.site ?? call.site
        found.append(value)
      }
    }
    // A wrapper is called with the same few names again and again.
    return found.count < 100 ? found : Array(found.distinct(by: \.text).prefix(100))
  }

  private mutating func rawValues(of type: String, from reference: Reference) -> [Value] {
    for file in files(declaring: type, from: reference) {
      guard let cases = bindings(in: file).cases[type] else { continue }
      return cases.flatMap { values(of: $0, depth: 0) }.map {
        Value(parts: $0.parts, isCertain: false)
      }
    }
    return []
  }

  private mutating func bindings(for path: [String], isOwn: Bool, from reference: Reference)
    -> [Binding]
  {
    let name = path[path.count - 1]
    guard path.count > 1 else {
      let local = bindings(in: reference.file).byName[name]?.last {
        $0.localTo == reference.memberOffset && $0.offset < reference.offset
          && $0.values.allSatisfy { !$0.contains(reference) }
      }
      if let local, !isOwn { return [local] }
      return members(name, of: reference.type, from: reference).nonEmpty
        ?? members(name, of: "", from: reference)
    }
    let before = path[path.count - 2]
    let owner =
      before.first?.isUppercase == true
      ? before
      : bindings(for: Array(path.dropLast()), isOwn: isOwn, from: reference).first.flatMap {
        $0.kind == .enumCase ? $0.owner : $0.typeName
      }
    if let found = owner.flatMap({ members(name, of: $0, from: reference).nonEmpty }) {
      return found
    }
    // Without a type, only a name such as `fontName` is specific enough to follow.
    guard owner == nil, name.lowercased().contains("font") else { return [] }
    return files(declaring: name, from: reference).flatMap { file in
      (bindings(in: file).byName[name] ?? []).filter { $0.localTo == nil }
        .map {
          Binding(
            kind: .guessed, owner: $0.owner, localTo: nil, offset: $0.offset, values: $0.values)
        }
    }
  }

  /// A type of the reference's own file hides others with the same name.
  private mutating func members(_ name: String, of owner: String, from reference: Reference)
    -> [Binding]
  {
    var found: [Binding] = []
    for file in files(declaring: owner.nonEmpty ?? name, from: reference) {
      found += (bindings(in: file).byName[name] ?? []).filter {
        $0.owner == owner && $0.localTo == nil
      }
      if file == reference.file, !found.isEmpty { break }
    }
    return found
  }

  private func files(declaring name: String, from reference: Reference) -> [String] {
    let key = name.withBytes(Self.key(of:))
    let first = partitionPoint(declarations.count) { declarations[$0].key >= key }
    let others = declarations[first...].prefix(Self.fileLimit + 1).prefix { $0.key == key }.map {
      paths[Int($0.file)]
    }
    return [reference.file]
      + (others.count > Self.fileLimit ? [] : others.filter { $0 != reference.file })
  }

  private mutating func bindings(in path: String) -> Bindings {
    if let bindings = loaded[path] { return bindings }
    if loaded.count >= 200 { loaded = [:] }
    let bindings = Bindings((try? TextFile(path: path)) ?? TextFile(path: path, bytes: []))
    loaded[path] = bindings
    return bindings
  }
}

extension NameExpression {
  /// In `let name = name`, the second is another.
  fileprivate func contains(_ reference: Reference) -> Bool {
    branches.joined().contains { if case .reference(reference) = $0 { true } else { false } }
  }
}
