/// One key of a descriptor. `Codable`, tables, CSV, templates and `inspect` all read these.
package struct FontField: Sendable {
  struct Key: CodingKey {
    let stringValue: String
    var intValue: Int? { nil }

    init(stringValue: String) { self.stringValue = stringValue }
    init?(intValue: Int) { nil }
  }

  /// A field's place in a decoder. The property that is assigned settles the type.
  struct Source {
    let values: KeyedDecodingContainer<Key>
    let key: Key

    func required<Value: Decodable>() throws -> Value { try values.decode(Value.self, forKey: key) }

    func optional<Value: Decodable>() throws -> Value? {
      try values.decodeIfPresent(Value.self, forKey: key)
    }
  }

  /// The JSON key, which is also the column's name.
  package let name: String
  /// The column's heading in a table of fonts; `nil` if tables leave it out.
  package let heading: String?
  /// The label of its line in `inspect`; `nil` if it has no line of its own.
  package let label: String?
  package let value: @Sendable (FontDescriptor) -> FieldValue
  let decode: @Sendable (inout FontDescriptor, Source) throws -> Void

  var key: Key { Key(stringValue: name) }

  init(
    _ name: String, heading: String? = nil, label: String? = nil,
    value: @escaping @Sendable (FontDescriptor) -> FieldValue,
    decode: @escaping @Sendable (inout FontDescriptor, Source) throws -> Void
  ) {
    self.name = name
    self.heading = heading
    self.label = label
    self.value = value
    self.decode = decode
  }
}
