package ctldsim.controller;

import ctldsim.common.journal.Actor;
import ctldsim.common.message.Boot;
import ctldsim.common.message.JobRun;
import ctldsim.common.message.NodeMessage;
import ctldsim.common.process.ExitStatus;
import ctldsim.common.process.User;
import ctldsim.controller.dynamic.Newcomers;
import ctldsim.controller.health.HealthChecks;
import ctldsim.controller.health.NodeControl;
import ctldsim.controller.health.Pings;
import ctldsim.controller.health.Registrar;
import ctldsim.controller.job.Job;
import ctldsim.controller.node.Node;
import ctldsim.controller.state.Context;
import ctldsim.controller.step.Steps;
import ctldsim.protocol.node.NodeCause;
import ctldsim.protocol.step.JobNotice;
import ctldsim.protocol.step.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Takes each message from the machines to the part that it concerns, unless it is stale. */
final class NodeMessageHandler implements NodeMessage.Receiver {
  private final Context context;
  private final JobLifecycle jobs;
  private final Registrar registrar;
  private final Newcomers newcomers;
  private final Pings pings;
  private final Steps steps;
  private final NodeControl control;
  private final @Nullable HealthChecks healthChecks;

  NodeMessageHandler(
      Context context,
      JobLifecycle jobs,
      Registrar registrar,
      Pings pings,
      Steps steps,
      NodeControl control,
      @Nullable HealthChecks healthChecks) {
    this.context = context;
    this.jobs = jobs;
    this.registrar = registrar;
    this.newcomers = new Newcomers(context, registrar);
    this.pings = pings;
    this.steps = steps;
    this.control = control;
    this.healthChecks = healthChecks;
  }

  @Override
  public void register(NodeMessage.Registration message) {
    context
        .nodes()
        .find(message.node())
        .ifPresent(
            node ->
                context
                    .journal()
                    .actAs(Actor.node(node.name()), () -> registrar.register(node, message)));
  }

  @Override
  public void addNode(NodeMessage.SelfRegistration message) {
    context.journal().actAs(Actor.node(message.node().name()), () -> newcomers.add(message));
  }

  @Override
  public void claimNode(NodeMessage.FutureClaim message) {
    context.journal().actAs(Actor.node(message.hostname()), () -> newcomers.claim(message));
  }

  @Override
  public void launched(NodeMessage.Launched message) {
    boolean failed = false;
    for (NodeMessage.Receipt receipt : message.receipts()) {
      failed |= receipt.failed();
      Node node = sender(receipt.node(), receipt.boot());
      if (node != null && receipt.failed()) {
        drain(node, "Prolog error", NodeCause.PROLOG_FAILED);
        current(message.run())
            .filter(job -> job.status().holdsResources())
            .ifPresent(job -> jobs.launchFailure.prologFailed(job, node.name()));
      }
    }
    if (!failed) {
      current(message.run()).ifPresent(jobs.prologs::nodesReady);
    }
  }

  @Override
  public void batchEnded(NodeMessage.BatchEnded message) {
    if (sender(message.node(), message.boot()) != null) {
      context
          .journal()
          .actAs(
              Actor.node(message.node()),
              () -> {
                steps.complete(message.run(), Step.BATCH, 0, message.status());
                current(message.run()).ifPresent(job -> jobs.ender.exited(job, message.status()));
              });
    }
  }

  @Override
  public void jobGone(NodeMessage.JobGone message) {
    List<Node> cleared = new ArrayList<>(message.receipts().size());
    for (NodeMessage.Receipt receipt : message.receipts()) {
      Node node = sender(receipt.node(), receipt.boot());
      if (node != null) {
        cleared.add(node);
        if (receipt.failed()) {
          context.log(
              "error: job_epilog_complete: JobId="
                  + message.run().jobId()
                  + " epilog error on "
                  + node.name()
                  + ", draining the node");
          drain(node, "Epilog error", NodeCause.EPILOG_FAILED);
          jobs.cleanup.epilogFailed(message.run(), node);
        }
      }
    }
    jobs.cleanup.nodesCleared(message.run(), cleared);
  }

  @Override
  public void killFailed(NodeMessage.KillFailed message) {
    Node node = sender(message.node(), message.boot());
    if (node != null) {
      String step = "JobId=" + message.run().jobId() + " StepId=" + message.step();
      drain(node, "Kill task failed (" + step + ")", NodeCause.KILL_FAILED);
    }
  }

  @Override
  public void memoryExceeded(NodeMessage.MemoryExceeded message) {
    current(message.run()).stream()
        .flatMap(job -> steps.find(job.id(), message.step()).stream())
        .forEach(step -> steps.signal(step, ExitStatus.SIGKILL, User.ROOT));
  }

  @Override
  public void scriptEnded(NodeMessage.ScriptEnded message) {
    context.journal().actAs(Actor.CONTROLLER, () -> jobs.prologs.ended(message));
  }

  @Override
  public void prologHung(NodeMessage.PrologHung message) {
    context
        .toClients()
        .accept(
            new JobNotice.UserMessage(
                message.run().jobId(), "Prolog hung on node " + message.node()));
  }

  @Override
  public void featuresFailed(NodeMessage.FeaturesFailed message) {
    context
        .nodes()
        .find(message.node())
        .ifPresent(
            node ->
                context
                    .journal()
                    .actAs(
                        Actor.node(node.name()),
                        () -> control.featuresFailed(node, message.features())));
  }

  @Override
  public void nothingToCheck(NodeMessage.NothingToCheck message) {
    if (healthChecks != null) {
      healthChecks.stop();
    }
  }

  @Override
  public void pong(NodeMessage.Pong message) {
    message
        .receipts()
        .forEach(receipt -> context.nodes().find(receipt.node()).ifPresent(pings::answered));
  }

  @Override
  public void unreachable(NodeMessage.Unreachable message) {
    for (String name : message.nodes()) {
      Optional<Node> node = context.nodes().find(name);
      node.ifPresent(pings::missed);
      node.ifPresent(jobs.launchFailure::unreachable);
    }
  }

  @Override
  public void fellSilent(NodeMessage.FellSilent message) {
    context.nodes().find(message.node()).ifPresent(pings::suspect);
  }

  /** The node, which has hereby answered; null if the message is from an earlier boot. */
  private @Nullable Node sender(String name, Boot boot) {
    Node node = context.nodes().findOrNull(name);
    if (node == null || node.hasOutlived(boot)) {
      return null;
    }
    context.nodes().setLastResponse(node, context.now());
    return node;
  }

  /** The job, unless the message is from an earlier run. */
  private Optional<Job> current(JobRun run) {
    Optional<Job> job = context.jobs().find(run.jobId());
    return job.isPresent() && job.get().status().restarts() == run.restarts()
        ? job
        : Optional.empty();
  }

  private void drain(Node node, String reason, NodeCause cause) {
    if (!node.status().isDrained()) {
      context
          .journal()
          .actAs(
              Actor.node(node.name()),
              () ->
                  context
                      .nodes()
                      .change(node, node.status().drained(context.ownReason(reason)), cause));
    }
  }
}
