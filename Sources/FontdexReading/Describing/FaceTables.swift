import FontdexOpenType

/// The small tables of one face, parsed. Any of them may be absent.
package final class FaceTables {
  let face: Face
  let head: HeadTable?
  let hhea: HheaTable?
  let maxp: MaxpTable?
  let os2: OS2Table?
  let names: FaceNames
  let post: PostTable?
  let fvar: FvarTable?
  let hasColorTables: Bool

  /// Reads in the order in which files usually hold them, so that one read serves several.
  init(_ face: Face, budget: inout WorkBudget) throws(ParseError) {
    self.face = face
    hasColorTables = face.has(.colr) || face.has(.cbdt) || face.has(.sbix) || face.has(.svg)
    head = try face.parse(face.has(.head) ? .head : .bhed, budget: &budget)
    hhea = try unlessDamaged { () throws(ParseError) in try face.parse(.hhea, budget: &budget) }
    maxp = try face.parse(.maxp, budget: &budget)
    os2 = try face.parse(.os2, budget: &budget)
    names = FaceNames(table: try face.parse(.name, budget: &budget) ?? NameTable())
    post = try face.parse(.post, budget: &budget)
    fvar = try face.parse(.fvar, budget: &budget)
  }
}

/// Damage in what only a measure reads loses that measure, never the font. A read that the system
/// refuses still fails, so that it is tried again.
@inline(__always)
func unlessDamaged<Value>(_ measure: () throws(ParseError) -> Value?) throws(ParseError) -> Value? {
  do {
    return try measure()
  } catch {
    if case .unreadable = error { throw error }
    return nil
  }
}

extension Face {
  /// Parses a table. One that is absent or damaged gives `nil`, so it loses only itself.
  @inline(__always)
  func parse<Table: OpenTypeTable>(_ tag: Tag, budget: inout WorkBudget) throws(ParseError)
    -> Table?
  {
    guard let bytes = try bytes(of: tag, maximum: Table.bytesNeeded, budget: &budget) else {
      return nil
    }
    do {
      return try Table(parsing: bytes)
    } catch {
      if error.isLocal { return nil }
      throw error
    }
  }
}
