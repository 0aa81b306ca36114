import FontdexOpenType

/// The small tables of one face, parsed. Any of them may be absent.
struct FaceTables {
  let face: Face
  let head: HeadTable?
  let maxp: MaxpTable?
  let os2: OS2Table?
  let names: FaceNames
  let post: PostTable?
  let fvar: FvarTable?

  /// Reads in the order in which files usually hold them, so that one read serves several.
  init(_ face: Face, budget: inout WorkBudget) throws(ParseError) {
    self.face = face
    head = try face.parse(face.has(.head) ? .head : .bhed, budget: &budget)
    maxp = try face.parse(.maxp, budget: &budget)
    os2 = try face.parse(.os2, budget: &budget)
    names = FaceNames(table: try face.parse(.name, budget: &budget))
    post = try face.parse(.post, budget: &budget)
    fvar = try face.parse(.fvar, budget: &budget)
  }
}
