package ctldsim.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import ctldsim.common.conf.ConfigText;
import ctldsim.common.format.SlurmTime;
import ctldsim.simulation.invariant.Invariants;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever a random story leads to, its state can be written with scontrol and opened again. */
class SnapshotRoundTripTest {
  private static final List<String> VIEWS =
      List.of(
          "squeue -a -r -S i -o '%i|%u|%P|%T|%r|%N|%a|%q|%l|%V|%f|%W|%v|%n|%b|%y|%j'",
          "squeue -a -S i -t R,CF -o '%i|%S|%e|%C|%D|%m|%Q'",
          "sinfo -a -N -O NodeList,Partition,Available,Time,CPUsState,AllocMem,Weight,Features,Reason",
          "sinfo -a -N -t alloc,mix -O NodeList,GresUsed:40",
          "scontrol -a show partitions",
          "scontrol show reservations",
          "scontrol show licenses");

  /** For a longer search, run it with {@code -Dsnapshot.seeds=2000}. */
  static LongStream seeds() {
    return LongStream.rangeClosed(1, Long.getLong("snapshot.seeds", 40));
  }

  @ParameterizedTest(name = "seed {0}")
  @MethodSource("seeds")
  void theQueueIsTheSameAndGoesOnWithinTheInvariants(long seed) {
    RandomStory story = new RandomStory(seed);
    Simulation original = new Simulation(story.cluster(), notice -> {});
    original.begin();
    story.playOn(original, 5 + (int) (seed % 45));
    Simulation copy = new Simulation(snapshotOf(original, seed % 2 == 0 ? "-o" : ""), notice -> {});
    Invariants invariants = new Invariants(copy);
    copy.begin();

    for (String view : VIEWS) {
      List<String> found = run(copy, view).lines().toList();
      List<String> expected = run(original, view).lines().toList();
      for (int row = 0; row < Math.min(found.size(), expected.size()); row++) {
        assertThat(found.get(row)).as("%s", view).isEqualTo(expected.get(row));
      }
      assertThat(found).as("%s", view).hasSameSizeAs(expected);
    }
    for (int minute = 0; minute < 60; minute++) {
      copy.loop().runUntil(copy.loop().now() + 60);
      invariants.instantEnded();
    }
    invariants.storyEnded();
  }

  private static ClusterSetup snapshotOf(Simulation simulation, String form) {
    ClusterSetup setup = simulation.setup();
    for (String entity : List.of("nodes", "partitions", "reservations", "jobs")) {
      String text = run(simulation, "scontrol -a -d " + form + " show " + entity);
      setup = setup.withFile("state/" + entity, new ConfigText(text, entity, 1));
    }
    String taken = SlurmTime.moment(simulation.loop().now()) + "+0000\n";
    return setup.withFile("state/taken", new ConfigText(taken, "taken", 1)).startingAtItsState();
  }

  private static String run(Simulation simulation, String command) {
    simulation.loop().runUntil(simulation.loop().now());
    StartedCommand started = simulation.start(CommandLine.of(command, "root"));
    simulation.loop().runUntil(simulation.loop().now());
    assertThat(started.result().stderr()).isEmpty();
    return started.result().stdout();
  }
}
