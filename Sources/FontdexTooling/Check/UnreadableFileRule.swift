import Fontdex

/// Reports the files that weren't checked because they couldn't be read.
struct UnreadableFileRule {
  let project: Project
  /// The paths that are listed in `UIAppFonts` or registered in code.
  let loaded: Set<String>

  func findings() -> [Finding] {
    // An unreadable font that is listed already has a finding from `FontListRule`.
    let fonts = project.fonts.unreadable.filter { !loaded.contains($0.path) }
    return (project.sources.unreadable + fonts).map(Finding.init(unreadable:))
  }
}
