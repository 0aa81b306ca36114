import Foundation

/// A pair of bars for each command, scaled to the slower of the two.
struct Chart {
  private static let barStart: Int = 170
  private static let barRoom: Double = 420
  private static let rowHeight: Int = 50

  let svg: String

  init(_ report: BenchmarkReport) {
    let compared = report.commands.filter { $0.fontconfig != nil }
    let rows = compared.isEmpty ? report.commands : compared
    let longest = rows.map(\.fontdex).max() ?? 1
    let marks = rows.enumerated().map { index, row in
      let top = 76 + index * Self.rowHeight
      let scale = Self.barRoom / (row.fontconfig.map { max($0, row.fontdex) } ?? longest)
      func bar(_ label: String, _ time: Double, y: Int, color: String) -> String {
        let width = max(Int(time * scale), 2)
        return """
          <rect x="\(Self.barStart)" y="\(y)" width="\(width)" height="16" rx="2" fill="\(color)"/>
          <text x="\(Self.barStart + width + 8)" y="\(y + 13)">\(label) \(String(format: time < 100 ? "%.1f" : "%.0f", time)) ms</text>
          """
      }
      return [
        #"<text x="20" y="\#(top + 22)" font-weight="600">\#(row.name)</text>"#,
        bar("fontdex", row.fontdex, y: top, color: "#c8431f"),
        row.fontconfig.map { bar("fontconfig", $0, y: top + 19, color: "#b9b4ab") } ?? "",
      ].joined(separator: "\n")
    }
    let height = 84 + rows.count * Self.rowHeight
    svg = """
      <svg xmlns="http://www.w3.org/2000/svg" width="760" height="\(height)" viewBox="0 0 760 \(height)" \
      font-family="Helvetica, Arial, sans-serif" font-size="13" fill="#24211d" role="img">
      <title>Time for a whole process</title>
      <rect width="100%" height="100%" rx="8" fill="#fbfaf7"/>
      <text x="20" y="32" font-size="17" font-weight="600">Time for a whole process; shorter is better</text>
      <text x="20" y="53" fill="#6b655c">\(report.fonts) fonts in \(report.files) files, \(report.cores) cores. \
      Medians\(compared.isEmpty ? "" : "; each pair has its own scale").</text>
      \(marks.joined(separator: "\n"))
      </svg>

      """
  }
}
