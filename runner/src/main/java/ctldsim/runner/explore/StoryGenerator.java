package ctldsim.runner.explore;

import com.google.common.collect.ImmutableList;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.conf.SubmitPluginName;
import ctldsim.common.error.InputException;
import ctldsim.common.process.User;
import ctldsim.protocol.ShowConfig;
import ctldsim.protocol.Slurmctld;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Generates the story that has a given number. It may be asked from any thread. */
final class StoryGenerator {
  private static final int MOST_JOBS = 5;
  private static final int MOST_FAULTS = 4;
  private static final ImmutableList<Long> PAUSES =
      ImmutableList.of(1L, 5L, 20L, 35L, 65L, 130L, 400L);

  private final List<TargetNodes> targets;
  private final Set<Fault> faults;
  private final long seed;
  private final long firstJobId;
  private final boolean barsRoot;

  /** Submit plugins often exempt root, and want a time limit. */
  private final boolean hasSubmitPlugins;

  StoryGenerator(Slurmctld controller, Set<Fault> faults, long seed) {
    SlurmConf conf = controller.handle(User.ROOT, new ShowConfig()).slurm();
    this.targets = TargetNodes.allOf(conf, controller);
    this.faults = faults;
    this.seed = seed;
    this.firstJobId = conf.number(ConfKey.FIRST_JOB_ID);
    this.hasSubmitPlugins = !SubmitPluginName.of(conf).isEmpty();
    this.barsRoot = conf.flag(ConfKey.DISABLE_ROOT_JOBS) || hasSubmitPlugins;
    if (targets.isEmpty()) {
      throw new InputException(
          null,
          "no partition that is up has a node that could run a job",
          conf.nodes().isEmpty()
              ? "dynamic nodes must be created or started under a scenario's setup, as in conf/kubernetes/cluster.yaml"
              : "CLOUD nodes need ResumeProgram, SuspendProgram and SuspendTime; ctldsim check tells more");
    }
  }

  FaultStory generate(long number) {
    StoryRandomness random = new StoryRandomness(seed, number);
    TargetNodes target = random.pick(targets);
    JobGenerator jobGenerator = new JobGenerator(random, target, barsRoot, hasSubmitPlugins);
    FaultGenerator faultGenerator = new FaultGenerator(random, target);
    List<Fault> kinds =
        faults.stream().filter(fault -> FaultGenerator.appliesTo(fault, target)).toList();
    int jobs = random.between(1, MOST_JOBS);
    int jobsLeft = jobs;
    int faultsLeft = kinds.isEmpty() ? 0 : random.between(0, MOST_FAULTS);
    List<StoryElement> elements = new ArrayList<>();
    while (jobsLeft + faultsLeft > 0) {
      if (random.between(1, 2L * jobsLeft + faultsLeft) <= 2 * jobsLeft) {
        jobsLeft--;
        elements.add(jobGenerator.next());
      } else {
        faultsLeft--;
        elements.add(
            faultGenerator.next(random.pick(kinds), firstJobId + random.between(0, jobs - 1)));
      }
      if (!random.oneIn(3)) {
        elements.add(StoryElement.pause(pause(random, target)));
      }
    }
    return new FaultStory(random.between(1, 999_999), elements);
  }

  /** Some pauses end just after a power timer does, since races are likeliest there. */
  private static long pause(StoryRandomness random, TargetNodes target) {
    return !target.timers().isEmpty() && random.oneIn(4)
        ? random.pick(target.timers()) + random.between(1, 60)
        : random.pick(PAUSES);
  }

  /**
   * The seconds that a cluster gets to recover: enough for a dozen power cycles, in whole hours.
   */
  long recoverySeconds() {
    long cycle =
        targets.stream()
            .mapToLong(target -> target.timers().stream().mapToLong(Long::longValue).sum())
            .max()
            .orElse(0);
    return (6 + 12 * (cycle + JobGenerator.LONGEST_SECONDS) / 3600) * 3600;
  }
}
