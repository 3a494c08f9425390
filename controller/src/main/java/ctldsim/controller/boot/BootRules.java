package ctldsim.controller.boot;

import com.google.common.collect.ImmutableList;
import ctldsim.common.conf.ConfWord;
import ctldsim.common.conf.HelpersConf;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.kernel.Clock;
import ctldsim.controller.job.Job;
import ctldsim.controller.node.FeatureSets;
import ctldsim.controller.node.Node;
import ctldsim.controller.node.NodeSets;
import ctldsim.controller.select.Placement;
import ctldsim.controller.state.Context;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.Obstacle;
import ctldsim.protocol.job.PendingReason;
import ctldsim.protocol.job.ResourceRequest;
import ctldsim.protocol.job.StoredOption;
import ctldsim.protocol.job.Submission;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** Which nodes a job may have rebooted, and when. */
public final class BootRules {
  private static final String ADMINS_ONLY = "rebooting of nodes is only allowed for admins";

  private final Context context;
  private final HelpersConf helpers;

  public BootRules(Context context) {
    this.context = context;
    this.helpers = context.conf().helpers();
  }

  /**
   * Refuses {@code --reboot} to ordinary users, and a feature that is active nowhere to those whom
   * AllowUserBoot leaves out.
   */
  public void admit(JobRequest request, BooleanSupplier isAdministrator) {
    if (request.reboots() && !isAdministrator.getAsBoolean()) {
      throw new SlurmRefusal(SlurmError.ACCESS_DENIED, ADMINS_ONLY);
    }
    if (!helpers.allowsBootBy(request.user())
        && !FeatureSets.of(request.resources().constraint(), helpers).stream()
            .flatMap(List::stream)
            .allMatch(this::isActiveSomewhere)) {
      throw new SlurmRefusal(FeatureSets.INVALID);
    }
  }

  private boolean isActiveSomewhere(String feature) {
    return context.nodes().all().stream().anyMatch(node -> node.activeFeatures().contains(feature));
  }

  /**
   * Takes out of {@code open} the nodes whose features the job may not have changed, or not yet.
   */
  public void restrict(BitSet open, Job job) {
    if (!helpers.features().isEmpty() && !mayChangeFeatures(job)) {
      open.andNot(lackingFeatures(job, open));
    }
  }

  /** {@code open}, less the nodes that the job would have to reboot and that are in use. */
  public BitSet withoutBusy(BitSet open, Job job) {
    // A job that takes whole nodes leaves out busy ones by itself, and may preempt their jobs.
    if (job.request().reboots()
        && job.request().resources().sharing() != ResourceRequest.Sharing.EXCLUSIVE) {
      return NodeSets.both(open, context.nodes().idle());
    }
    if (helpers.features().isEmpty()) {
      return open;
    }
    BitSet usable = NodeSets.copy(open);
    lackingFeatures(job, open).stream()
        .filter(index -> !FeatureChange.canChangeNow(context.nodes().get(index)))
        .forEach(usable::clear);
    return usable;
  }

  /** Why the job cannot start on {@code placement} now, although there is room. */
  public Optional<Obstacle> obstacleTo(Job job, Placement placement) {
    if (helpers.features().isEmpty() && !job.request().reboots()) {
      return Optional.empty();
    }
    List<Node> nodes = placement.nodes().stream().mapToObj(context.nodes()::get).toList();
    List<Node> changed = FeatureChange.of(job.request().resources(), nodes, helpers).nodes();
    if (!changed.isEmpty() && !mayChangeFeatures(job)) {
      return Optional.of(
          new Obstacle(
              PendingReason.nodesNotAvailable("May be reserved for other job"),
              () -> "--delay-boot or AllowUserBoot keeps it from changing the features of nodes"));
    }
    boolean areFree =
        changed.stream().allMatch(FeatureChange::canChangeNow)
            && !(job.request().reboots() && nodes.stream().anyMatch(Node::hasJobs));
    return areFree
        ? Optional.empty()
        : Optional.of(
            new Obstacle(
                PendingReason.RESOURCES, () -> "it needs a reboot of nodes that are in use"));
  }

  /** Those of {@code among} on which none of the job's sets of features is active. */
  private BitSet lackingFeatures(Job job, BitSet among) {
    List<ImmutableList<String>> sets =
        FeatureSets.of(job.request().resources().constraint(), helpers);
    BitSet lacking = new BitSet();
    if (!sets.isEmpty()) {
      among.stream()
          .mapToObj(context.nodes()::get)
          .filter(node -> sets.stream().noneMatch(node.activeFeatures()::containsAll))
          .forEach(node -> lacking.set(node.index()));
    }
    return lacking;
  }

  private boolean mayChangeFeatures(Job job) {
    long eligible = job.status().eligibleTime();
    long waited = eligible == Clock.UNSET ? 0 : context.now() - eligible;
    if (waited < delayOf(job.request().submission(), context.conf())) {
      // Time alone lifts this, so the next periodic passes are not futile.
      context.passes().somethingChanged();
      return false;
    }
    return helpers.allowsBootBy(job.user());
  }

  /** In seconds: {@code --delay-boot}, or else {@code delay_boot} of SchedulerParameters. */
  private static long delayOf(Submission submission, SlurmConf conf) {
    return submission.text(StoredOption.DELAY_BOOT) != null
        ? submission.number(StoredOption.DELAY_BOOT)
        : SlurmTime.parseSeconds(conf.text(ConfWord.DELAY_BOOT).orElse("0")).orElse(0);
  }
}
