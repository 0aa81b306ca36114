import FontdexIndex
import Foundation

/// What a generator returns: a file's contents, and what the user should be told about them.
package struct GeneratedFile {
  package let data: Data
  /// The fonts that the file was made from, without those that the generator left out.
  package let fonts: [FontDescriptor]
  /// Remarks for the user, such as why a font was left out.
  package let notes: [Remark]
  /// What the user may not have meant, such as an entry that was removed.
  package let warnings: [Remark]

  /// Whether any font was left. A file with none isn't worth writing.
  package var hasFonts: Bool { !fonts.isEmpty }

  init(_ data: Data, from selection: FontSelection) {
    self.data = data
    fonts = selection.fonts
    notes = selection.notes
    warnings = selection.warnings
  }
}
