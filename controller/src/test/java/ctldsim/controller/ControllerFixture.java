package ctldsim.controller;

import com.google.common.collect.ImmutableList;
import ctldsim.common.conf.ConfigText;
import ctldsim.common.conf.SiteConfig;
import ctldsim.common.journal.Event;
import ctldsim.common.journal.Journal;
import ctldsim.common.kernel.EventLoop;
import ctldsim.common.message.BatchWork;
import ctldsim.common.message.Boot;
import ctldsim.common.message.NodeMessage;
import ctldsim.common.process.ExitStatus;
import ctldsim.common.process.User;
import ctldsim.common.version.SlurmVersion;
import ctldsim.controller.job.Job;
import ctldsim.controller.node.Node;
import ctldsim.controller.slurmdbd.AccountingDaemon;
import ctldsim.controller.state.Context;
import ctldsim.protocol.Shortcuts;
import ctldsim.protocol.SlurmRequest;
import ctldsim.protocol.accounting.AccountUser;
import ctldsim.protocol.accounting.AssociationSettings;
import ctldsim.protocol.accounting.DatabaseChange;
import ctldsim.protocol.accounting.Slurmdbd;
import ctldsim.protocol.accounting.UserSettings;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.JobRequestBuilder;
import ctldsim.protocol.job.ResourceRequest;
import ctldsim.protocol.job.ResourceRequestBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * A running controller for tests, made from the text of its files. Its nodes are as slurm.conf
 * declares them and answer at once. A job runs until {@link #end} or its time limit ends it.
 */
public final class ControllerFixture {
  public static final User USER = new User("user1", 61_001);

  private final EventLoop loop = new EventLoop();
  private final Journal journal = new Journal(loop);
  private final List<Event> events = new ArrayList<>();
  private final AccountingDaemon slurmdbd = new AccountingDaemon("cluster", loop.effort());
  private final ControllerEnvironment world;
  private SiteConfig config;
  private Controller controller;

  public ControllerFixture(String slurmConf) {
    this(slurmConf, "");
  }

  public ControllerFixture(String slurmConf, String gresConf) {
    config = read(slurmConf, gresConf);
    journal.subscribe(entry -> events.add(entry.event()));
    journal.subscribe(slurmdbd::read);
    ObedientNodes nodes =
        new ObedientNodes(loop, () -> config, answer -> controller.receive(answer));
    world =
        new ControllerEnvironment(
            loop,
            journal,
            SlurmVersion.DEFAULT,
            message -> loop.post(() -> message.deliverTo(nodes)),
            message -> {},
            this::reconfigure,
            slurmdbd.database(),
            Shortcuts.FUTILE_PASSES,
            Optional.empty());
    controller = Controller.start(world, config, null);
    advance(0);
  }

  private static SiteConfig read(String slurmConf, String gresConf) {
    Map<String, String> files = Map.of("slurm.conf", slurmConf, "gres.conf", gresConf);
    return SiteConfig.read(
        name -> Optional.ofNullable(files.get(name)).map(text -> new ConfigText(text, name, 1)),
        SlurmVersion.DEFAULT,
        Map.of());
  }

  /** A batch job of {@link #USER} with no option given. */
  public static JobRequestBuilder batchJob() {
    return JobRequest.builder(USER, "job").work(new BatchWork.Timed(0, ExitStatus.SUCCESS));
  }

  public static JobRequestBuilder batchJob(UnaryOperator<ResourceRequestBuilder> options) {
    return batchJob().resources(options.apply(ResourceRequest.DEFAULT.toBuilder()).build());
  }

  /** Submits the job, and lets the scheduling pass that this asks for run. */
  public Job submit(JobRequestBuilder request) {
    Job job = controller.parts.submitter().submit(request.build());
    advance(3);
    return job;
  }

  /** The job's script ends, and its nodes clean up. */
  public void end(Job job, ExitStatus status) {
    String node = job.allocation().nodes().get(0);
    Boot boot = node(node).registration().orElseThrow().boot();
    controller.receive(new NodeMessage.BatchEnded(job.run(), node, boot, status));
    advance(0);
  }

  /** Sends a request as root. */
  public <R> R handle(SlurmRequest<R> request) {
    return controller.handle(User.ROOT, request);
  }

  public void advance(long seconds) {
    loop.runUntil(loop.now() + seconds);
  }

  /** Stops the controller, and starts another from its saved state and these files. */
  public void restart(String slurmConf, String gresConf) {
    config = read(slurmConf, gresConf);
    controller = Controller.start(world, config, controller.stop());
    advance(0);
  }

  private void reconfigure() {
    controller = Controller.start(world, config, controller.stop(), /* reconfigure= */ true);
  }

  /** Adds a user to the account root, with that AdminLevel. */
  public void enrol(User user, AccountUser.AdminLevel level) {
    slurmdbd.handle(
        User.ROOT,
        new DatabaseChange.AddUsers(
            ImmutableList.of(user.name()),
            ImmutableList.of("root"),
            ImmutableList.of(),
            UserSettings.NONE.toBuilder().adminLevel(Optional.of(level)).build(),
            AssociationSettings.NONE));
  }

  public Controller controller() {
    return controller;
  }

  public Slurmdbd slurmdbd() {
    return slurmdbd;
  }

  public Context context() {
    return controller.parts.context();
  }

  public Node node(String name) {
    return context().nodes().get(name);
  }

  /** All that the journal has recorded so far. */
  public List<Event> events() {
    return events;
  }
}
