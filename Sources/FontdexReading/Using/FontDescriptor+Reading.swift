import FontdexModel
import Foundation

extension FontDescriptor {
  /// Every face and named instance in a file.
  public static func all(in url: URL) throws -> [FontDescriptor] {
    try FontFile(contentsOf: url).fonts
  }

  /// Every face and named instance in a font file's bytes.
  ///
  /// - Parameters:
  ///   - data: The whole file.
  ///   - name: Stands for the path, and names a font that has no name of its own.
  /// - Returns: The descriptors, in the file's order.
  /// - Throws: `FontdexError` if the bytes are not a readable font.
  public static func all(in data: Data, name: String = "Untitled") throws -> [FontDescriptor] {
    try FontFile(data: data, name: name).fonts
  }
}
