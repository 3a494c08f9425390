package ctldsim.simulation.snapshot;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.PartitionConf;
import ctldsim.common.conf.PartitionConfBuilder;
import ctldsim.common.conf.PartitionLine;
import ctldsim.common.error.InputException;
import ctldsim.common.error.NotModelledException;
import ctldsim.simulation.snapshot.text.ShowRecord;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Reads one record of {@code scontrol show partitions}, whose keys are mostly slurm.conf's. */
final class PartitionReader {
  /** Exclusive comes after OverSubscribe, because {@code OverSubscribe=NO} would undo it. */
  private static final List<String> KEYS =
      Splitter.on(' ')
          .splitToList(
              "AllowGroups AllowAccounts DenyAccounts AllowQos DenyQos Alternate Default CpuBind QoS"
                  + " DefaultTime DisableRootJobs ExclusiveUser GraceTime Hidden MaxNodes MaxTime"
                  + " MinNodes LLN MaxCPUsPerNode MaxCPUsPerSocket PriorityJobFactor PriorityTier"
                  + " RootOnly ReqResv OverSubscribe Exclusive OverTimeLimit State"
                  + " SelectTypeParameters DefMemPerCPU DefMemPerNode MaxMemPerCPU MaxMemPerNode"
                  + " TRESBillingWeights ExclusiveTopo");

  private static final ImmutableSet<String> NOT_SET = ImmutableSet.of("NONE", "GLOBAL");
  private static final ImmutableSet<String> WITHOUT_EFFECT =
      ImmutableSet.of("UNLIMITED", "NO", "ALL");

  private final Site site;
  private final ShowRecord record;
  private final String name;
  private PartitionConf partition;

  PartitionReader(Site site, ShowRecord record) {
    this.site = site;
    this.record = record;
    this.name = record.get("PartitionName");
    this.partition = unchangeable();
  }

  /** What scontrol cannot change, or older versions do not show, is as slurm.conf has it. */
  private PartitionConf unchangeable() {
    PartitionConf blank = PartitionLine.defaults(name);
    PartitionConf declared =
        site.conf().partitions().stream()
            .filter(each -> each.name().equals(name))
            .findFirst()
            .orElse(blank);
    return PartitionConfBuilder.builder(blank)
        .nodeSets(record.list("NodeSets"))
        .preemptMode(declared.preemptMode())
        .suspendTime(declared.suspendTime())
        .suspendTimeout(declared.suspendTimeout())
        .resumeTimeout(declared.resumeTimeout())
        .powerDownOnIdle(declared.powerDownOnIdle())
        .location(record.location())
        .build();
  }

  PartitionConf read() {
    for (String key : KEYS) {
      record
          .find(key)
          .filter(value -> !NOT_SET.contains(value))
          .ifPresent(value -> set(key, value));
    }
    record.find("PowerDownOnIdle").ifPresent(value -> set("PowerDownOnIdle", value));
    // A partition without a mode of its own shows the cluster's.
    String inForce =
        Objects.toString(
            partition.preemptMode(), site.conf().text(ConfKey.PREEMPT_MODE).orElseThrow());
    record
        .find("PreemptMode")
        .filter(mode -> !mode.equals(inForce))
        .ifPresent(mode -> set("PreemptMode", mode));
    for (String item : record.list("JobDefaults")) {
      List<String> parts = Splitter.on('=').splitToList(item);
      if (parts.size() != 2) {
        throw record.bad("JobDefaults", "a list of defaults");
      }
      set(parts.get(0), parts.get(1));
    }
    record.find("Topology").ifPresent(this::setTopology);
    ImmutableList<String> nodes = nodes();
    return PartitionConfBuilder.builder(partition)
        .nodes(nodes)
        .writtenNodes(written(nodes))
        .build();
  }

  /** The partition's NodeSets, which later nodes may join, and the nodes that it has besides. */
  private ImmutableList<String> written(List<String> nodes) {
    ImmutableList<String> sets = partition.nodeSets();
    Set<String> inSets =
        ImmutableSet.copyOf(site.conf().resolve(sets, site.nodes().values().asList()));
    return Stream.concat(sets.stream(), nodes.stream().filter(node -> !inSets.contains(node)))
        .collect(toImmutableList());
  }

  private void setTopology(String topology) {
    if (site.conf().topologies().find(topology).isPresent()) {
      set("Topology", topology);
    } else {
      lose("the site's files have no topology " + topology + ", so the default is used");
    }
  }

  private void set(String key, String value) {
    try {
      partition = PartitionLine.apply(partition, key, value, site.conf());
    } catch (NotModelledException unknown) {
      if (!WITHOUT_EFFECT.contains(value)) {
        lose(key + "=" + value + " is not modelled");
      }
    } catch (InputException bad) {
      throw new InputException(record.locationOf(key), bad.problem(), bad.hint().orElse(null));
    }
  }

  private ImmutableList<String> nodes() {
    if (record.is("Nodes", "ALL")) {
      return site.nodes().keySet().asList();
    }
    Set<String> named = ImmutableSet.copyOf(record.hosts("Nodes"));
    if (!site.nodes().keySet().containsAll(named)) {
      lose("nodes that slurm.conf lacks are left out");
    }
    return site.nodes().keySet().stream().filter(named::contains).collect(toImmutableList());
  }

  private void lose(String text) {
    site.losses().add("partition", name, record.location(), text);
  }
}
