import Testing

@testable import FontdexSupport

@Suite(.hardTimeLimit) struct ProcessorQuotaTests {
  @Test(
    arguments: [
      (["max 100000", "max 100000"], nil), (["max 100000", "150000 100000"], 2),
      (["100000 100000", "400000 100000"], 1), (["5000 100000", "junk"], 1), (["1 0", ""], nil),
    ] as [([String], Int?)])
  func theTightestGroupCounts(limits: [String], expected: Int?) throws {
    let scratch = try Scratch()
    try scratch.write("cgroup", Array("1:cpu:/old\n0::/jobs/one\n".utf8))
    try scratch.write("groups/jobs/cpu.max", Array((limits[0] + "\n").utf8))
    try scratch.write("groups/jobs/one/cpu.max", Array((limits[1] + "\n").utf8))
    let quota = Platform.processorQuota(
      membership: scratch["cgroup"].path, groups: scratch["groups"].path)
    #expect(quota == expected)
  }
}
