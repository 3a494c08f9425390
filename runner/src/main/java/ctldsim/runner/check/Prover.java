package ctldsim.runner.check;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Multiset;
import ctldsim.common.error.InputException;
import ctldsim.common.error.Notice;
import ctldsim.common.error.SourceLocation;
import ctldsim.common.hostlist.HostList;
import ctldsim.nodesim.machine.MachineDescriptions;
import ctldsim.runner.report.OutputFile;
import ctldsim.runner.scenario.play.Problem;
import ctldsim.runner.scenario.play.ScenarioRun;
import ctldsim.runner.scenario.read.HostFiles;
import ctldsim.runner.scenario.read.ScenarioReader;
import ctldsim.runner.scenario.yaml.YamlText;
import ctldsim.simulation.ClusterSetup;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
    this.cluster = cluster;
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
      String text = YamlText.of(scenario(finding, proof));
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

  private Map<String, Object> scenario(Finding finding, Proof proof) {
    Map<String, Object> scenario = new LinkedHashMap<>();
    scenario.put("name", proof.title());
    scenario.put("description", finding.message() + "\nFix: " + finding.fix() + "\n");
    scenario.put("tags", List.of(finding.id()));
    scenario.put("slurm", cluster.version().label());
    scenario.put("conf", conf);
    if (!cluster.settings().isEmpty()) {
      scenario.put("set", cluster.settings());
    }
    Map<String, Map<String, Object>> machines = machines(proof);
    if (!machines.isEmpty()) {
      scenario.put("nodes", machines);
    }
    scenario.put("steps", proof.steps());
    return scenario;
  }

  /** What makes the machines of a bare configuration healthy, and then what the story changes. */
  private Map<String, Map<String, Object>> machines(Proof proof) {
    Map<String, Map<String, Object>> machines = new LinkedHashMap<>();
    for (MachineDescriptions.Described entry : cluster.machines().entries()) {
      List<String> nodes =
          entry.nodes().stream().filter(node -> !proof.withoutOwnFile().contains(node)).toList();
      Map<String, Object> keys = new LinkedHashMap<>();
      Optional.ofNullable(entry.description().gresConf())
          .ifPresent(own -> keys.put("gres.conf", own.text()));
      Optional.ofNullable(entry.description().gpus())
          .ifPresent(gpus -> keys.put("gpus", ImmutableMap.of("count", gpus.get(0).count())));
      if (!nodes.isEmpty()) {
        machines.put(HostList.compress(nodes), keys);
      }
    }
    proof
        .boots()
        .forEach(
            (node, boot) ->
                machines.computeIfAbsent(node, unused -> new LinkedHashMap<>()).put("boot", boot));
    return machines;
  }
}
