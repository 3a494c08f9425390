package ctldsim.runner.cli;

import com.google.common.collect.Sets;
import ctldsim.common.conf.Outdated;
import ctldsim.common.conf.Remark;
import ctldsim.common.conf.SiteConfig;
import ctldsim.common.error.SourceLocation;
import ctldsim.runner.scenario.play.Outcome;
import ctldsim.runner.scenario.play.Problem;
import ctldsim.runner.scenario.play.ScenarioRun;
import ctldsim.runner.scenario.play.Verdict;
import ctldsim.simulation.Simulation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** {@code run --strict}: fails a scenario whose settings are not simulated as they are written. */
final class StrictSettings {
  private record Objection(Outcome outcome, SourceLocation location, String text) {}

  private final Set<SiteConfig> seen = Sets.newIdentityHashSet();
  private final Set<Objection> objections = new LinkedHashSet<>();
  private @Nullable Simulation simulation;

  /** Watches {@code run}, since a story may reconfigure its cluster. */
  StrictSettings(ScenarioRun run) {
    run.preparing(
        bounded -> {
          simulation = bounded.simulation();
          inspect();
          bounded.afterEachInstant(this::inspect);
        });
  }

  private void inspect() {
    if (simulation != null && seen.add(simulation.config())) {
      simulation.config().outdated().forEach(this::objectTo);
      simulation.config().remarks().forEach(this::objectTo);
    }
  }

  private void objectTo(Outdated setting) {
    String fault = setting.refused() ? " is outdated, and Slurm refuses it: " : " is outdated: ";
    objections.add(
        new Objection(
            Outcome.INVALID, setting.location(), setting.setting() + fault + setting.cure()));
  }

  private void objectTo(Remark remark) {
    if (remark.kind() == Remark.Kind.NOT_MODELLED) {
      objections.add(new Objection(Outcome.UNSUPPORTED, remark.location(), remark.subject()));
    } else if (remark.kind() == Remark.Kind.FAULT) {
      objections.add(
          new Objection(
              Outcome.INVALID, remark.location(), remark.subject() + ": " + remark.cure()));
    } else if (remark.kind() == Remark.Kind.TOO_NEW) {
      String text = remark.subject() + " is a key of a later Slurm, and this one refuses it";
      objections.add(new Objection(Outcome.INVALID, remark.location(), text));
    }
  }

  /** The verdict under --strict. A wrong setting comes before one that is not modelled. */
  Verdict judge(Verdict played) {
    inspect();
    List<Objection> ranked =
        objections.stream().sorted(Comparator.comparing(Objection::outcome)).toList();
    if (ranked.isEmpty() || played.outcome().exitStatus() >= ranked.get(0).outcome().exitStatus()) {
      return played;
    }
    return new Verdict(
        played.file(),
        played.name(),
        ranked.get(0).outcome(),
        Optional.of(problemOf(ranked, played)),
        played.notices(),
        played.story());
  }

  private static Problem problemOf(List<Objection> ranked, Verdict played) {
    List<String> details = new ArrayList<>();
    ranked.stream().skip(1).forEach(more -> details.add(more.location() + ": " + more.text()));
    played
        .problem()
        .filter(problem -> played.outcome().countsAsFailed())
        .ifPresent(problem -> details.add(problem.location() + ": " + problem.summary()));
    details.add("hint: --strict allows no outdated or unmodelled setting");
    SourceLocation place = ranked.get(0).location();
    return new Problem(place, place.text().lines().toList(), ranked.get(0).text(), details);
  }
}
