package ctldsim.nodesim;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.primitives.ImmutableIntArray;
import com.google.common.primitives.ImmutableLongArray;
import ctldsim.common.conf.ConfigText;
import ctldsim.common.conf.DynamicNodeLine;
import ctldsim.common.conf.SiteConfig;
import ctldsim.common.error.Notice;
import ctldsim.common.error.SourceLocation;
import ctldsim.common.gres.Holding;
import ctldsim.common.journal.Event;
import ctldsim.common.journal.Journal;
import ctldsim.common.kernel.EventLoop;
import ctldsim.common.message.BatchLaunch;
import ctldsim.common.message.BatchWork;
import ctldsim.common.message.ControllerMessage;
import ctldsim.common.message.ControllerMessage.Terminate.Cause;
import ctldsim.common.message.JobRun;
import ctldsim.common.message.NodeMessage;
import ctldsim.common.message.NodeShare;
import ctldsim.common.process.ExitStatus;
import ctldsim.common.process.Invocation;
import ctldsim.common.process.Output;
import ctldsim.common.process.Programs;
import ctldsim.common.process.RunningProcess;
import ctldsim.common.process.SharedFiles;
import ctldsim.common.process.SimulatedFiles;
import ctldsim.common.process.User;
import ctldsim.common.step.GpuBinding;
import ctldsim.common.step.StepLaunch;
import ctldsim.common.step.StepListener;
import ctldsim.common.version.SlurmVersion;
import ctldsim.nodesim.cloud.Cloud;
import ctldsim.nodesim.machine.MachineDescription;
import ctldsim.nodesim.machine.MachineDescriptionBuilder;
import ctldsim.nodesim.machine.MachineDescriptions;
import ctldsim.nodesim.slurmd.MachineEnvironment;
import ctldsim.nodesim.slurmd.ProgramInputs;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Machines with no controller: a test sends the messages, and reads what comes back. */
public final class TestNodes implements Programs {
  public final EventLoop loop = new EventLoop();
  public final SharedFiles files = new SimulatedFiles();
  public final List<NodeMessage> sent = new ArrayList<>();
  public final List<Event> events = new ArrayList<>();
  public final List<Notice> notices = new ArrayList<>();
  public final List<Invocation> invoked = new ArrayList<>();
  private final Map<String, String> confFiles = new LinkedHashMap<>();
  private final Map<String, String> scripts = new LinkedHashMap<>();
  private MachineDescription description = MachineDescription.AS_DECLARED;
  private SlurmVersion version = SlurmVersion.DEFAULT;
  private boolean skipsRepeatedWork = true;
  private SiteConfig config;
  private Machines machines;

  public TestNodes(String... slurmConf) {
    file(
        "slurm.conf",
        "GresTypes=gpu,shard,mps",
        String.join("\n", slurmConf),
        "PartitionName=main Nodes=ALL");
  }

  public TestNodes file(String name, String... lines) {
    confFiles.put(name, String.join("\n", lines));
    config = null;
    return this;
  }

  public TestNodes script(String key, String text) {
    scripts.put(key, text);
    return this;
  }

  /** Describes n1. */
  public TestNodes machine(MachineDescriptionBuilder builder) {
    description = builder.build();
    return this;
  }

  public TestNodes version(SlurmVersion followed) {
    version = followed;
    return this;
  }

  public TestNodes skippingRepeatedWork(boolean skips) {
    skipsRepeatedWork = skips;
    return this;
  }

  /** What {@code scontrol create} does with this line. */
  public void create(String line) {
    machines.nodesCreated(
        new ControllerMessage.NodesCreated(
            DynamicNodeLine.parse(line, SourceLocation.of("test"), config()).nodes()));
  }

  public TestNodes started() {
    Journal journal = new Journal(loop);
    journal.subscribe(entry -> events.add(entry.event()));
    MachineDescriptions described =
        new MachineDescriptions(
            ImmutableList.of(
                new MachineDescriptions.Described(
                    ImmutableList.of("n1"), description, SourceLocation.of("test"))));
    machines =
        new Machines(
            new MachineEnvironment(
                loop,
                journal,
                this::config,
                version,
                described,
                Cloud.PLAIN,
                node -> Optional.empty(),
                ImmutableMap.copyOf(scripts),
                new ProgramInputs() {
                  @Override
                  public Map<String, String> controllerVariables(long jobId, boolean ended) {
                    return Map.of();
                  }

                  @Override
                  public Map<String, String> jobVariables(long jobId, boolean ended) {
                    return ImmutableMap.of();
                  }

                  @Override
                  public String resumeFile(List<String> nodes) {
                    return "{}";
                  }
                },
                files,
                this,
                0,
                notices::add,
                sent::add,
                () -> skipsRepeatedWork));
    machines.startStatic();
    return this;
  }

  private SiteConfig config() {
    if (config == null) {
      config =
          SiteConfig.read(
              name ->
                  Optional.ofNullable(confFiles.get(name))
                      .map(text -> new ConfigText(text, name, 1)),
              version,
              ImmutableMap.of());
    }
    return config;
  }

  public Machines machines() {
    return machines;
  }

  public void advance(long seconds) {
    loop.runUntil(loop.now() + seconds);
  }

  public static JobRun run(long jobId) {
    return new JobRun(jobId, 0);
  }

  public static Holding devices(String name, long... amounts) {
    return new Holding.Devices(name, null, ImmutableLongArray.copyOf(amounts));
  }

  public static NodeShare share(String node, Holding... gres) {
    return new NodeShare(node, 1, 1, ImmutableIntArray.of(0, 1), 0, ImmutableList.copyOf(gres));
  }

  /** Runs a batch script on n1, and gives what it has written in the first second. */
  public String batch(long jobId, String script, Holding... gres) {
    launch(
        run(jobId),
        new BatchWork.Script(script, ImmutableList.of("one", "two words"), OptionalLong.empty()),
        share("n1", gres));
    return output(jobId);
  }

  public void launch(JobRun run, BatchWork work, NodeShare... shares) {
    String file = "/work/" + run.jobId() + ".out";
    BatchLaunch batch =
        work == null
            ? null
            : new BatchLaunch(work, ImmutableMap.of("GIVEN", "a b"), null, file, file, false);
    machines.launch(
        new ControllerMessage.Launch(run, User.ROOT, ImmutableList.copyOf(shares), batch));
    advance(0);
  }

  public void terminate(JobRun run, Cause cause, String... nodes) {
    machines.terminate(
        new ControllerMessage.Terminate(run, ImmutableList.copyOf(nodes), cause, null));
    advance(0);
  }

  /** Runs a step of job 1 on n1. The list gathers its output and all that srun hears. */
  public List<String> step(
      int stepId, int tasks, GpuBinding binding, String script, Holding... gres) {
    List<String> heard = new ArrayList<>();
    StepLaunch.Share share =
        new StepLaunch.Share(
            "n1",
            ImmutableIntArray.copyOf(IntStream.range(0, tasks)),
            tasks,
            0,
            ImmutableList.copyOf(gres));
    machines.launchStep(
        new StepLaunch(
            run(1),
            stepId,
            User.ROOT,
            ImmutableList.of("sh", "-c", script),
            ImmutableMap.of(),
            ImmutableList.of(share),
            /* firstNodeId= */ 0,
            binding,
            OptionalLong.empty()),
        new Srun(heard));
    advance(0);
    return heard;
  }

  private record Srun(List<String> heard) implements StepListener {
    @Override
    public Output stdout(int task, String node) {
      return text -> heard.add(task + ": " + text.strip());
    }

    @Override
    public Output stderr(int task, String node) {
      return stdout(task, node);
    }

    @Override
    public void taskEnded(int task, String node, ExitStatus status) {
      if (!status.isSuccess()) {
        heard.add(task + " ended " + status);
      }
    }

    @Override
    public void killed() {
      heard.add("killed");
    }

    @Override
    public void launchFailed(String node, String error) {
      heard.add(error);
    }

    @Override
    public void nodeLost(String node) {
      heard.add("lost " + node);
    }
  }

  public String output(long jobId) {
    return files.read(jobId + ".out").orElseThrow().strip();
  }

  public <T> List<T> sent(Class<T> type) {
    return sent.stream().filter(type::isInstance).map(type::cast).toList();
  }

  public List<String> batchEnds() {
    return sent(NodeMessage.BatchEnded.class).stream()
        .map(ended -> ended.status().toString())
        .toList();
  }

  public List<String> log() {
    return events.stream().flatMap(event -> event.logLines().stream()).toList();
  }

  @Override
  public boolean offers(String name) {
    return name.equals("srun") || name.equals("scontrol");
  }

  /** Stands for a command that takes five seconds and fails with 3. */
  @Override
  public RunningProcess start(Invocation invocation, Consumer<ExitStatus> onExit) {
    invoked.add(invocation);
    loop.after(5, () -> onExit.accept(ExitStatus.of(3)));
    return signal -> {};
  }
}
