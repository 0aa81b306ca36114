import Fontdex
import FontdexSupport

extension Command {
  static var scale: Command {
    let styles = { DynamicType.TextStyle.allCases.map(\.rawValue) }
    let categories = { DynamicType.SizeCategory.allCases.map(\.rawValue) }
    return Command(
      name: "scale", summary: "Show the Dynamic Type sizes of a custom font",
      operands: Operands(usage: "SIZE", count: 1...1),
      details: "Styles and categories take SwiftUI's or UIKit's spelling.",
      options: [
        Option(
          .relativeTo, "STYLE", "The text style to scale with; body by default",
          completion: .choices(styles)),
        Option(
          .category, "NAME", "Only this size category, such as large or AX3",
          completion: .choices(categories)),
        Option(flag: .fixed, "Don't scale, like Font.custom(_:fixedSize:)"),
      ] + Option.outputForms,
      examples: ["scale 17", "scale 28 --relative-to title --category accessibility5 --json"]
    ) { arguments in
      try arguments.checkExclusive(.fixed, .relativeTo)
      let listing = try Listing<ScaledSize>(
        arguments,
        columns: [
          Column("category", title: "CATEGORY") { $0.category },
          Column("size", title: "SIZE") { $0.size.plainText },
        ])
      let text = arguments.operands[0]
      guard let size = Double(text.hasSuffix("pt") ? text.dropLast(2) : text[...]), size > 0,
        size <= 10000
      else {
        throw UsageError(
          "a size is a number of points above 0 and up to 10000, such as 17 or 13.5, not '\(text)'")
      }
      func value<Value: RawRepresentable<String>>(
        of option: OptionName, _ what: String, _ choices: [String]
      ) throws -> Value? {
        guard let name = arguments[option] else { return nil }
        // As in code, with a dot before it.
        guard let value = Value(rawValue: String(name.drop { $0 == "." })) else {
          throw UsageError(unknown: what, name, choices: choices)
        }
        return value
      }
      let style: DynamicType.TextStyle =
        try value(of: .relativeTo, "text style", styles()) ?? .body
      let only: DynamicType.SizeCategory? = try value(
        of: .category, "size category", categories())
      try listing.print(
        (only.map { [$0] } ?? DynamicType.SizeCategory.allCases).map { category in
          let scaled = DynamicType.fontSize(size, relativeTo: style, in: category)
          return ScaledSize(
            category: category.rawValue, size: arguments.has(.fixed) ? size : scaled)
        })
      return .done
    }
  }
}

private struct ScaledSize: Encodable {
  let category: String
  let size: Double
}
