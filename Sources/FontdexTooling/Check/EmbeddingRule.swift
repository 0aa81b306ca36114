import Fontdex

/// Finds bundled fonts whose licence restricts embedding.
struct EmbeddingRule {
  let fonts: ProjectFonts

  /// Gives one finding for a face, however many named instances it has.
  func findings() -> [Finding] {
    fonts.bundled.filter { $0.embedding == .restricted && $0.instanceIndex == nil }.map { font in
      Finding(
        .restrictedEmbedding, at: SourceLocation(file: font.path),
        "the licence of '\(font.postScriptName)' restricts embedding; make sure that yours covers apps"
      )
    }
  }
}
