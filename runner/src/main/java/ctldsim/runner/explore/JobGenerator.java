package ctldsim.runner.explore;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.gres.GresSpec;
import ctldsim.common.process.User;
import ctldsim.common.topology.Topology;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Generates jobs that fit a story's nodes. */
final class JobGenerator {
  static final long LONGEST_SECONDS = 600;

  private static final long SHORT_SECONDS = 60;

  /** Makes the job heterogeneous, with one more task on another node. */
  private static final String NEXT_COMPONENT = ":";

  private static final ImmutableList<Long> LENGTHS =
      ImmutableList.of(10L, SHORT_SECONDS, 200L, LONGEST_SECONDS);
  private static final ImmutableList<String> EXTRA_OPTIONS =
      ImmutableList.of(
          "--exclusive",
          "--oversubscribe",
          "--no-requeue",
          "--no-kill",
          "--array=1-3",
          "--time=2",
          NEXT_COMPONENT);
  private static final ImmutableList<String> TREE_OPTIONS =
      ImmutableList.of("--switches=1", "--switches=1@1");
  private static final ImmutableList<String> BLOCK_OPTIONS =
      ImmutableList.of("--exclusive=topo", "--segment=1");
  private static final Pattern ASKS_FOR_GPUS = Pattern.compile("--(gpus|gres=(gpu|shard):).*");

  private static final Pattern NEEDS_SEVERAL_NODES = Pattern.compile("--(nodes|gpus)=.*");
  private static final Pattern GRES_COUNT = Pattern.compile("^(--gpus=|--gres=.*:)\\d+$");

  private final StoryRandomness random;
  private final TargetNodes target;
  private final String user;
  private final boolean namesTime;

  JobGenerator(StoryRandomness random, TargetNodes target, boolean barsRoot, boolean namesTime) {
    this.namesTime = namesTime;
    this.random = random;
    this.target = target;
    this.user = target.partition().disableRootJobs() || barsRoot ? "user1" : User.ROOT.name();
  }

  StoryElement next() {
    NodeConf node = random.pickEarly(target.nodes());
    List<String> options = Lists.newArrayList("--partition=" + target.partition().name());
    if (random.oneIn(2)) {
      options.add("--nodelist=" + node.name());
    }
    if (target.nodes().size() > 1 && random.oneIn(4)) {
      options.add("--nodes=" + random.between(2, target.nodes().size()));
    }
    if (!node.gres().isEmpty() && !random.oneIn(4)) {
      options.add(gres(random.pickEarly(node.gres())));
    } else if (random.oneIn(2)) {
      options.add("--cpus-per-task=" + random.between(1, node.cpus()));
    }
    if (random.oneIn(3)) {
      options.add("--mem=" + random.between(1, node.realMemory()));
    }
    if (target.rebootable() && random.oneIn(3)) {
      rebootOption().ifPresent(options::add);
    }
    if (target.topology().kind() != Topology.Kind.FLAT && random.oneIn(2)) {
      options.add(
          random.pick(
              target.topology().kind() == Topology.Kind.TREE ? TREE_OPTIONS : BLOCK_OPTIONS));
    }
    boolean batch = !random.oneIn(8);
    if (batch && namesTime) {
      options.add("--time=" + (LONGEST_SECONDS / 60 + 2));
    }
    if (batch && random.oneIn(2)) {
      options.add(random.pick(EXTRA_OPTIONS));
    }
    if (target.nodes().size() == 1
        || options.stream().anyMatch(NEEDS_SEVERAL_NODES.asMatchPredicate())) {
      options.remove(NEXT_COMPONENT);
    }
    return job(batch, options, random.pick(LENGTHS));
  }

  private Optional<String> rebootOption() {
    if (!target.changeableFeatures().isEmpty() && !random.oneIn(3)) {
      return Optional.of("--constraint=" + random.pick(target.changeableFeatures()));
    }
    return user.equals(User.ROOT.name()) ? Optional.of("--reboot") : Optional.empty();
  }

  private String gres(GresSpec spec) {
    int count =
        random.between(
            1, Math.max(1, GresSpec.sharesGpus(spec.name()) ? spec.count() / 4 : spec.count()));
    if (spec.name().equals(GresSpec.GPU) && random.oneIn(4)) {
      return "--gpus=" + count;
    }
    return "--gres="
        + GresSpec.label(spec.name(), random.oneIn(2) ? spec.type() : null)
        + ":"
        + count;
  }

  /** A batch job that has asked for GPUs fails if it finds none, which is how that harm shows. */
  private StoryElement job(boolean batch, List<String> options, long seconds) {
    List<String> words = Lists.newArrayList(batch ? "sbatch" : "srun");
    words.addAll(options);
    if (options.contains(NEXT_COMPONENT)) {
      words.add("--partition=" + target.partition().name());
    }
    if (!batch) {
      // The simulated srun does not notice that its machine has rebooted, so it needs a time limit.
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
    List<StoryElement> elements = new ArrayList<>();
    if (!batch) {
      elements.add(job(/* batch= */ true, options, seconds));
    }
    for (String dropped : options) {
      elements.add(
          job(batch, options.stream().filter(option -> !option.equals(dropped)).toList(), seconds));
    }
    List<String> modest =
        options.stream().map(option -> GRES_COUNT.matcher(option).replaceFirst("$11")).toList();
    if (!modest.equals(options)) {
      elements.add(job(batch, modest, seconds));
    }
    if (seconds > SHORT_SECONDS) {
      elements.add(job(batch, options, SHORT_SECONDS));
    }
    return elements;
  }
}
