import FontdexModel
import FontdexSupport

/// A descriptor, with what the index keeps beside it.
package struct IndexRecord: FontHolder, Sendable {
  package var font: FontDescriptor = FontDescriptor()
  package var stamp: Stamp = .missing
  package var coverageKey: UInt64 = 0
  package var extraSets: [ExtraSet] = []

  package init() {}

  /// The key of the characters that are drawn in colour; `nil` unless it is a colour font.
  package var colorKey: UInt64? {
    font.traits.contains(.color) ? extraSets.first { $0.role == .color }?.key ?? coverageKey : nil
  }

  /// The same where U+FE0F follows.
  package var emojiColorKey: UInt64? {
    extraSets.first { $0.role == .colorAsEmoji }?.key ?? colorKey
  }
}

/// A file that gave no font, and was reported, could not be read or may yet become a font.
package struct OtherFile: Sendable {
  package let path: String
  package let stamp: Stamp
  /// Why it was skipped, if the user should hear of it.
  package let reason: String?
  /// The sort of problem, as `ScanProblem.Kind` spells it.
  package let kind: String?

  package init(path: String, stamp: Stamp, reason: String?, kind: String?) {
    self.path = path
    self.stamp = stamp
    self.reason = reason
    self.kind = kind
  }
}

/// A path whose stamp tells whether the index needs a refresh.
package struct WatchedFolder: Equatable, Sendable {
  package let path: String
  package let stamp: Stamp
  /// A digest of the files in it that are no fonts, which a refresh then needn't open again.
  package let otherFiles: UInt64

  package init(path: String, stamp: Stamp, otherFiles: UInt64 = 0) {
    self.path = path
    self.stamp = stamp
    self.otherFiles = otherFiles
  }
}

extension FontDescriptor {
  /// Whether the record has only the keys of format 1. Any font that is read today has others.
  package var lacksNewerKeys: Bool {
    FontField.allCases.allSatisfy { $0.sinceFormat == 1 || $0.value(self).isOmitted }
  }
}
