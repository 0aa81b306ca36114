/// A font file's wrapping, known by its first bytes, and the faces in it.
package struct Container {
  package enum Kind { case sfnt, collection }

  package let kind: Kind
  package let faceCount: Int
  private let openFace: (Int) throws(ParseError) -> Face

  init(kind: Kind, faceCount: Int, openFace: @escaping (Int) throws(ParseError) -> Face)
    throws(ParseError)
  {
    guard faceCount > 0 else { throw .damaged("it holds no faces") }
    try Limit.check(faceCount, atMost: Limit.faces, "faces")
    self.kind = kind
    self.faceCount = faceCount
    self.openFace = openFace
  }

  package init(reading source: any ByteSource) throws(ParseError) {
    guard source.count >= 4 else { throw .notAFont }
    switch try source.part(at: 0, count: 4).tag(at: 0) {
    case .trueTypeSignature, .appleSignature, .cffSignature: self = try .sfnt(source)
    case .collectionSignature: self = try .collection(source)
    default: throw .notAFont
    }
  }

  package func face(at index: Int) throws(ParseError) -> Face {
    guard (0..<faceCount).contains(index) else { throw .damaged("it has no face \(index)") }
    return try openFace(index)
  }
}
