/// A font file's wrapping, known by its first bytes, and the faces in it.
package struct Container {
  package enum Kind {
    case sfnt, collection, woff, woff2, dfont

    /// The kind of font file that begins with these four bytes.
    package init?(signature: Tag) {
      switch signature {
      case .trueTypeSignature, .appleSignature, .cffSignature: self = .sfnt
      case .collectionSignature: self = .collection
      case .woffSignature: self = .woff
      case .woff2Signature: self = .woff2
      case .resourceForkSignature: self = .dfont
      default: return nil
      }
    }
  }

  package let kind: Kind
  package let faceCount: Int
  /// The size of a web font's tables once they are decompressed; otherwise 0.
  private let expandedSize: Int
  private let openFace: (Int) throws(ParseError) -> Face

  init(
    kind: Kind, faceCount: Int, expandedSize: Int = 0,
    openFace: @escaping (Int) throws(ParseError) -> Face
  )
    throws(ParseError)
  {
    guard faceCount > 0 else { throw .damaged("it holds no faces") }
    try Limit.check(faceCount, atMost: Limit.faces, "faces")
    self.kind = kind
    self.faceCount = faceCount
    self.expandedSize = expandedSize
    self.openFace = openFace
  }

  package init(reading source: ByteSource) throws(ParseError) {
    guard source.count >= 4 else { throw .notAFont }
    switch Kind(signature: try source.part(at: 0, count: 4).tag(at: 0)) {
    case .sfnt: self = try .sfnt(source)
    case .collection: self = try .collection(source)
    case .woff: self = try .woff(source)
    case .woff2: self = try .woff2(source)
    case .dfont: self = try .dfont(source)
    case nil: throw .notAFont
    }
  }

  package func face(at index: Int) throws(ParseError) -> Face {
    guard (0..<faceCount).contains(index) else { throw .damaged("it has no face \(index)") }
    return try openFace(index)
  }
}

extension Container {
  /// A compressed file is allowed some work for what it expands to.
  package func workBudget(fileSize: Int) -> WorkBudget {
    WorkBudget(fileSize: max(fileSize, expandedSize / 16))
  }
}
