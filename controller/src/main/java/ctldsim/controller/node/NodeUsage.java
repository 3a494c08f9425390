package ctldsim.controller.node;

import com.google.common.primitives.ImmutableIntArray;
import ctldsim.common.message.NodeShare;
import ctldsim.common.process.User;
import ctldsim.protocol.job.NodeClaim;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What is in use on one node. It is immutable, so a scheduler can ask what a node would offer once
 * some jobs have ended without touching the node.
 */
public final class NodeUsage {
  public static final NodeUsage IDLE =
      new NodeUsage(new short[0], 0, 0, 0, 0, 0, 0, 0, null, null, GresUsage.NONE);

  private final short[] jobsOnCore;
  private final int busyCores;
  private final long memory;
  private final int jobs;
  private final int suspendedJobs;
  private final int sharingJobs;
  private final int wholeNodeJobs;
  private final int userNodeJobs;
  private final @Nullable User soleUser;
  private final @Nullable String mcsLabel;
  private final GresUsage gres;

  private NodeUsage(
      short[] jobsOnCore,
      int busyCores,
      long memory,
      int jobs,
      int suspendedJobs,
      int sharingJobs,
      int wholeNodeJobs,
      int userNodeJobs,
      @Nullable User soleUser,
      @Nullable String mcsLabel,
      GresUsage gres) {
    this.jobsOnCore = jobsOnCore;
    this.busyCores = busyCores;
    this.memory = memory;
    this.jobs = jobs;
    this.suspendedJobs = suspendedJobs;
    this.sharingJobs = sharingJobs;
    this.wholeNodeJobs = wholeNodeJobs;
    this.userNodeJobs = userNodeJobs;
    this.soleUser = soleUser;
    this.mcsLabel = mcsLabel;
    this.gres = gres;
  }

  public NodeUsage plus(NodeShare share, NodeClaim claim, User user) {
    return changed(share, claim, 1, jobs == 0 || user.equals(soleUser) ? user : null);
  }

  public NodeUsage minus(NodeShare share, NodeClaim claim) {
    return jobs == 1 ? IDLE : changed(share, claim, -1, soleUser);
  }

  private NodeUsage changed(NodeShare share, NodeClaim claim, int sign, @Nullable User user) {
    ImmutableIntArray cores = share.cores();
    int needed = cores.isEmpty() ? 0 : cores.get(cores.length() - 1) + 1;
    short[] load = Arrays.copyOf(jobsOnCore, Math.max(jobsOnCore.length, needed));
    int busy = busyCores;
    for (int place = 0; place < cores.length(); place++) {
      int core = cores.get(place);
      busy -= Integer.signum(load[core]);
      load[core] = (short) (load[core] + sign);
      busy += Integer.signum(load[core]);
    }
    return new NodeUsage(
        load,
        busy,
        memory + sign * share.memory(),
        jobs + sign,
        suspendedJobs + (claim == NodeClaim.NO_CPUS ? sign : 0),
        sharingJobs + (claim == NodeClaim.SHARED_CPUS ? sign : 0),
        wholeNodeJobs + (claim == NodeClaim.WHOLE_NODES ? sign : 0),
        userNodeJobs + (claim == NodeClaim.USER_NODES ? sign : 0),
        user,
        mcsLabel,
        gres.changed(share.gres(), sign));
  }

  /** This usage, with the cores and GRES of a reservation's {@code share} closed to any job. */
  public NodeUsage withholding(NodeShare share) {
    int needed = share.cores().stream().max().orElse(-1) + 1;
    short[] load = Arrays.copyOf(jobsOnCore, Math.max(jobsOnCore.length, needed));
    int busy = busyCores + (int) share.cores().stream().filter(core -> load[core] == 0).count();
    share.cores().forEach(core -> load[core] = Short.MAX_VALUE);
    return new NodeUsage(
        load,
        busy,
        memory,
        jobs,
        suspendedJobs,
        sharingJobs,
        wholeNodeJobs,
        userNodeJobs,
        soleUser,
        mcsLabel,
        gres.withholding(share.gres()));
  }

  /** This usage with a job's MCS label, which stays until the node is idle. */
  public NodeUsage labelled(@Nullable String label) {
    return label == null ? this : withLabel(label);
  }

  NodeUsage withLabel(@Nullable String label) {
    return new NodeUsage(
        jobsOnCore,
        busyCores,
        memory,
        jobs,
        suspendedJobs,
        sharingJobs,
        wholeNodeJobs,
        userNodeJobs,
        soleUser,
        label,
        gres);
  }

  public @Nullable String mcsLabel() {
    return mcsLabel;
  }

  /** Whether a job with this label on its nodes, or with none, may join the jobs that are here. */
  public boolean admitsLabel(@Nullable String label) {
    return jobs == 0 || Objects.equals(label, mcsLabel);
  }

  public int jobs() {
    return jobs;
  }

  public boolean isIdle() {
    return jobs == 0 && busyCores == 0;
  }

  /** Whether no job here has CPUs. Suspended ones may still have memory and GRES. */
  public boolean hasOnlySuspendedJobs() {
    return jobs == suspendedJobs;
  }

  public int suspendedJobs() {
    return suspendedJobs;
  }

  /** Whether a job of {@code user} on these terms may join the jobs that are here. */
  public boolean admits(NodeClaim claim, User user) {
    if (hasOnlySuspendedJobs()) {
      return true;
    }
    if (claim == NodeClaim.WHOLE_NODES || wholeNodeJobs > 0) {
      return false;
    }
    if ((claim == NodeClaim.USER_NODES || userNodeJobs > 0) && !user.equals(soleUser)) {
      return false;
    }
    return sharingJobs == (claim == NodeClaim.SHARED_CPUS ? jobs - suspendedJobs : 0);
  }

  /** Whether each of its jobs has CPUs of its own, and leaves the others to anyone. */
  public boolean hasOnlyPlainJobs() {
    return sharingJobs == 0 && wholeNodeJobs == 0 && userNodeJobs == 0 && mcsLabel == null;
  }

  /** Whether it has jobs, and they all share their CPUs. */
  public boolean hasOnlySharingJobs() {
    return jobs > 0 && sharingJobs == jobs;
  }

  /** The user to whom {@code --exclusive=user} has given the node. */
  public Optional<User> owner() {
    return userNodeJobs > 0 ? Optional.ofNullable(soleUser) : Optional.empty();
  }

  public int jobsOnCore(int core) {
    return core < jobsOnCore.length ? jobsOnCore[core] : 0;
  }

  public int busyCores() {
    return busyCores;
  }

  /** In MiB. */
  public long memory() {
    return memory;
  }

  public GresUsage gres() {
    return gres;
  }
}
