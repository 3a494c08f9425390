package ctldsim.runner.cli;

import ctldsim.common.error.InputException;
import ctldsim.common.error.SourceLocation;
import ctldsim.common.format.Durations;
import ctldsim.runner.replay.JobGrouping;
import ctldsim.runner.replay.ReplayOptions;
import ctldsim.runner.report.Csv;
import ctldsim.runner.report.OutputKind;
import ctldsim.runner.report.Outputs;
import ctldsim.simulation.Overrides;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that {@code replay} and {@code sweep} share. */
final class TraceOptions {
  @Option(
      names = "--by",
      paramLabel = "GROUP",
      split = ",",
      description = "Also give the results by user, account, qos or size. May be repeated.")
  private List<String> by = new ArrayList<>();

  @Option(
      names = "--jitter",
      paramLabel = "DURATION",
      description = "Delay each submission by up to this, such as 30s, as the seed chooses.")
  private @Nullable String jitter;

  @Option(
      names = "--csv",
      paramLabel = "FILE",
      description = "Write the figures as CSV, with a row for each partition and each group.")
  private @Nullable Path csv;

  @Option(
      names = "--submit-plugins",
      description = "Apply JobSubmitPlugins, which a recorded trace's jobs have passed already.")
  private boolean submitPlugins;

  ReplayOptions options(Overrides overrides) {
    return new ReplayOptions(
        overrides.seed(), jitterSeconds(), JobGrouping.named(by), submitPlugins);
  }

  private long jitterSeconds() {
    try {
      return jitter == null ? 0 : Durations.parse(jitter);
    } catch (InputException problem) {
      throw problem.at(SourceLocation.of("--jitter " + jitter));
    }
  }

  void claim(Outputs outputs) {
    outputs.claim("--csv", csv, OutputKind.FIGURES_CSV);
  }

  void writeCsv(Outputs outputs, Supplier<List<Map<String, Object>>> rows) {
    if (csv != null) {
      outputs.write(csv, Csv.of(rows.get()));
    }
  }
}
