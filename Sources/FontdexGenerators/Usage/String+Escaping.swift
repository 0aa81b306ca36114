import FontdexSupport

extension String {
  /// The text as a Swift string literal, with its quotes.
  var swiftLiteral: String {
    "\""
      + escaping { $0 == "\"" || $0 == "\\" ? "\\\($0)" : $0.isControlling ? $0.swiftEscape : nil }
      + "\""
  }

  /// The text as a CSS string, with its quotes. It is safe inside an HTML `style` element too.
  var cssString: String {
    let escaped = escaping { scalar in
      if scalar == "\"" || scalar == "\\" { return "\\\(scalar)" }
      return scalar.isControlling || scalar == "<" ? "\\\(String(scalar.value, radix: 16)) " : nil
    }
    return "\"\(escaped)\""
  }
}
