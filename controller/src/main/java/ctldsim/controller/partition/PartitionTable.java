package ctldsim.controller.partition;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import ctldsim.common.conf.PartitionConf;
import ctldsim.common.conf.PartitionConfBuilder;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.journal.Journal;
import ctldsim.controller.node.MembershipListener;
import ctldsim.controller.node.Node;
import ctldsim.controller.node.NodeTable;
import ctldsim.protocol.partition.PartitionChanged;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Every partition, in the order of slurm.conf. A restart forgets what scontrol changed here. */
public final class PartitionTable implements MembershipListener {
  private final Journal journal;
  private final NodeTable nodes;
  private final SlurmConf slurmConf;
  private final Map<String, Partition> byName = new LinkedHashMap<>();
  private final List<Runnable> listeners = new ArrayList<>();
  private @Nullable String defaultName;

  public PartitionTable(
      Journal journal, NodeTable nodes, SlurmConf slurmConf, List<PartitionConf> declared) {
    this.slurmConf = slurmConf;
    this.journal = journal;
    this.nodes = nodes;
    declared.forEach(this::store);
    nodes.listeners().onMembership(this);
  }

  public void listen(Runnable listener) {
    listeners.add(listener);
  }

  public Collection<Partition> all() {
    return Collections.unmodifiableCollection(byName.values());
  }

  public Optional<Partition> find(String name) {
    return Optional.ofNullable(byName.get(name));
  }

  /** Those of {@code names} that still exist. */
  public ImmutableList<Partition> named(List<String> names) {
    if (names.size() == 1) {
      Partition only = byName.get(names.get(0));
      return only == null ? ImmutableList.of() : ImmutableList.of(only);
    }
    ImmutableList.Builder<Partition> found = ImmutableList.builder();
    for (String name : names) {
      find(name).ifPresent(found::add);
    }
    return found.build();
  }

  /** Those of {@code names} that exist, the highest PriorityTier first. */
  public ImmutableList<Partition> byTier(List<String> names) {
    return ImmutableList.sortedCopyOf(
        Comparator.comparingInt(partition -> -partition.conf().priorityTier()), named(names));
  }

  public ImmutableList<Partition> containing(Node node) {
    return all().stream().filter(partition -> partition.contains(node)).collect(toImmutableList());
  }

  /** The last to have been given {@code Default=YES}. */
  public Optional<Partition> defaultPartition() {
    return defaultName == null ? Optional.empty() : find(defaultName);
  }

  /** Creates a partition, or replaces the one of that name. */
  public void put(PartitionConf conf) {
    store(conf);
    announce(new PartitionChanged(conf.name(), conf));
  }

  public void remove(String name) {
    byName.remove(name);
    announce(new PartitionChanged(name, null));
  }

  /** Resolves each {@code Nodes=} again. A deleted node that one named is not named any more. */
  @Override
  public void regroup() {
    List<PartitionConf> changed = new ArrayList<>();
    for (Partition partition : all()) {
      PartitionConf before = partition.conf();
      BitSet set = new BitSet();
      Set<String> gone = new HashSet<>();
      for (String name : slurmConf.resolve(before.writtenNodes(), nodes.confs())) {
        nodes.find(name).ifPresentOrElse(node -> set.set(node.index()), () -> gone.add(name));
      }
      PartitionConf after =
          PartitionConfBuilder.builder(before)
              .nodes(nodes.namesOf(set))
              .writtenNodes(
                  before.writtenNodes().stream()
                      .filter(word -> !gone.contains(word))
                      .collect(toImmutableList()))
              .build();
      if (!after.equals(before)) {
        changed.add(after);
      }
    }
    // No listener may see one partition that has the change and another that lacks it.
    changed.forEach(conf -> byName.put(conf.name(), new Partition(conf, nodes)));
    changed.forEach(conf -> announce(new PartitionChanged(conf.name(), conf)));
  }

  private void store(PartitionConf conf) {
    Partition created = new Partition(conf, nodes);
    if (conf.isDefault()) {
      for (Partition old : defaultPartition().stream().toList()) {
        PartitionConf plain = PartitionConfBuilder.builder(old.conf()).isDefault(false).build();
        byName.put(old.name(), new Partition(plain, nodes));
      }
      defaultName = conf.name();
    } else if (conf.name().equals(defaultName)) {
      defaultName = null;
    }
    byName.put(conf.name(), created);
  }

  private void announce(PartitionChanged change) {
    journal.record(change);
    listeners.forEach(Runnable::run);
  }
}
