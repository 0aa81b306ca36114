/// A place in a file. Lines and columns count from 1.
struct SourceLocation: Hashable {
  let file: String
  var line: Int = 1
  var column: Int = 1
}
