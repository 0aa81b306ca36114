/// What an Apple app's folder holds about fonts, as plain data. Every path in it is absolute.
package struct Project {
  let folder: String
  let sources: ProjectSources
  let fonts: ProjectFonts

  /// Reads the sources and the font files under a folder, whose path must be absolute.
  package init(folder: String) throws {
    self.folder = folder
    sources = try ProjectSources(folder: folder)
    fonts = try ProjectFonts(among: sources.paths, listed: sources.listed)
  }
}
