package ctldsim.nodesim.slurmd;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.HelpersConf;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.message.ReportedFeatures;
import ctldsim.common.process.CapturedOutput;
import ctldsim.common.process.ExitStatus;
import ctldsim.common.process.ProgramCall;
import ctldsim.common.process.RunningGroup;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The programs that one machine's slurmd runs for no job: HealthCheckProgram, and the helpers of
 * helpers.conf. Unless a script stands for those, a helper reports what it was last told to set.
 */
public final class NodePrograms {
  private static final String HEALTH_CHECK = ConfKey.HEALTH_CHECK_PROGRAM.spelling();
  private static final String HELPER = "Helper";

  private final Scripts scripts;
  private final Map<Object, RunningGroup> running = new LinkedHashMap<>();
  private final Set<String> activeFeatures = new LinkedHashSet<>();

  public NodePrograms(Scripts scripts) {
    this.scripts = scripts;
  }

  /** Whether a health check can do anything at all. */
  public static boolean checksHealth(Scripts scripts) {
    return scripts.has(HEALTH_CHECK);
  }

  /** Nobody looks at the program's status. */
  void checkHealth(Startup startup, @Nullable Boolean healthy, Runnable then) {
    SlurmConf conf = startup.site.config().slurm();
    if (!checksHealth(scripts) || !conf.checksHealth()) {
      then.run();
      return;
    }
    Map<String, String> environment = new LinkedHashMap<>();
    environment.put("SLURMD_NODENAME", startup.node.name());
    if (healthy != null) {
      environment.put("SLURM_NODE_IS_HEALTHY", healthy ? "yes" : "no");
    }
    ProgramCall call = new ProgramCall(HEALTH_CHECK, List.of(), environment);
    run(startup, call, conf.healthCheckTimeout(), (status, output) -> then.run());
  }

  /** What slurmd can report without running anything. */
  ReportedFeatures knownFeatures(Startup startup) {
    return report(startup, activeFeatures);
  }

  void queryFeatures(Startup startup, Consumer<ReportedFeatures> then) {
    if (!scripts.has(HELPER) || offeredBy(startup).isEmpty()) {
      then.accept(knownFeatures(startup));
      return;
    }
    runHelper(
        startup,
        List.of(),
        (status, output) ->
            then.accept(report(startup, status.isSuccess() ? output.lines().toList() : List.of())));
  }

  private static ReportedFeatures report(Startup startup, Collection<String> active) {
    if (startup.site.config().slurm().helpers().features().isEmpty()) {
      return ReportedFeatures.NONE;
    }
    ImmutableSet<String> offered = offeredBy(startup).keySet();
    return new ReportedFeatures(
        offered.asList(),
        active.stream().filter(offered::contains).distinct().collect(toImmutableList()));
  }

  /** Has the helpers set one feature after another, and tells whether they all succeeded. */
  void setFeatures(Startup startup, List<String> features, Consumer<Boolean> then) {
    if (features.isEmpty()) {
      then.accept(true);
      return;
    }
    Runnable rest = () -> setFeatures(startup, features.subList(1, features.size()), then);
    HelpersConf.Feature first = offeredBy(startup).get(features.get(0));
    if (first == null) {
      rest.run();
    } else if (scripts.has(HELPER)) {
      runHelper(
          startup,
          List.of(first.name()),
          (status, output) -> {
            if (status.isSuccess()) {
              rest.run();
            } else {
              then.accept(false);
            }
          });
    } else {
      HelpersConf helpers = startup.site.config().slurm().helpers();
      activeFeatures.removeIf(old -> helpers.excludeEachOther(List.of(old, first.name())));
      activeFeatures.add(first.name());
      rest.run();
    }
  }

  private static ImmutableMap<String, HelpersConf.Feature> offeredBy(Startup startup) {
    return startup.site.config().slurm().helpers().offeredBy(startup.node.name());
  }

  private void runHelper(
      Startup startup, List<String> arguments, BiConsumer<ExitStatus, String> onExit) {
    long timeout = startup.site.config().slurm().helpers().execTime();
    run(startup, new ProgramCall(HELPER, arguments, ImmutableMap.of()), timeout, onExit);
  }

  private void run(
      Startup startup, ProgramCall call, long timeout, BiConsumer<ExitStatus, String> onExit) {
    Object key = new Object();
    CapturedOutput output = new CapturedOutput("the output of " + call.key());
    Scripts.Ending ending =
        (status, timedOut) -> {
          if (running.remove(key) != null) {
            onExit.accept(status, output.text());
          }
        };
    running.put(key, scripts.runWithin(timeout, call, startup.hostname, output, ending));
  }

  /** Ends all that runs, and with it whatever was to follow. */
  void killAll() {
    List<RunningGroup> doomed = List.copyOf(running.values());
    running.clear();
    doomed.forEach(group -> group.signalAll(ExitStatus.SIGKILL));
  }
}
