import Fontdex
import FontdexSupport
import Foundation

struct BenchmarkOptions {
  private static let usage: String = """
    Usage: fontdex-benchmark FOLDER [OPTIONS]
           fontdex-benchmark --generate COUNT [FOLDER] [OPTIONS]

    Measures fontdex on a folder of fonts, beside fontconfig where that is installed. It changes
    no font, and keeps its indexes in a temporary folder.

    Options:
      --generate COUNT  Make up this many font files, up to 1000000; in FOLDER if a new one is named
      --runs N          Time each command this often; 11 by default
      --fontdex FILE    The executable to measure; by default the one beside this, else on the PATH
      --no-fontconfig   Leave fontconfig out
      --json            Print JSON instead of a table
      --chart FILE      Also draw an SVG chart

    Examples:
      fontdex-benchmark /usr/share/fonts
      fontdex-benchmark --generate 100000 --runs 3 --json
    """

  private(set) var folder: String?
  private(set) var generatedCount: Int?
  private(set) var runs: Int = 11
  private(set) var fontdex: String = ""
  private(set) var usesFontconfig: Bool = true
  private(set) var printsJSON: Bool = false
  private(set) var chart: String?

  init(_ words: [String]) throws {
    var rest = words.flatMap {
      $0.hasPrefix("--") ? $0.split(separator: "=", maxSplits: 1).map(String.init) : [$0]
    }[...]
    func value(of option: String) throws -> String {
      guard let value = rest.popFirst() else { throw Self.mistake("\(option) needs a value") }
      return value
    }
    func count(of option: String) throws -> Int {
      guard let count = Int(try value(of: option)), (1...1_000_000).contains(count) else {
        throw Self.mistake("\(option) takes a whole number from 1 to 1000000")
      }
      return count
    }
    while let word = rest.popFirst() {
      switch word {
      case "--help", "-h":
        print(Self.usage)
        exit(0)
      case "--generate": generatedCount = try count(of: word)
      case "--runs": runs = try count(of: word)
      case "--fontdex": fontdex = try value(of: word)
      case "--no-fontconfig": usesFontconfig = false
      case "--json": printsJSON = true
      case "--chart": chart = try value(of: word)
      case _ where word.hasPrefix("-") || folder != nil:
        throw Self.mistake("unexpected argument '\(word)'")
      default: folder = try word.absolutePath()
      }
    }

    let exists = folder.flatMap(FileStatus.init(path:)) != nil
    if generatedCount == nil, !exists {
      throw Self.mistake("name a folder that exists, or use --generate")
    }
    if generatedCount != nil, exists {
      throw Self.mistake("--generate needs a folder that doesn't exist yet")
    }
    let sibling = Bundle.main.executablePath.map {
      FilePath.join(FilePath.parent(of: $0), "fontdex")
    }
    guard
      let found = fontdex.isEmpty
        ? sibling.flatMap(Program.find) ?? Program.find("fontdex") : Program.find(fontdex)
    else {
      throw Self.mistake("fontdex was not found; install it with Scripts/install, or use --fontdex")
    }
    fontdex = found
  }

  private static func mistake(_ message: String) -> FontdexError {
    FontdexError(.invalidArgument, "\(message). See --help.")
  }
}
