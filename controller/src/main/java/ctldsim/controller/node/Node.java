package ctldsim.controller.node;

import com.google.common.collect.ImmutableList;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.message.Boot;
import ctldsim.common.message.NodeMessage;
import ctldsim.controller.job.Job;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The controller's record of a node. Only the {@link NodeTable} changes it. */
public final class Node {
  private final int index;
  private final List<Job> jobs = new ArrayList<>(2);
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
    return ImmutableList.copyOf(jobs);
  }

  List<Job> mutableJobs() {
    return jobs;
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
