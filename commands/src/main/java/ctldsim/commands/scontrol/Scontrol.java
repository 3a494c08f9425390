package ctldsim.commands.scontrol;

import ctldsim.commands.Command;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.CommandRun;
import ctldsim.commands.getopt.ManualTable;
import ctldsim.common.error.NotModelledException;
import ctldsim.protocol.admin.RequeueJobs;
import ctldsim.protocol.admin.ResumeJobs;
import ctldsim.protocol.admin.SuspendJobs;
import ctldsim.protocol.job.Hold;
import java.util.List;

/** Shows and changes jobs, nodes, partitions and the controller itself. */
public final class Scontrol implements Command {
  private static final Keywords<Subcommand> SUBCOMMANDS =
      new Keywords<Subcommand>("scontrol")
          .add("sho[w]", "Print records", Show::show)
          .add(
              "u[pdate]",
              "Change a job, node, partition or reservation, the TimeLimit of a StepId, or SuspendExcNodes, SuspendExcParts or SuspendExcStates",
              Changes::update)
          .add("cr[eate]", "Create a partition or a reservation", Changes::create)
          .add("del[ete]", "Delete a partition or a reservation", Changes::delete)
          .add(
              "hold",
              "Hold jobs; an operator's hold is JobHeldAdmin",
              (session, words) -> JobOrders.hold(session, words, Hold.ADMIN))
          .add(
              "uhold|holdu",
              "Hold jobs so that their owners may release them",
              (session, words) -> JobOrders.hold(session, words, Hold.USER))
          .add("rel[ease]", "Release held jobs", JobOrders::release)
          .add(
              "req[ueue]",
              "Requeue running or finished batch jobs",
              (session, words) -> JobOrders.requeue(session, words, RequeueJobs.Afterwards.RUNS))
          .add(
              "requeuehold",
              "Requeue and hold them",
              (session, words) -> JobOrders.requeue(session, words, RequeueJobs.Afterwards.HELD))
          .add(
              "su[spend]",
              "Stop jobs, and free their CPUs",
              (session, words) -> JobOrders.order(session, words, SuspendJobs::new))
          .add(
              "res[ume]",
              "Continue suspended jobs",
              (session, words) -> JobOrders.order(session, words, ResumeJobs::new))
          .add(
              "n[otify]",
              "JOB TEXT: write a line to the output of a running job",
              JobOrders::notifyUser)
          .add("wa[it_job]", "Wait until a job's nodes are up", JobWait::begin)
          .add("top", "Put a job ahead of its owner's others", JobOrders::top)
          .add(
              "po[wer]",
              "up, down, down asap or down force, for nodes, a NodeSet or ALL; Action=",
              NodeCommands::power)
          .add(
              "reb[oot_nodes]",
              "Reboot nodes once idle: ASAP, FORCE, nextstate=, reason=, action=",
              RebootCommands::reboot)
          .add(
              "can[cel_reboot]",
              "Withdraw a reboot that has not been issued",
              RebootCommands::cancel)
          .add("rec[onfigure]", "Read the configuration again", ControllerOrders::reconfigure)
          .add("pin[g]", "Tell whether the controller is up", ControllerOrders::ping)
          .add("vers[ion]", "Print Slurm's version", ControllerOrders::version)
          .add("co[mpleting]", "List the jobs that are COMPLETING", ShowJobs::completing)
          .add("write", "batch_script JOB [FILE|-]: save a job's script", ShowJobs::writeScript)
          .noEffect("setdebugf[lags]", LoggingOrders::setDebugFlags)
          .noEffect("sch[edloglevel]", LoggingOrders::setSchedulerLevel)
          .noEffect("se[tdebug]", LoggingOrders::setDebugLevel)
          .noEffect(
              "al[l] d[etails] hi[de] o[neliner] quie[t] verb[ose] ex[it] quit",
              (session, words) -> {})
          .notModelled(
              "cl[uster] er[rnumstr] fsd[ampeningfactor] getaddrs getent gethost"
                  + " he[lp] listj[obs] l[istpids] lists[teps] pid[info]"
                  + " shutdown takeover tok[en]");

  @Override
  public void start(CommandRun run) {
    ScontrolRun session = new ScontrolRun(run);
    ScontrolRun.VARIABLES.apply(run.name(), run.environment(), session);
    List<String> words = operands(session);
    if (words.isEmpty()) {
      throw new NotModelledException("scontrol's interactive mode");
    }
    SUBCOMMANDS
        .find(words.get(0))
        .orElseThrow(() -> CommandFailure.plain(1, "invalid keyword: " + words.get(0)))
        .run(session, words);
    session.finish();
  }

  /** Options may stand anywhere, except after setdebugflags, whose words begin with a minus. */
  private static List<String> operands(ScontrolRun session) {
    List<String> arguments = session.run.arguments();
    return arguments.stream().anyMatch(word -> Keywords.matches("setdebugf[lags]", word))
        ? ScontrolRun.OPTIONS.parseLeading(session.run.name(), arguments, session)
        : ScontrolRun.OPTIONS.parse(session.run.name(), arguments, session);
  }

  @Override
  public List<ManualTable> manual() {
    return List.of(
        ScontrolRun.OPTIONS.manual(),
        ScontrolRun.VARIABLES.manual(),
        SUBCOMMANDS.manual(),
        Show.ENTITIES.manual(),
        JobKeys.KEYS.manual(),
        NodeCommands.KEYS.manual(),
        NodeCommands.STATES.manual(),
        PartitionKeys.KEYS.manual(),
        ReservationWords.KEYS.manual(),
        ReservationFlagWords.FLAGS.manual());
  }
}
