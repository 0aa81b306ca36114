/// One key of a descriptor. Results can be sorted and grouped by it.
///
/// `Codable` and the command's columns are made from the same fields.
public struct FontField: Hashable, Sendable, CaseIterable {
  package struct Key: CodingKey {
    package let stringValue: String
    package var intValue: Int? { nil }

    package init(stringValue: String) { self.stringValue = stringValue }
    package init?(intValue: Int) { nil }
  }

  /// A field's place in a decoder. The property that is assigned settles the type.
  package struct Source {
    package let values: KeyedDecodingContainer<Key>
    package let key: Key

    func required<Value: Decodable>() throws -> Value { try values.decode(Value.self, forKey: key) }

    func optional<Value: Decodable>() throws -> Value? {
      try values.decodeIfPresent(Value.self, forKey: key)
    }
  }

  /// The JSON key, which is also the column's name.
  public let name: String
  /// The column's heading in a table of fonts; `nil` if tables leave it out.
  package let heading: String?
  /// The label of its line in `inspect`; `nil` if it has no line of its own.
  package let label: String?
  /// `nil` if a search must decode a record to learn the value.
  package let facet: Facet?
  /// Whether it stands in the first part of a record, which can be read without the rest.
  package let isInHeadline: Bool
  /// The first format of the index that has it. In an older record its absence means that it is unknown.
  package let sinceFormat: Int
  package let value: @Sendable (FontDescriptor) -> FieldValue
  package let decode: @Sendable (inout FontDescriptor, Source) throws -> Void

  /// The field with this JSON key, such as `"weight"`.
  public init?(name: String) {
    guard let field = Self.allCases.first(where: { $0.name == name }) else { return nil }
    self = field
  }

  /// Fields are the same if their names are.
  public static func == (left: FontField, right: FontField) -> Bool { left.name == right.name }

  /// Hashes the name.
  public func hash(into hasher: inout Hasher) { hasher.combine(name) }

  package var key: Key { Key(stringValue: name) }

  init(
    _ name: String, heading: String? = nil, label: String? = nil, facet: Facet? = nil,
    isInHeadline: Bool = false, sinceFormat: Int = 1,
    value: @escaping @Sendable (FontDescriptor) -> FieldValue,
    decode: @escaping @Sendable (inout FontDescriptor, Source) throws -> Void
  ) {
    self.name = name
    self.heading = heading
    self.label = label
    self.facet = facet
    self.isInHeadline = isInHeadline
    self.sinceFormat = sinceFormat
    self.value = value
    self.decode = decode
  }
}

extension FontDescriptor: Codable {
  /// Reads the keys that `fontdex query --json` and the index file use.
  public init(from decoder: any Decoder) throws {
    self.init()
    let values = try decoder.container(keyedBy: FontField.Key.self)
    for field in FontField.allCases {
      try field.decode(&self, FontField.Source(values: values, key: field.key))
    }
  }

  /// Leaves out what is absent, empty or false.
  public func encode(to encoder: any Encoder) throws {
    var values = encoder.container(keyedBy: FontField.Key.self)
    for field in FontField.allCases {
      let value = field.value(self)
      if !value.isOmitted { try values.encode(value, forKey: field.key) }
    }
  }
}
