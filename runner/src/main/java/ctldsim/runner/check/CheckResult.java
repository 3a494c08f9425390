package ctldsim.runner.check;

import com.google.common.collect.ImmutableList;
import ctldsim.common.conf.SiteConfig;
import ctldsim.common.version.SlurmVersion;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * All that is found in one configuration, the gravest first, and then in the order of the files.
 */
public record CheckResult(SlurmVersion version, DeclaredCounts counts, List<Finding> findings) {
  private static final ImmutableList<Function<CheckedSite, Stream<Finding>>> RULES =
      ImmutableList.of(
          WithoutNodes::findIn,
          CountOnlyGres::findIn,
          PowerSavingOff::findIn,
          ResumeTimeoutShort::findIn,
          NoWayBack::findIn,
          RebootCannotWork::findIn,
          HealthCheckIdle::findIn,
          GresMismatch::findIn,
          CpusReset::findIn,
          WholeNodeMemory::findIn,
          BackfillBlind::findIn,
          TopologyGaps::findIn,
          UnknownQos::findIn,
          OutdatedSetting::findIn,
          RefusedSetting::findIn,
          IgnoredSetting::findIn,
          NotSimulated::findIn);

  public static CheckResult of(SiteConfig config, SlurmVersion version, SiteDatabase database) {
    CheckedSite site = new CheckedSite(config, version, database);
    return new CheckResult(
        version,
        DeclaredCounts.of(config.slurm()),
        sorted(RULES.stream().flatMap(rule -> rule.apply(site))));
  }

  /** With {@code more} findings, each in its place. */
  public CheckResult with(List<Finding> more) {
    return new CheckResult(
        version, counts, sorted(Stream.concat(findings.stream(), more.stream())));
  }

  private static List<Finding> sorted(Stream<Finding> findings) {
    return findings
        .sorted(
            Comparator.comparing(Finding::severity)
                .thenComparing(finding -> finding.location().file())
                .thenComparingInt(finding -> finding.location().line()))
        .toList();
  }

  public long count(Finding.Severity severity) {
    return findings.stream().filter(finding -> finding.severity() == severity).count();
  }
}
