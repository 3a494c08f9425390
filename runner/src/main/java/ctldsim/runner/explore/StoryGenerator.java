package ctldsim.runner.explore;

import com.google.common.collect.ImmutableList;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.error.InputException;
import ctldsim.common.process.User;
import ctldsim.protocol.ShowConfig;
import ctldsim.protocol.Slurmctld;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Makes up the story that has a given number. It may be asked from any thread. */
final class StoryGenerator {
  private static final int MOST_JOBS = 5;
  private static final int MOST_FAULTS = 4;
  private static final ImmutableList<Long> PAUSES =
      ImmutableList.of(1L, 5L, 20L, 35L, 65L, 130L, 400L);

  private final List<TargetNodes> venues;
  private final Set<Fault> faults;
  private final long seed;
  private final long firstJobId;
  private final boolean barsRoot;

  StoryGenerator(Slurmctld controller, Set<Fault> faults, long seed) {
    SlurmConf conf = controller.handle(User.ROOT, new ShowConfig()).slurm();
    this.venues = TargetNodes.allOf(conf, controller);
    this.faults = faults;
    this.seed = seed;
    this.firstJobId = conf.number(ConfKey.FIRST_JOB_ID);
    this.barsRoot = conf.flag(ConfKey.DISABLE_ROOT_JOBS);
    if (venues.isEmpty()) {
      throw new InputException(
          null,
          "no partition that is up has a node that could run a job",
          "CLOUD nodes need ResumeProgram, SuspendProgram and SuspendTime; ctldsim check tells more");
    }
  }

  FaultStory tell(long number) {
    StoryRandomness dice = new StoryRandomness(seed, number);
    TargetNodes venue = dice.pick(venues);
    JobGenerator jobMoves = new JobGenerator(dice, venue, barsRoot);
    FaultGenerator faultMoves = new FaultGenerator(dice, venue);
    List<Fault> kinds =
        faults.stream().filter(fault -> FaultGenerator.canBefall(fault, venue)).toList();
    int jobs = dice.between(1, MOST_JOBS);
    int jobsLeft = jobs;
    int faultsLeft = kinds.isEmpty() ? 0 : dice.between(0, MOST_FAULTS);
    List<StoryElement> moves = new ArrayList<>();
    while (jobsLeft + faultsLeft > 0) {
      if (dice.between(1, 2L * jobsLeft + faultsLeft) <= 2 * jobsLeft) {
        jobsLeft--;
        moves.add(jobMoves.next());
      } else {
        faultsLeft--;
        moves.add(faultMoves.next(dice.pick(kinds), firstJobId + dice.between(0, jobs - 1)));
      }
      if (!dice.oneIn(3)) {
        moves.add(StoryElement.pause(pause(dice, venue)));
      }
    }
    return new FaultStory(dice.between(1, 999_999), moves);
  }

  /** Things go wrong around the end of a timer. */
  private static long pause(StoryRandomness dice, TargetNodes venue) {
    return !venue.timers().isEmpty() && dice.oneIn(4)
        ? dice.pick(venue.timers()) + dice.between(1, 60)
        : dice.pick(PAUSES);
  }

  /** For how long a cluster is given to heal: enough for a dozen power cycles, in whole hours. */
  long patience() {
    long cycle =
        venues.stream()
            .mapToLong(venue -> venue.timers().stream().mapToLong(Long::longValue).sum())
            .max()
            .orElse(0);
    return (6 + 12 * (cycle + JobGenerator.LONGEST_SECONDS) / 3600) * 3600;
  }
}
