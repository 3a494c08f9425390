package ctldsim.runner.cli;

import static java.util.stream.Collectors.toSet;

import ctldsim.common.conf.Remark;
import ctldsim.common.conf.SiteConfig;
import ctldsim.common.error.InputException;
import ctldsim.common.error.Notice;
import ctldsim.common.error.SourceLocation;
import ctldsim.runner.check.CheckReport;
import ctldsim.runner.check.CheckResult;
import ctldsim.runner.check.Finding;
import ctldsim.runner.check.Prover;
import ctldsim.runner.check.SiteDatabase;
import ctldsim.runner.check.SubmitScript;
import ctldsim.runner.report.Diagnostics;
import ctldsim.runner.report.OutputKind;
import ctldsim.runner.report.Outputs;
import ctldsim.runner.report.Terminal;
import ctldsim.runner.scenario.read.ClusterReader;
import ctldsim.runner.scenario.read.ScenarioFiles;
import ctldsim.simulation.ClusterSetup;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code ctldsim check}. */
@Command(
    description = "Read a site's configuration, and say what will go wrong.",
    sortOptions = false,
    sortSynopsis = false,
    footer = "%nExample:%n  ctldsim check --slurm 26.05 --prove proofs conf/cloud-gpu")
final class CheckCommand implements Callable<Integer> {
  @Parameters(paramLabel = "CONF", description = "A slurm.conf, or its folder.")
  private Path conf = Path.of("");

  @Option(
      names = "--prove",
      paramLabel = "DIR",
      description = "Write a scenario that shows each finding into this folder.")
  private @Nullable Path proofFolder;

  @Option(names = "--json", description = "Write one JSON document to stdout, and nothing else.")
  private boolean json;

  @Mixin private ClusterOptions options = new ClusterOptions();

  private final Terminal terminal;

  CheckCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    boolean isFolder = Files.isDirectory(conf);
    if (!isFolder && ScenarioFiles.hasScenarioName(conf)) {
      throw new InputException(
          SourceLocation.of(conf.toString()),
          "check reads a slurm.conf or its folder, not a scenario",
          "ctldsim run plays a scenario");
    }
    ClusterSetup cluster = new ClusterReader(options.hostFiles()).read(conf, options.overrides());
    SiteConfig config = cluster.readConfig();
    if (json) {
      Remark.includeNotes(config.remarks()).forEach(this::print);
    } else {
      Remark.foldIncludes(config.remarks()).ifPresent(this::print);
    }
    CheckResult result =
        CheckResult.of(config, cluster.version(), SiteDatabase.of(cluster, config, this::print))
            .with(SubmitScript.findIn(cluster, config.slurm(), this::print));
    CheckReport report = new CheckReport(result, prove(cluster, result));
    terminal.err().flush();
    if (json) {
      terminal.out().raw().write(report.json(isFolder ? conf : conf.resolveSibling("")));
    } else {
      report.print(terminal.out());
    }
    return result.count(Finding.Severity.ERROR) == 0 ? 0 : 1;
  }

  private Map<Finding, Path> prove(ClusterSetup cluster, CheckResult result) {
    Map<Finding, Path> proofs = new HashMap<>();
    if (proofFolder != null) {
      Set<String> ids = result.findings().stream().map(Finding::id).collect(toSet());
      Outputs.prepareFolder(
          "--prove",
          proofFolder,
          OutputKind.PROOF,
          name -> ids.contains(name.replaceFirst("(-\\d+)?\\.yaml$", "")));
      Prover prover = new Prover(cluster, conf, options.hostFiles(), proofFolder);
      for (Finding finding : result.findings()) {
        prover.prove(finding, this::print).ifPresent(file -> proofs.put(finding, file));
      }
    }
    return proofs;
  }

  private void print(Notice notice) {
    Diagnostics.print(terminal.err(), notice, conf.toString());
  }
}
