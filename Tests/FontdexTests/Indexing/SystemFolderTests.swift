import FontdexFontBuilder
import Foundation
import Testing

@Suite(.hardTimeLimit) struct SystemFolderTests {
  private let scratch: Scratch

  init() throws {
    scratch = try Scratch()
    for name in ["Near", "Far", "Later"] {
      try scratch.write("\(name) & co/a.ttf", FontBuilder(name).bytes)
    }
    try configure(
      "fonts.conf",
      "<!-- <dir>~/Later &amp; co</dir> --><dir> ~/Near &amp; co </dir><include>conf.d</include>")
  }

  private func configure(_ file: String, _ content: String) throws {
    try scratch.write(
      "etc/\(file)", text: "<?xml version=\"1.0\"?>\r\n<fontconfig>\(content)</fontconfig>")
  }

  /// Runs the commands, and gives the families of this folder that the default index then has.
  private func families(after commands: String = "") throws -> [String] {
    try scratch.shell(
      """
      export FONTCONFIG_PATH="$HOME/etc" FONTDEX_INDEX="$HOME/state/index.json"
      unset FONTCONFIG_FILE XDG_CONFIG_HOME
      \(commands)
      "$FONTDEX" families --path "$HOME" --format '{family}'
      """
    ).lines
  }

  @Test func followsFontconfigsFoldersAsTheyComeAndGo() throws {
    #expect(try families() == ["Near"])
    try configure(
      "conf.d/10-far.conf",
      #"<dir prefix="relative">../../Far &amp; co</dir><dir>~/New</dir><include>fonts.conf</include>"#
    )
    #expect(try families() == ["Far", "Near"])
    #expect(try families(after: "mv Later* New") == ["Far", "Later", "Near"])
    try scratch.remove("etc/conf.d/10-far.conf")
    #expect(try families() == ["Near"])
  }

  @Test func addedAndForgottenFoldersStayAsTheUserLeftThem() throws {
    #expect(try families() == ["Near"])
    #expect(
      try families(after: #""$FONTDEX" index Far* --forget Near* >&2; "$FONTDEX" index >&2"#) == [
        "Far"
      ])
  }

  @Test func indexBegunFromAFolderKeepsJustThat() throws {
    #expect(try families(after: #""$FONTDEX" index Far* >&2; "$FONTDEX" index >&2"#) == ["Far"])
  }

  @Test func rejectedFilesAreHiddenUntilTheRuleGoes() throws {
    try scratch.write("Near & co/b.ttf", FontBuilder("Kept").bytes)
    try configure(
      "conf.d/10-a.conf",
      "<selectfont><rejectfont><glob>*/Near*/?.ttf</glob></rejectfont><acceptfont><glob>~/*/b.ttf</glob></acceptfont></selectfont>"
    )
    #expect(try families() == ["Kept"])
    try scratch.remove("etc/conf.d/10-a.conf")
    #expect(try families() == ["Kept", "Near"])
  }

  @Test func prefixesNameTheDataFoldersAndTheIncludingFile() throws {
    try configure("conf.d/10-a.conf", #"<include prefix="relative">more/b.conf</include>"#)
    try configure("conf.d/more/b.conf", #"<dir prefix="xdg">Far &amp; co</dir>"#)
    #expect(try families(after: #"export XDG_DATA_DIRS="/nowhere:$HOME""#) == ["Far", "Near"])
  }

  @Test func indexBegunFromAFolderCanFollowTheSystemToo() throws {
    #expect(try families(after: #""$FONTDEX" index "Far & co" >/dev/null"#) == ["Far"])
    #expect(try families(after: #""$FONTDEX" index --system >/dev/null"#) == ["Far", "Near"])
    try configure("conf.d/10-later.conf", "<dir>~/Later &amp; co</dir>")
    #expect(try families() == ["Far", "Later", "Near"])
  }
}
