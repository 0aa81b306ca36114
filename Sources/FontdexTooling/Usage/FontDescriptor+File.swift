import Fontdex
import FontdexSupport

extension FontDescriptor {
  /// Whether only browsers load the font's file, so that no app's bundle or profile can use it.
  package var isWebFont: Bool { container.format.isWebFont }

  /// The last part of the font's path.
  var fileName: String { FilePath.name(of: path) }
}
