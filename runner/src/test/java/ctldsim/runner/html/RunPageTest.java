package ctldsim.runner.html;

import static ctldsim.runner.cli.Invoked.ctldsim;
import static ctldsim.runner.html.Written.LATE_BINDING;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunPageTest {
  @TempDir Path folder;

  private Written play(int nodes, String steps) throws IOException {
    Written page = Written.by(folder, "run", Written.scenario(folder, "A story", nodes, steps));
    assertThat(page.run().status()).as(page.run().toString()).isZero();
    return page;
  }

  @Test
  void aCountBecomesDevicesWhenTheMachineIsUp() throws IOException {
    Written page = Written.by(folder, "run", LATE_BINDING);

    assertThat(page.lane("machine"))
        .containsExactly("0 OFF off", "4 CHANGING booting", "94 IDLE up");
    assertThat(page.lane("GPU 1"))
        .containsExactly("0 NOTHING free", "3 COUNT job 1: a count of 2", "94 DEVICE job 1");
    assertThat(page.lane("GPU 2")).containsExactly("0 NOTHING free");
    assertThat(page.lane("job 1"))
        .endsWith("3 CONFIGURING CONFIGURING on node1", "120 RUNNING RUNNING on node1");
  }

  @Test
  void aDynamicNodeHasLanesFromItsCreationAndShowsItsDeletion() throws IOException {
    Written page = Written.by(folder, "run", "../scenarios/why/dynamic-nodes.yaml");

    assertThat(page.lane("pod1"))
        .first(InstanceOfAssertFactories.STRING)
        .endsWith("IDLE+DYNAMIC_NORM");
    assertThat(page.lane("pod1")).contains("60 NOTHING not in the cluster");
  }

  @Test
  void watchingChangesNothingThatIsPrinted() {
    Object[] command = {
      "run", "-v", "../scenarios/binding", "../scenarios/cloud", "../scenarios/hardware"
    };

    assertThat(Written.by(folder, command).run()).isEqualTo(ctldsim(command));
  }

  @Test
  void theSameInputGivesTheSameBytes() throws IOException {
    String first = Files.readString(Written.by(folder, "run", LATE_BINDING).file());

    assertThat(Written.by(folder, "run", LATE_BINDING).file()).content().isEqualTo(first);
  }

  @Test
  void jobsThatShareAGpuShareItsLane() throws IOException {
    Written page =
        play(
            1,
            """
        - run: sbatch --gres=shard:1 --wrap 'sleep 60'
        - run: sbatch --gres=shard:2 --wrap 'sleep 60'
        - advance: 30s
        """);

    assertThat(page.lane("GPU 0"))
        .last()
        .asString()
        .endsWith("DEVICE job 1 (shard:1), job 2 (shard:2)");
  }

  @Test
  void aStepThatFailsAtOnceIsStillSeen() throws IOException {
    Written page =
        play(
            1,
            """
        - run: sbatch --wrap 'srun false; sleep 60'
        - advance: 30s
        """);

    assertThat(page.lane("step 1.0"))
        .satisfiesExactly(
            span -> assertThat(span).endsWith("RUNNING on n1"),
            span -> assertThat(span).contains("FAILED FAILED"));
    assertThat(page.timeline().at("/replies/step 1.0")).isNotEmpty();
  }

  @Test
  void aSuspendedJobsStepAndGpuSaySo() throws IOException {
    Written page =
        play(
            1,
            """
        - run: sbatch --gres=gpu:1 --wrap 'srun sleep 600'
        - advance: 10s
        - run: scontrol suspend 1
        - advance: 10s
        - run: scontrol resume 1
        """);

    assertThat(page.lane("step 1.0"))
        .endsWith("10 SUSPENDED SUSPENDED on n1", "20 RUNNING RUNNING on n1");
    assertThat(page.lane("GPU 0")).endsWith("10 DEVICE job 1 (suspended)", "20 DEVICE job 1");
  }

  @Test
  void theAnswerOnAJobThatHasEndedChangesWhenItIsForgotten() throws IOException {
    Written page =
        play(
            1,
            """
        - run: sbatch --wrap true
        - advance: 1h
        """);

    assertThat(page.timeline().at("/replies/job 1").valueStream().toList())
        .last()
        .satisfies(
            reply -> assertThat(reply.get("sentences").toString()).contains("dropped its record"),
            reply -> assertThat(reply.get("time").asInt()).isBetween(300, 600));
  }

  @Test
  void aStoryThatStrictRefusesKeepsItsTimelineAndFailsNoStep() throws IOException {
    Written page = Written.by(folder, "run", "--strict", "--set", Written.UNMODELLED, LATE_BINDING);

    assertThat(page.run().status()).isNotZero();
    assertThat(page.lane("job 1")).isNotEmpty();
    assertThat(page.report().at("/scenarios/0/failures/0/time").isNull()).isTrue();
  }

  @Test
  void aControllerThatIsDownBelievesNothing() throws IOException {
    Written page =
        play(
            1,
            """
        - advance: 10s
        - stop: controller
        - advance: 10s
        - start: controller
        """);

    assertThat(page.lane("n1"))
        .containsExactly("0 IDLE IDLE", "10 UNKNOWN the controller is down", "20 IDLE IDLE");
    assertThat(page.lane("machine")).containsExactly("0 IDLE up");
  }

  @Test
  void aJobThatACleanStartLosesDoesNotRunOn() throws IOException {
    Written page =
        Written.by(
            folder, "run", "../scenarios/failures/clean-restart-forgets-jobs-and-drains.yaml");

    assertThat(page.lane("job 1")).last().asString().endsWith("FAILED forgotten by the controller");
  }

  @Test
  void aLaneThatNeverRestsIsCutShort() {
    Track track = new Track("n1", "node n1", /* nested= */ false);
    for (int time = 0; time < 2 * Track.MOST_SPANS; time++) {
      track.show(time, time % 2 == 0 ? SpanStyle.IDLE : SpanStyle.BUSY, "");
    }

    assertThat(track.lane().spans())
        .hasSize(Track.MOST_SPANS + 1)
        .last()
        .extracting(Timeline.Span::label)
        .isEqualTo("not drawn after 500 changes");
  }

  @Test
  void aLargeStorySaysWhatItLeavesOut() throws IOException {
    Written page =
        play(
            300,
            """
        - run: sbatch --array=1-250 --exclusive --wrap 'sleep 20'
        - advance: 2m
        """);

    JsonNode timeline = page.timeline();
    assertThat(timeline.get("jobs")).hasSize(JobTracks.MOST_JOBS);
    assertThat(timeline.get("nodes")).hasSize(4 * NodeTracks.MOST_NODES);
    assertThat(timeline.get("notes").toString()).contains("first 200 jobs", "more than 48 nodes");
  }

  @Test
  void aFileThatCannotBeReadIsInTheReportToo() throws IOException {
    Path broken = Files.writeString(folder.resolve("broken.yaml"), "stepz: []\n");

    Written page = Written.by(folder, "run", LATE_BINDING, broken);

    assertThat(page.run().status()).isEqualTo(2);
    assertThat(page.report().get("scenarios").findValuesAsText("outcome"))
        .containsExactly("passed", "invalid");
  }

  @Test
  void thePageNeverReplacesItsScenario() throws IOException {
    Path story = Files.copy(Path.of(LATE_BINDING), folder.resolve("story.yaml"));

    for (String command : List.of("run", "diff")) {
      assertThat(ctldsim(command, story, "--html", story).stderr())
          .contains("--html would overwrite the input");
    }
    assertThat(story).hasSameTextualContentAs(Path.of(LATE_BINDING));
  }
}
