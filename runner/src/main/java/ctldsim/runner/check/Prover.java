package ctldsim.runner.check;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import ctldsim.common.conf.ConfigText;
import ctldsim.common.error.InputException;
import ctldsim.common.error.Notice;
import ctldsim.common.error.SourceLocation;
import ctldsim.runner.report.OutputFile;
import ctldsim.runner.scenario.play.Problem;
import ctldsim.runner.scenario.play.ScenarioRun;
import ctldsim.runner.scenario.read.HostFiles;
import ctldsim.runner.scenario.read.ScenarioReader;
import ctldsim.runner.scenario.write.ScenarioWriter;
import ctldsim.simulation.ClusterSetup;
import ctldsim.simulation.StateFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Writes, for a finding, a scenario on the user's own files. It writes none that fails. */
public final class Prover {
  private static final int MOST_TRIES = 4;
  private static final int MOST_OF_A_KIND = 20;

  private final ClusterSetup cluster;
  private final ScenarioReader reader;
  private final Path folder;
  private final String conf;
  private final Multiset<String> tried = HashMultiset.create();
  private final Multiset<String> written = HashMultiset.create();

  /** The {@code cluster} was read from {@code conf}; proofs go into {@code folder}. */
  public Prover(ClusterSetup cluster, Path conf, HostFiles host, Path folder) {
    this.cluster = idle(cluster);
    this.reader = new ScenarioReader(host);
    this.folder = folder;
    try {
      // A linked slurm.conf stays a link, because its neighbours lie beside the link.
      Path real =
          Files.isDirectory(conf)
              ? conf.toRealPath()
              : requireNonNull(conf.toAbsolutePath().getParent())
                  .toRealPath()
                  .resolve(conf.getFileName());
      String relative = Files.createDirectories(folder).toRealPath().relativize(real).toString();
      this.conf = relative.isEmpty() ? "." : relative;
    } catch (IOException failure) {
      throw new InputException(
          SourceLocation.of(folder.toString()),
          "this cannot be made a folder",
          "give --prove a folder in which you may write");
    }
  }

  /** A proof needs a cluster on which nothing runs, and in which every node is as declared. */
  private static ClusterSetup idle(ClusterSetup cluster) {
    ClusterSetup idle = cluster;
    for (StateFile file :
        List.of(StateFile.JOBS, StateFile.NODES, StateFile.PARTITIONS, StateFile.RESERVATIONS)) {
      if (cluster.state(file).isPresent()) {
        idle = idle.withFile(file.path(), new ConfigText("", file.path(), 1));
      }
    }
    return idle;
  }

  /** The file that shows the finding, if any story does. Why none did goes to {@code notices}. */
  public Optional<Path> prove(Finding finding, Consumer<Notice> notices) {
    List<Proof> proofs = finding.proofs().get().limit(MOST_TRIES).toList();
    if (proofs.isEmpty() || tried.add(finding.id(), 1) >= MOST_OF_A_KIND) {
      return Optional.empty();
    }
    int number = written.count(finding.id()) + 1;
    Path file = folder.resolve(finding.id() + (number == 1 ? "" : "-" + number) + ".yaml");
    List<String> failures = new ArrayList<>();
    for (Proof proof : proofs) {
      String text = scenario(finding, proof);
      Optional<Problem> problem = play(file, text);
      if (problem.isEmpty()) {
        OutputFile.write(file, text);
        written.add(finding.id());
        return Optional.of(file);
      }
      failures.add(describe(problem.get()));
    }
    notices.accept(
        new Notice(
            Notice.Level.NOTE,
            finding.location(),
            finding.id()
                + " has no proof, because something else on this cluster stops its story: "
                + failures.get(0)));
    return Optional.empty();
  }

  /** A story can also be unreadable, as when it would have to outwait an INFINITE timer. */
  private Optional<Problem> play(Path file, String text) {
    try {
      return new ScenarioRun(reader.read(file, text)).play().problem();
    } catch (InputException unreadable) {
      return Optional.of(Problem.of(unreadable, null));
    }
  }

  private static String describe(Problem problem) {
    return Stream.concat(
            problem.source().stream().limit(1),
            Stream.concat(Stream.of(problem.summary()), problem.details().stream().limit(3)))
        .map(String::strip)
        .collect(joining("; "));
  }

  private String scenario(Finding finding, Proof proof) {
    String description = finding.message() + "\nFix: " + finding.fix() + "\n";
    return ScenarioWriter.forBareConf(cluster)
        .withoutMachineKeys(proof.withoutOwnFile())
        .withMachineKey("boot", proof.boots())
        .writeOnConf(
            new ScenarioWriter.Heading(proof.title(), description, List.of(finding.id())),
            conf,
            cluster,
            proof.steps());
  }
}
