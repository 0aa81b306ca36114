public struct CharacterSet: ExpressibleByArrayLiteral, Sendable {
  public static var whitespaces: CharacterSet { fatalError() }
  public static var whitespacesAndNewlines: CharacterSet { fatalError() }
  public static var urlPathAllowed: CharacterSet { fatalError() }
  public init(charactersIn string: String) {}
  public init(arrayLiteral elements: Unicode.Scalar...) {}
  public func subtracting(_ other: CharacterSet) -> CharacterSet { fatalError() }
}

open class NSString: NSObject {
  public struct CompareOptions: OptionSet, Sendable {
    public let rawValue: UInt
    public init(rawValue: UInt) { self.rawValue = rawValue }
    public static var caseInsensitive: CompareOptions { fatalError() }
    public static var regularExpression: CompareOptions { fatalError() }
    public static var literal: CompareOptions { fatalError() }
    public static var backwards: CompareOptions { fatalError() }
    public static var diacriticInsensitive: CompareOptions { fatalError() }
    public static var widthInsensitive: CompareOptions { fatalError() }
  }

  public convenience init?(data: Data, encoding: UInt) { fatalError() }
}

// The compiler needs this conformance to accept `as String`.
extension String: _ObjectiveCBridgeable {
  public func _bridgeToObjectiveC() -> NSString { fatalError() }

  public static func _forceBridgeFromObjectiveC(_ source: NSString, result: inout String?) {}

  public static func _conditionallyBridgeFromObjectiveC(_ source: NSString, result: inout String?)
    -> Bool
  { fatalError() }

  public static func _unconditionallyBridgeFromObjectiveC(_ source: NSString?) -> String {
    fatalError()
  }
}

extension String {
  public typealias CompareOptions = NSString.CompareOptions

  public struct Encoding: RawRepresentable, Hashable, Sendable {
    public var rawValue: UInt
    public init(rawValue: UInt) { self.rawValue = rawValue }
    public static var utf8: Encoding { fatalError() }
    public static var utf16: Encoding { fatalError() }
    public static var utf16BigEndian: Encoding { fatalError() }
    public static var utf32BigEndian: Encoding { fatalError() }
    public static var utf32LittleEndian: Encoding { fatalError() }
    public static var utf16LittleEndian: Encoding { fatalError() }
    public static var isoLatin1: Encoding { fatalError() }
    public static var macOSRoman: Encoding { fatalError() }
  }

  public init?(data: Data, encoding: Encoding) { fatalError() }
  public init?<S: Sequence>(bytes: S, encoding: Encoding) where S.Element == UInt8 { fatalError() }
  public init(contentsOfFile path: String, usedEncoding: inout Encoding) throws { fatalError() }
  public init(format: String, _ arguments: any CVarArg...) { fatalError() }
}

extension StringProtocol {
  public var removingPercentEncoding: String? { fatalError() }
  public var precomposedStringWithCanonicalMapping: String { fatalError() }
  public var decomposedStringWithCanonicalMapping: String { fatalError() }
  public var decomposedStringWithCompatibilityMapping: String { fatalError() }

  public func addingPercentEncoding(withAllowedCharacters allowedCharacters: CharacterSet)
    -> String?
  { fatalError() }

  public func components<T: StringProtocol>(separatedBy separator: T) -> [String] { fatalError() }

  public func components(separatedBy separator: CharacterSet) -> [String] { fatalError() }

  public func data(using encoding: String.Encoding, allowLossyConversion: Bool = false) -> Data? {
    fatalError()
  }

  public func contains<T: StringProtocol>(_ other: T) -> Bool { fatalError() }

  public func folding(options: String.CompareOptions = [], locale: Locale?) -> String {
    fatalError()
  }

  public func range<T: StringProtocol>(
    of aString: T, options mask: String.CompareOptions = [], range searchRange: Range<Index>? = nil,
    locale: Locale? = nil
  ) -> Range<Index>? { fatalError() }

  public func replacingOccurrences<Target: StringProtocol, Replacement: StringProtocol>(
    of target: Target, with replacement: Replacement, options: String.CompareOptions = [],
    range searchRange: Range<Index>? = nil
  ) -> String { fatalError() }

  public var capitalized: String { fatalError() }
  public func trimmingCharacters(in set: CharacterSet) -> String { fatalError() }
}
