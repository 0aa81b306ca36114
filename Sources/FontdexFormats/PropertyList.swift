import FontdexModel
import FontdexSupport
import Foundation

/// A property list or `.strings` file whose top level is a dictionary.
package struct PropertyList {
  package static let sizeLimit: Int = 16 << 20

  package let data: Data
  package let values: [String: Any]
  package let format: PropertyListSerialization.PropertyListFormat

  package init(path: String) throws {
    try self.init(Data(try TextFile.bytes(at: path, limit: Self.sizeLimit)), path: path)
  }

  package init(_ data: Data, path: String) throws {
    guard PlistNesting.isShallow([UInt8](data)) else {
      throw FontdexError(
        .overLimit, path: path,
        "over the limit: it nests more than \(PlistNesting.limit) deep, or repeats itself")
    }
    var format = PropertyListSerialization.PropertyListFormat.openStep
    // An empty `.strings` file is a valid one.
    let parsed =
      data.isEmpty
      ? [String: Any]() : try? PropertyListSerialization.propertyList(from: data, format: &format)
    guard let values = parsed as? [String: Any] else {
      let cause = parsed == nil ? "" : ": its top level isn't a dictionary"
      throw FontdexError(.invalidArgument, path: path, "not a valid property list\(cause)")
    }
    self.data = data
    self.values = values
    self.format = format
  }

  /// The file after an edit of its text. The edit sees a list in UTF-16 as UTF-8.
  package func editingText(_ edit: ([UInt8]) -> [UInt8]?) -> Data? {
    MarkedText([UInt8](data)).flatMap { edit($0.utf8).flatMap($0.storing) }
  }

  /// Writes a property list. It uses `PropertyListEncoder`, because `PropertyListSerialization`
  /// can't write in a static executable on Linux.
  package static func data(
    of values: [String: Any], format: PropertyListSerialization.PropertyListFormat = .xml
  ) throws -> Data {
    let encoder = PropertyListEncoder()
    encoder.outputFormat = format
    return try encoder.encode(Value(value: values))
  }

  /// Makes any value of a parsed property list encodable.
  private struct Value: Encodable {
    let value: Any

    func encode(to encoder: any Encoder) throws {
      var container = encoder.singleValueContainer()
      switch value {
      case let dictionary as [String: Any]: try container.encode(dictionary.mapValues(Value.init))
      case let array as [Any]: try container.encode(array.map(Value.init))
      case let text as String: try container.encode(text)
      case let data as Data: try container.encode(data)
      case let date as Date: try container.encode(date)
      case let number as NSNumber:
        // A cast would take 1 for true, and 2.0 for an integer.
        switch Unicode.Scalar(UInt8(truncatingIfNeeded: number.objCType.pointee)) {
        case "c", "B": try container.encode(number.boolValue)
        case "d", "f": try container.encode(number.doubleValue)
        case "Q": try container.encode(number.uint64Value)
        default: try container.encode(number.int64Value)
        }
      default:
        throw FontdexError(
          .invalidArgument, "the property list holds a value that can't be written back")
      }
    }
  }
}
