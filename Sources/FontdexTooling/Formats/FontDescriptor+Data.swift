import Fontdex
import Foundation

extension FontDescriptor {
  /// Reads the font's whole file, or writes a face of a collection out as a single font.
  func fileOfItsOwn() throws -> Data {
    switch container.format.extraction {
    case .wholeFile: Data(try TextFile.bytes(at: path, limit: 128 << 20))
    case .copied, .assembled: try open().standaloneData()
    }
  }
}
