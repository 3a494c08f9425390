package ctldsim.nodesim;

import static ctldsim.nodesim.TestNodes.run;
import static ctldsim.nodesim.TestNodes.share;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.ImmutableList;
import ctldsim.common.conf.PowerAction;
import ctldsim.common.error.InputException;
import ctldsim.common.error.SourceLocation;
import ctldsim.common.kernel.Clock;
import ctldsim.common.message.BatchWork;
import ctldsim.common.message.ControllerMessage;
import ctldsim.common.message.ControllerMessage.Terminate.Cause;
import ctldsim.common.message.JobRun;
import ctldsim.common.message.NodeMessage;
import ctldsim.common.message.PowerProgram;
import ctldsim.common.process.ExitStatus;
import ctldsim.common.random.Distribution;
import ctldsim.common.step.GpuBinding;
import ctldsim.common.step.StepSignals;
import ctldsim.nodesim.event.MachineOccupied;
import ctldsim.nodesim.machine.GpuDescription;
import ctldsim.nodesim.machine.MachineDescriptionBuilder;
import ctldsim.nodesim.machine.MachineLifecycleBuilder;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MachinesTest {
  private static final ImmutableList<String> FIRST = ImmutableList.of("n1");
  private static final ImmutableList<String> BOTH = ImmutableList.of("n1", "n2");
  private static final BatchWork HOUR = new BatchWork.Timed(3600, ExitStatus.of(2));

  private final TestNodes nodes =
      new TestNodes("Prolog=/prolog", "Epilog=/epilog", "NodeName=n[1-2] CPUs=4");

  @Test
  void eachBootOfACloudMachineFollowsItsOwnDescription() {
    TestNodes cloud =
        new TestNodes("NodeName=n[1-2] CPUs=4 RealMemory=100 State=CLOUD")
            .script("ResumeProgram", "echo $1 >> calls")
            .machine(
                MachineDescriptionBuilder.builder()
                    .life(MachineLifecycleBuilder.builder().boot(Distribution.always(40)).build())
                    .boots(
                        ImmutableList.of(
                            MachineDescriptionBuilder.builder().memory(50L).sockets(2).build())))
            .started();
    for (ImmutableList<String> called : List.of(BOTH, FIRST)) {
      cloud.machines().callProgram(call(PowerProgram.RESUME, called));
      cloud.advance(100);
    }
    assertThat(cloud.sent(NodeMessage.Registration.class))
        .map(
            report ->
                report.node()
                    + " "
                    + (report.boot().time() - Clock.START)
                    + " "
                    + report.hardware().cpus()
                    + " "
                    + report.hardware().memory())
        .containsExactly("n2 30 4 100", "n1 40 2 50", "n1 140 4 100");
    assertThat(cloud.files.read("calls")).contains("n[1-2]\nn1\n");
  }

  @Test
  void aSuspendEndsABootAndMessagesThenBounce() {
    nodes.started().sent.clear();
    nodes.machines().callProgram(call(PowerProgram.RESUME, FIRST));
    nodes.machines().callProgram(call(PowerProgram.SUSPEND, BOTH));
    nodes.advance(100);
    nodes.machines().ping(new ControllerMessage.Ping(BOTH));
    assertThat(nodes.sent)
        .containsExactly(
            new NodeMessage.FellSilent("n1"),
            new NodeMessage.FellSilent("n2"),
            new NodeMessage.Unreachable(BOTH));
    assertThat(nodes.machines().isUp("n1")).isFalse();
  }

  @Test
  void slurmdWaitsForADeviceFileAndDiesUntilItsFileIsMended() {
    TestNodes broken =
        new TestNodes("NodeName=n1 Gres=gpu:1")
            .file("gres.conf", "Name=gpu File=/dev/nvidia1")
            .started();
    broken.advance(18);
    assertThat(broken.log()).containsExactly("error: Waiting for gres.conf file /dev/nvidia1");
    assertThat(broken.notices)
        .singleElement()
        .matches(notice -> notice.text().contains("describe its gpus"));
    broken.advance(1);
    assertThat(broken.log())
        .last()
        .asString()
        .startsWith("fatal: can't stat gres.conf file /dev/nvidia1");
    assertThat(broken.sent(NodeMessage.Registration.class)).isEmpty();
    broken.file("gres.conf", "Name=gpu File=/dev/nvidia0").machines().restartSlurmd(FIRST);
    assertThat(broken.sent(NodeMessage.Registration.class)).hasSize(1);
  }

  @Test
  void timedWorkHasOneAnswerForAllNodesAndLeavesNothing() {
    nodes.started().events.clear();
    nodes.launch(run(1), HOUR, share("n1"), share("n2"));
    assertThat(nodes.machines().reservations("n2")).containsOnlyKeys(run(1));
    nodes.advance(3600);
    nodes.terminate(run(1), Cause.FINISHED, "n1", "n2");
    assertThat(nodes.batchEnds()).containsExactly("2:0");
    assertThat(nodes.sent(NodeMessage.Launched.class))
        .singleElement()
        .matches(answer -> answer.receipts().size() == 2);
    assertThat(nodes.sent(NodeMessage.JobGone.class))
        .singleElement()
        .matches(answer -> answer.receipts().size() == 2);
    assertThat(nodes.events).hasSize(4).hasOnlyElementsOfType(MachineOccupied.class);
    assertThat(nodes.machines().reservations("n2")).isEmpty();
    assertThat(nodes.machines().isIdle()).isTrue();
    assertThat(nodes.loop.nextTime()).isEqualTo(Clock.NEVER);
  }

  @Test
  void jobsOutliveSlurmdButNotTheMachine() {
    nodes.started().launch(run(1), HOUR, share("n1"));
    List<String> heard = nodes.step(0, 1, GpuBinding.NONE, "sleep 9");
    nodes.sent.clear();
    nodes.machines().restartSlurmd(FIRST);
    nodes.machines().start(FIRST);
    nodes.advance(9999);
    assertThat(nodes.sent(NodeMessage.Registration.class))
        .map(report -> report.boot().number() + " " + report.jobs().size())
        .containsExactly("1 1", "2 0");
    assertThat(nodes.batchEnds()).isEmpty();
    assertThat(heard).containsExactly("lost n1");
    assertThat(nodes.step(1, 1, GpuBinding.NONE, "echo late"))
        .containsExactly("Invalid job credential");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aNodeThatIsCreatedAnewKeepsItsLineUntilItsNextBoot(boolean skipsRepeatedWork) {
    List<String> created = List.of("d1");
    nodes.skippingRepeatedWork(skipsRepeatedWork).started().create("NodeName=d1 State=CLOUD");
    nodes.machines().start(created);
    nodes.create("NodeName=d1 State=CLOUD Gres=gpu:1");
    nodes.machines().restartSlurmd(created);
    nodes.machines().start(created);
    nodes.advance(60);
    assertThat(nodes.sent(NodeMessage.SelfRegistration.class))
        .map(report -> report.node().gresText())
        .containsExactly("", "", "gpu:1");
  }

  @Test
  void messagesOfAnEarlierRunHaveNoEffect() {
    JobRun second = new JobRun(1, 1);
    nodes.started().launch(second, HOUR, share("n1"));
    nodes.launch(run(1), HOUR, share("n1"));
    nodes.terminate(run(1), Cause.CANCELLED, "n1");
    assertThat(nodes.step(0, 1, GpuBinding.NONE, "echo late"))
        .containsExactly("Invalid job credential");
    assertThat(nodes.batchEnds()).isEmpty();
    assertThat(nodes.machines().reservations("n1")).containsOnlyKeys(second);
  }

  @ParameterizedTest
  @CsvSource({
    "CANCELLED, to SIGNAL Terminated",
    "TIME_LIMIT, TO TIME LIMIT",
    "PREEMPTED, TO PREEMPTION",
    "REQUEUED, TO JOB REQUEUE",
    "NODE_FAILURE, 'TO NODE FAILURE, SEE SLURMCTLD LOG FOR DETAILS'"
  })
  void aKilledJobAndItsStepsSayWhy(Cause cause, String reason) {
    nodes.started().batch(1, "sleep 99");
    List<String> heard = nodes.step(0, 1, GpuBinding.NONE, "sleep 99");
    nodes.terminate(run(1), cause, "n1");
    String line =
        "[2026-01-01T00:00:00.000] error: *** WHO ON n1 CANCELLED AT 2026-01-01T00:00:00 DUE "
            + reason
            + " ***";
    assertThat(nodes.output(1)).isEqualTo(line.replace("WHO", "JOB 1"));
    assertThat(heard)
        .containsExactly("killed", "0: " + line.replace("WHO", "STEP 1.0"), "0 ended 0:15");
    assertThat(nodes.batchEnds()).containsExactly("0:15");
    assertThat(nodes.machines().isIdle()).isTrue();
  }

  @Test
  void aScriptThatTrapsTermIsKilledAfterKillWait() {
    nodes.started().batch(1, "trap 'echo got term' TERM; sleep 99; echo after $?; sleep 99");
    nodes.terminate(run(1), Cause.CANCELLED, "n1");
    nodes.advance(29);
    assertThat(nodes.output(1)).endsWith("Terminated\ngot term\nafter 143");
    assertThat(nodes.sent(NodeMessage.JobGone.class)).isEmpty();
    nodes.advance(1);
    assertThat(nodes.batchEnds()).containsExactly("0:9");
    assertThat(nodes.sent(NodeMessage.JobGone.class)).hasSize(1);
  }

  @Test
  void aSignalToTheBatchShellInterruptsItsWaitAndSparesTheSteps() {
    nodes.started().batch(1, "trap 'echo got usr1' USR1; sleep 99 & wait; echo after $?");
    List<String> heard = nodes.step(0, 1, GpuBinding.NONE, "sleep 99");
    nodes
        .machines()
        .signal(
            new ControllerMessage.Signal(
                run(1), FIRST, ControllerMessage.Signal.Target.BATCH_SHELL, 0, 10));
    nodes.advance(0);
    assertThat(nodes.output(1)).isEqualTo("got usr1\nafter 138");
    assertThat(heard).isEmpty();
  }

  @Test
  void aStepAtItsOwnTimeLimitIsTerminatedAlone() {
    nodes.started().batch(1, "sleep 99");
    List<String> heard = nodes.step(0, 1, GpuBinding.NONE, "sleep 99");
    nodes
        .machines()
        .signal(
            new ControllerMessage.Signal(
                run(1),
                FIRST,
                ControllerMessage.Signal.Target.ONE_STEP,
                0,
                StepSignals.TIME_LIMIT));
    nodes.advance(0);
    assertThat(heard)
        .hasSize(2)
        .endsWith("0 ended 0:15")
        .first()
        .asString()
        .endsWith("DUE TO TIME LIMIT ***");
    assertThat(nodes.batchEnds()).isEmpty();
  }

  @Test
  void aFailedPrologStartsNoScript() {
    nodes
        .script("Prolog", "sleep 5; test $SLURM_JOB_ID = 2")
        .started()
        .launch(run(1), HOUR, share("n1"));
    nodes.launch(run(2), HOUR, share("n1"));
    assertThat(nodes.sent(NodeMessage.Launched.class)).isEmpty();
    nodes.advance(3605);
    assertThat(nodes.sent(NodeMessage.Launched.class))
        .flatMap(NodeMessage.Launched::receipts)
        .map(NodeMessage.Receipt::failed)
        .containsExactly(true, false);
    assertThat(nodes.sent(NodeMessage.BatchEnded.class))
        .map(NodeMessage.BatchEnded::run)
        .containsExactly(run(2));
  }

  @Test
  void aStepWaitsForThePrologAndEachNodeRunsTheEpilog() {
    nodes.script("Prolog", "sleep 5").script("Epilog", "[ $SLURMD_NODENAME = n1 ]").started();
    nodes.launch(run(1), null, share("n1"), share("n2"));
    List<String> heard = nodes.step(0, 1, GpuBinding.NONE, "echo $SLURMD_NODENAME $SLURM_PROCID");
    assertThat(heard).isEmpty();
    nodes.advance(5);
    assertThat(heard).containsExactly("0: n1 0");
    nodes.terminate(run(1), Cause.FINISHED, "n1", "n2");
    assertThat(nodes.sent(NodeMessage.JobGone.class))
        .flatMap(NodeMessage.JobGone::receipts)
        .map(NodeMessage.Receipt::failed)
        .containsExactly(false, true);
  }

  @Test
  void aBadDescriptionKnowsItsLine() {
    SourceLocation line = new SourceLocation("story.yaml", 7, "");
    GpuDescription second =
        new GpuDescription(1, null, null, "/dev/nvidia1", -1, ImmutableList.of(), line);
    GpuDescription usual = new GpuDescription(1, null, null, null, -1, ImmutableList.of(), line);
    assertThatThrownBy(
            () -> new GpuDescription(1, null, "9a:00", null, -1, ImmutableList.of(), line))
        .isInstanceOfSatisfying(
            InputException.class, failure -> assertThat(failure.location()).contains(line));
    assertThatThrownBy(
            () -> MachineDescriptionBuilder.builder().gpus(ImmutableList.of(second, usual)).build())
        .hasMessage("the GPU file /dev/nvidia1 is described twice");
  }

  private static ControllerMessage.CallProgram call(
      PowerProgram program, ImmutableList<String> nodes) {
    PowerAction action =
        new PowerAction(program.key(), /* onController= */ true, ImmutableList.of());
    return new ControllerMessage.CallProgram(program, nodes, action, ImmutableList.of());
  }
}
