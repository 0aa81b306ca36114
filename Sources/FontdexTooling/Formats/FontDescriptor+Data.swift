import Fontdex
import Foundation

extension FontDescriptor {
  /// Reads the font's whole file, or writes a face of a collection out as a single font.
  package func fileOfItsOwn() throws -> Data {
    let face = try open()
    return container.format.extraction == .wholeFile
      ? Data(try FontSourceFile(path: path).allBytes()) : try face.standaloneData()
  }
}
