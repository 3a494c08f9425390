package ctldsim.runner.explore;

import com.google.common.collect.ImmutableList;
import ctldsim.common.conf.NodeConf;
import ctldsim.runner.scenario.Action;
import java.util.List;

/** Generates short reservations, most of them with a job inside. Slurm may refuse any of them. */
final class ReservationFaults {
  private static final ImmutableList<String> NAMES = ImmutableList.of("first", "second");
  private static final ImmutableList<String> FLAGS =
      ImmutableList.of(
          "IGNORE_JOBS",
          "MAINT,IGNORE_JOBS",
          "OVERLAP",
          "FLEX",
          "MAGNETIC",
          "REPLACE",
          "PURGE_COMP=1");

  private final StoryRandomness random;
  private final TargetNodes target;

  ReservationFaults(StoryRandomness random, TargetNodes target) {
    this.random = random;
    this.target = target;
  }

  StoryElement next(NodeConf node) {
    String name = random.pick(NAMES);
    String partition = target.partition().name();
    Action create =
        StoryCommands.asRoot(
            "scontrol",
            "create",
            "reservationname=" + name,
            "starttime=now+" + random.pick(List.of(0, 0, 90)),
            "duration=" + random.between(15, 40),
            "users=root,user1",
            "partitionname=" + partition,
            random.oneIn(2) ? "nodes=" + node.name() : "nodecnt=1",
            part(node),
            "flags=NO_HOLD_JOBS_AFTER_END," + random.pick(FLAGS));
    Action submit =
        StoryCommands.asRoot(
            "sbatch",
            "--partition=" + partition,
            "--reservation=" + name,
            "--time=2",
            "--wrap",
            "sleep 30");
    return random.oneIn(3)
        ? StoryElement.of("A reservation is made.", create)
        : StoryElement.of("A reservation is made, and gets a job.", create, submit);
  }

  private String part(NodeConf node) {
    if (random.oneIn(2)) {
      return "comment=whole";
    }
    return node.gpus() > 0 && random.oneIn(2)
        ? "tres=cpu=1,gres/gpu=1"
        : "corecnt=" + random.between(1, node.cores());
  }
}
