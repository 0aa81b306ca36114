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
