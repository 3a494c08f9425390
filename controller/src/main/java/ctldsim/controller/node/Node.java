package ctldsim.controller.node;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.message.Boot;
import ctldsim.common.message.NodeMessage;
import ctldsim.common.message.NodeShare;
import ctldsim.controller.job.Job;
import ctldsim.protocol.node.NodeFlag;
import ctldsim.protocol.node.NodeStatus;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The controller's record of a node. Only the {@link NodeTable} changes it. */
public final class Node {
  /** A job, and what it has of this node. */
  public record Tenant(Job job, NodeShare share) {}

  private final int index;
  private final List<Tenant> tenants = new ArrayList<>(2);
  NodeConf conf;
  NodeShape shape;
  NodeStatus status;
  NodeUsage usage = NodeUsage.IDLE;
  NodeClocks clocks = new NodeClocks();
  NodeMessage.@Nullable Registration registration;
  ImmutableList<String> activeFeatures;
  @Nullable String comment;
  int completingJobs;
  boolean inService;

  Node(int index, NodeConf conf, NodeShape shape, NodeStatus status) {
    this.index = index;
    this.conf = conf;
    this.shape = shape;
    this.status = status;
    this.inService = status.isAvailable();
    this.activeFeatures = conf.features();
  }

  /** Its place in node order, and its bit in a set of nodes. */
  public int index() {
    return index;
  }

  public String name() {
    return conf.name();
  }

  /** As slurm.conf declares it, with any weight and features that scontrol has set since. */
  public NodeConf conf() {
    return conf;
  }

  public NodeShape shape() {
    return shape;
  }

  public NodeStatus status() {
    return status;
  }

  void setStatus(NodeStatus next) {
    status = next;
    inService = next.isAvailable();
  }

  public boolean has(NodeFlag flag) {
    return status.has(flag);
  }

  public NodeUsage usage() {
    return usage;
  }

  public NodeClocks clocks() {
    return clocks;
  }

  /** Its last registration, valid or not. */
  public Optional<NodeMessage.Registration> registration() {
    return Optional.ofNullable(registration);
  }

  /** Whether {@code boot} is older than the last one that registered. */
  public boolean hasOutlived(Boot boot) {
    return registration != null && boot.number() < registration.boot().number();
  }

  public ImmutableList<String> activeFeatures() {
    return activeFeatures;
  }

  public Optional<String> comment() {
    return Optional.ofNullable(comment);
  }

  /** The jobs that hold a share of it, in the order of their allocation. */
  public ImmutableList<Job> jobs() {
    return ImmutableList.copyOf(Lists.transform(tenants, Tenant::job));
  }

  /** A live view of the same jobs, with their shares. */
  public List<Tenant> tenants() {
    return Collections.unmodifiableList(tenants);
  }

  /** Adds a job, or gives it another share in its old place. With no share it leaves. */
  void setShare(Job job, @Nullable NodeShare share) {
    int place = 0;
    while (place < tenants.size() && !tenants.get(place).job().equals(job)) {
      place++;
    }
    if (share == null) {
      tenants.remove(place);
    } else if (place == tenants.size()) {
      tenants.add(new Tenant(job, share));
    } else {
      tenants.set(place, new Tenant(job, share));
    }
  }

  public boolean isCompleting() {
    return completingJobs > 0;
  }

  public int freeCpus() {
    return shape.cpus() - allocatedCpus();
  }

  /** A core that a job has any part of counts whole, and a shared one counts once. */
  public int allocatedCpus() {
    return usage.busyCores() * shape.cpusPerCore();
  }
}
