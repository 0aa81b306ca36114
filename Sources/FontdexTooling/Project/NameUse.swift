/// A font's or file's name, where it stands in a source file.
struct NameUse: Hashable {
  let name: String
  let location: SourceLocation
  /// Whether the name is surely a font's. It is false where the call may be about something else.
  var isCertain: Bool = true
}
