package ctldsim.simulation;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import ctldsim.commands.Cluster;
import ctldsim.commands.sacctmgr.SiteAccounts;
import ctldsim.commands.table.Commands;
import ctldsim.common.conf.ConfigText;
import ctldsim.common.conf.SiteConfig;
import ctldsim.common.conf.SubmitPluginName;
import ctldsim.common.error.Notice;
import ctldsim.common.journal.Journal;
import ctldsim.common.kernel.EventLoop;
import ctldsim.common.process.ExitStatus;
import ctldsim.common.process.Input;
import ctldsim.common.process.Invocation;
import ctldsim.common.process.LiveHost;
import ctldsim.common.process.RunningProcess;
import ctldsim.common.process.SharedFiles;
import ctldsim.common.process.SimulatedFiles;
import ctldsim.common.process.User;
import ctldsim.common.process.Users;
import ctldsim.common.version.SlurmVersion;
import ctldsim.controller.Controller;
import ctldsim.controller.ControllerEnvironment;
import ctldsim.controller.Inspector;
import ctldsim.controller.SavedState;
import ctldsim.controller.lua.ScriptHost;
import ctldsim.controller.slurmdbd.AccountingDaemon;
import ctldsim.nodesim.Machines;
import ctldsim.nodesim.slurmd.MachineEnvironment;
import ctldsim.protocol.ClientMessage;
import ctldsim.protocol.Shortcuts;
import ctldsim.protocol.Slurmctld;
import ctldsim.protocol.accounting.Slurmdbd;
import ctldsim.protocol.job.JobChanged;
import ctldsim.protocol.job.PriorityChanged;
import ctldsim.protocol.node.NodeChanged;
import ctldsim.simulation.snapshot.Snapshot;
import ctldsim.simulation.snapshot.SnapshotFiles;
import ctldsim.simulation.why.EventIndex;
import ctldsim.simulation.why.Why;
import ctldsim.simulation.why.WhySources;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One cluster on one clock: the controller, the machines, and the commands that people type. A
 * driver subscribes its readers to the journal, calls {@link #begin}, and then runs the loop.
 */
public final class Simulation implements Cluster {
  private final EventLoop loop;
  private final Journal journal;
  private final SharedFiles files = new SimulatedFiles();
  private final Users users = new Users();
  private final EventIndex events = new EventIndex();
  private final Network network;
  private final Interference interference;
  private final List<Consumer<Boolean>> startWatchers = new ArrayList<>();
  private final Commands commands = new Commands(this);
  private final Consumer<Notice> notices;
  private final AccountingDaemon slurmdbd;
  private final Machines machines;
  private Shortcuts shortcuts = Shortcuts.FUTILE_PASSES;
  private boolean runsSubmitPlugins = true;
  private ClusterSetup setup;
  private SiteConfig config;
  private @Nullable SiteConfig configOnDisk;
  private ImmutableList<String> syntaxErrors = ImmutableList.of();
  private @Nullable Controller controller;
  private @Nullable SavedState saved;
  private @Nullable LiveHost liveHost;
  private ImmutableMap<String, String> login =
      ImmutableMap.of("HOME", SharedFiles.WORKING_FOLDER, "PATH", "/usr/bin:/bin");

  /** Reads the configuration, and throws an {@link InputException} if it is wrong. */
  public Simulation(ClusterSetup setup, Consumer<Notice> notices) {
    this(setup, setup.readConfig(), notices);
  }

  /**
   * Saves reading the setup's {@code config} again. Only simulations of one thread may share one.
   */
  public Simulation(ClusterSetup setup, SiteConfig config, Consumer<Notice> notices) {
    this.loop = new EventLoop(setup.start());
    this.journal = new Journal(loop);
    this.network = new Network(loop, this::controller, this::machines);
    this.interference = new Interference(loop, network::toController);
    this.setup = setup;
    this.notices = notices;
    this.config = config;
    this.configOnDisk = config;
    this.slurmdbd = new AccountingDaemon(config.slurm().clusterName(), loop.effort());
    journal.subscribeTo(JobChanged.class, slurmdbd::read);
    setup.groups().forEach((group, member) -> users.join(member, group));
    loadAccounts();
    this.machines =
        new Machines(
            new MachineEnvironment(
                loop,
                journal,
                this::configOnDisk,
                setup.version(),
                setup.machines(),
                setup.cloud(),
                name -> slurmctld().flatMap(up -> WatchdogInputs.showNode(up, name)),
                setup.programs(),
                new SiteProgramInputs(loop.start(), this::slurmctld),
                files,
                commands,
                setup.seed(),
                notices,
                interference::carry,
                () -> shortcuts.skipsRepeatedWork()));
    setup.workFiles().forEach(files::write);
    if (machines.isWatched()) {
      journal.subscribeTo(NodeChanged.class, entry -> WatchdogInputs.tellOfChange(machines, entry));
    }
  }

  private void loadAccounts() {
    Optional<ConfigText> dump = setup.state(StateFile.ACCOUNTS);
    Optional<ConfigText> qos = setup.state(StateFile.QOS);
    Optional<ConfigText> shares = setup.state(StateFile.SHARES);
    if (dump.isPresent() || qos.isPresent() || shares.isPresent()) {
      slurmdbd.restoreUsage(
          new SiteAccounts(slurmdbd, config.slurm()).load(dump, qos, shares, notices), loop.now());
    }
  }

  /** Keeps the records that sacct and why show. A driver that runs neither saves their memory. */
  public void keepJobHistory() {
    journal.subscribe(slurmdbd::keepHistoryOf);
    journal.subscribeWithout(PriorityChanged.class, events::read);
  }

  /** Runs {@code action}, and then drops the watchers and the keeping of history that it began. */
  public void withPassingWatchers(Runnable action) {
    int lasting = startWatchers.size();
    journal.withPassingReaders(action);
    startWatchers.subList(lasting, startWatchers.size()).clear();
    loop.effort().watch(() -> {});
  }

  /** Chooses, before the beginning, what work may be left out. */
  public void allow(Shortcuts allowed) {
    shortcuts = allowed;
  }

  /**
   * Tells {@code watcher} that a controller is about to be built, and whether its start is clean.
   */
  public void beforeEachControllerStart(Consumer<Boolean> watcher) {
    startWatchers.add(watcher);
  }

  /** Leaves out JobSubmitPlugins, before the beginning, for jobs that have passed them already. */
  public void skipSubmitPlugins() {
    runsSubmitPlugins = false;
  }

  /** Makes this a live cluster, before the beginning. */
  public void attach(LiveHost host) {
    liveHost = host;
    machines.attach(host);
  }

  public ClusterSetup setup() {
    return setup;
  }

  public Interference interference() {
    return interference;
  }

  /** Starts the controller and the static machines, or takes both up where a snapshot left them. */
  public void begin() {
    SnapshotFiles snapshot = setup.snapshot();
    if (snapshot.isEmpty()) {
      machines.startStatic();
    } else {
      saved =
          new Snapshot(snapshot, config, users, machines, loop.now(), notices)
              .restore(journal, slurmdbd);
    }
    startController(/* clean= */ false);
  }

  /** Gives later command lines this {@code environment}, whose PWD is their folder. */
  public void runCommandsIn(ImmutableMap<String, String> environment) {
    login = environment;
  }

  /** Queues a command. */
  public StartedCommand start(CommandLine line) {
    StartedCommand started = new StartedCommand();
    User user = users.named(line.user());
    ImmutableMap<String, String> environment =
        ImmutableMap.<String, String>builder()
            .putAll(login)
            .put("USER", user.name())
            .putAll(line.assignments())
            .buildKeepingLast();
    commands.start(
        new Invocation(
            line.program(),
            user,
            environment,
            liveHost == null ? files : liveHost.files(),
            Input.EMPTY,
            started.stdout,
            started.stderr,
            line.runtime()),
        started::ended);
    return started;
  }

  /** Queues a command that has streams and an environment of its own. */
  public RunningProcess start(Invocation invocation, Consumer<ExitStatus> onExit) {
    return commands.start(invocation, onExit);
  }

  /** Replaces a file. A daemon notices a new configuration only when it next reads it. */
  public void write(String name, ConfigText content) {
    setup = setup.withFile(name, content);
    configOnDisk = null;
    syntaxErrors = SiteConfig.syntaxErrors(setup.files(), setup.version());
    if (!ClusterSetup.isConfiguration(name)) {
      files.write(name, content.text());
    }
  }

  /** Has the controller save its state and end. Nothing happens if it is down. */
  public void stopController() {
    if (controller != null) {
      saved = controller.stop();
      controller = null;
    }
  }

  /** Builds a new controller from the files and the saved state, unless one is up. */
  public void startController(boolean clean) {
    if (controller != null) {
      return;
    }
    if (clean && saved != null) {
      saved = saved.cleaned();
      slurmdbd.cancelUnfinished(loop.now());
    }
    buildController(clean, /* reconfigure= */ false);
  }

  /** Has the running controller and the nodes read the configuration again. */
  public void reconfigure() {
    liveHost().ifPresent(LiveHost::rereadConfiguration);
    // Files that cannot be read leave the controller as it is.
    requireLoadableScript(configOnDisk());
    stopController();
    buildController(/* clean= */ false, /* reconfigure= */ true);
  }

  /** Only a controller can load job_submit.lua, so that of an empty cluster tries it first. */
  private void requireLoadableScript(SiteConfig next) {
    if (runsSubmitPlugins && SubmitPluginName.of(next.slurm()).contains(SubmitPluginName.LUA)) {
      new Simulation(setup.without(StateFile.values()), next, notice -> {}).begin();
    }
  }

  private void buildController(boolean clean, boolean reconfigure) {
    config = configOnDisk();
    config.notices().forEach(notices);
    startWatchers.forEach(watcher -> watcher.accept(clean));
    // Messages that waited for the controller arrive before the registrations that it asks for.
    network.resend();
    ControllerEnvironment surroundings =
        new ControllerEnvironment(
            loop,
            journal,
            setup.version(),
            network::toMachines,
            network::toClients,
            this::reconfigure,
            slurmdbd.database(),
            shortcuts,
            runsSubmitPlugins ? Optional.of(scriptHost()) : Optional.empty());
    controller = Controller.start(surroundings, config, saved, reconfigure);
    saved = null;
    if (machines.isWatched()) {
      config.slurm().nodes().forEach(node -> machines.nodeChanged(node.name()));
    }
  }

  private ScriptHost scriptHost() {
    return new ScriptHost(
        name -> setup.files().read(name), setup.scriptAnswers(), setup.seed(), notices);
  }

  private SiteConfig configOnDisk() {
    if (configOnDisk == null) {
      configOnDisk = setup.readConfig();
    }
    return configOnDisk;
  }

  @Override
  public EventLoop loop() {
    return loop;
  }

  @Override
  public Journal journal() {
    return journal;
  }

  @Override
  public Optional<LiveHost> liveHost() {
    return Optional.ofNullable(liveHost);
  }

  /** The simulated files. */
  public SharedFiles files() {
    return files;
  }

  @Override
  public Users users() {
    return users;
  }

  @Override
  public ImmutableSet<String> spankOptions() {
    return setup.spankOptions();
  }

  @Override
  public SlurmVersion version() {
    return setup.version();
  }

  @Override
  public SiteConfig config() {
    return config;
  }

  @Override
  public ImmutableList<String> syntaxErrors() {
    return syntaxErrors;
  }

  private Optional<Controller> controller() {
    return Optional.ofNullable(controller);
  }

  /** A read-only look at the controller's tables, unless it is down. */
  public Optional<Inspector> inspector() {
    return controller().map(Controller::inspector);
  }

  /** The controller, unless it is down. It is good only within the present event. */
  @Override
  public Optional<Slurmctld> slurmctld() {
    return Optional.ofNullable(controller);
  }

  @Override
  public Slurmdbd slurmdbd() {
    return slurmdbd;
  }

  @Override
  public Why why() {
    return new Why(new WhySources(loop, version(), config.slurm(), slurmctld(), machines, events));
  }

  @Override
  public Machines machines() {
    return machines;
  }

  @Override
  public Runnable subscribe(long jobId, Consumer<ClientMessage> listener) {
    return network.subscribe(jobId, listener);
  }

  @Override
  public void notice(Notice notice) {
    notices.accept(notice);
  }
}
