package ctldsim.runner.explore;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.gres.GresSpec;
import ctldsim.common.process.User;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Makes up jobs that suit a venue. */
final class JobGenerator {
  static final long LONGEST_SECONDS = 600;

  private static final long SHORT_SECONDS = 60;
  private static final ImmutableList<Long> LENGTHS =
      ImmutableList.of(10L, SHORT_SECONDS, 200L, LONGEST_SECONDS);
  private static final ImmutableList<String> MANNERS =
      ImmutableList.of(
          "--exclusive", "--oversubscribe", "--no-requeue", "--no-kill", "--array=1-3", "--time=2");
  private static final Pattern ASKS_FOR_GPUS = Pattern.compile("--(gpus|gres=(gpu|shard):).*");

  private static final Pattern GRES_COUNT = Pattern.compile("^(--gpus=|--gres=.*:)\\d+$");

  private final StoryRandomness dice;
  private final TargetNodes venue;
  private final String user;

  JobGenerator(StoryRandomness dice, TargetNodes venue, boolean barsRoot) {
    this.dice = dice;
    this.venue = venue;
    this.user = venue.partition().disableRootJobs() || barsRoot ? "user1" : User.ROOT.name();
  }

  StoryElement next() {
    NodeConf node = dice.pickEarly(venue.nodes());
    List<String> options = Lists.newArrayList("--partition=" + venue.partition().name());
    if (dice.oneIn(2)) {
      options.add("--nodelist=" + node.name());
    }
    if (venue.nodes().size() > 1 && dice.oneIn(4)) {
      options.add("--nodes=" + dice.between(2, venue.nodes().size()));
    }
    if (!node.gres().isEmpty() && !dice.oneIn(4)) {
      options.add(gres(dice.pickEarly(node.gres())));
    } else if (dice.oneIn(2)) {
      options.add("--cpus-per-task=" + dice.between(1, node.cpus()));
    }
    if (dice.oneIn(3)) {
      options.add("--mem=" + dice.between(1, node.realMemory()));
    }
    boolean batch = !dice.oneIn(8);
    if (batch && dice.oneIn(2)) {
      options.add(dice.pick(MANNERS));
    }
    return job(batch, options, dice.pick(LENGTHS));
  }

  private String gres(GresSpec spec) {
    int count =
        dice.between(
            1, Math.max(1, GresSpec.sharesGpus(spec.name()) ? spec.count() / 4 : spec.count()));
    if (spec.name().equals(GresSpec.GPU) && dice.oneIn(4)) {
      return "--gpus=" + count;
    }
    return "--gres="
        + GresSpec.label(spec.name(), dice.oneIn(2) ? spec.type() : null)
        + ":"
        + count;
  }

  /** A batch job that has asked for GPUs fails if it finds none, which is how that harm shows. */
  private StoryElement job(boolean batch, List<String> options, long seconds) {
    List<String> words = Lists.newArrayList(batch ? "sbatch" : "srun");
    words.addAll(options);
    if (!batch) {
      // Only a time limit ends an srun whose machine has rebooted unnoticed, unlike in Slurm.
      words.addAll(List.of("--time=" + (seconds / 60 + 2), "sleep", Long.toString(seconds)));
    } else if (options.stream().anyMatch(ASKS_FOR_GPUS.asMatchPredicate())) {
      words.addAll(List.of("--wrap", "sleep " + seconds + "; printenv SLURM_JOB_GPUS"));
    } else {
      words.addAll(List.of("--wrap", "sleep " + seconds));
    }
    return StoryElement.of("", StoryCommands.run(words, user, /* background= */ !batch))
        .orElse(() -> simpler(batch, options, seconds));
  }

  private List<StoryElement> simpler(boolean batch, List<String> options, long seconds) {
    List<StoryElement> moves = new ArrayList<>();
    if (!batch) {
      moves.add(job(/* batch= */ true, options, seconds));
    }
    for (String dropped : options) {
      moves.add(
          job(batch, options.stream().filter(option -> !option.equals(dropped)).toList(), seconds));
    }
    List<String> modest =
        options.stream().map(option -> GRES_COUNT.matcher(option).replaceFirst("$11")).toList();
    if (!modest.equals(options)) {
      moves.add(job(batch, modest, seconds));
    }
    if (seconds > SHORT_SECONDS) {
      moves.add(job(batch, options, SHORT_SECONDS));
    }
    return moves;
  }
}
