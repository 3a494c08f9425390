package ctldsim.runner.replay;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import com.google.common.base.Suppliers;
import com.google.common.collect.HashMultimap;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.SetMultimap;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.conf.PartitionConf;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.error.Notice;
import ctldsim.common.process.User;
import ctldsim.protocol.Slurmctld;
import ctldsim.protocol.job.ResourceRequest;
import ctldsim.protocol.reservation.ListReservations;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Drops what a trace's job names and the cluster lacks, and says so. */
final class MissingNames {
  private static final int MOST_SAID_OF_A_KIND = 20;
  private static final Splitter FEATURES =
      Splitter.onPattern("\\*\\d+|[&|,()\\[\\]]").trimResults().omitEmptyStrings();

  private final Consumer<Notice> notices;
  private final ImmutableSet<String> partitions;
  private final Supplier<Set<String>> nodes;
  private final Supplier<Set<String>> features;
  private final SetMultimap<String, String> said = HashMultimap.create();

  MissingNames(SlurmConf conf, List<NodeConf> nodes, Consumer<Notice> notices) {
    this.notices = notices;
    this.partitions = ImmutableSet.copyOf(Lists.transform(conf.partitions(), PartitionConf::name));
    this.nodes =
        Suppliers.memoize(() -> ImmutableSet.copyOf(Lists.transform(nodes, NodeConf::name)));
    this.features =
        Suppliers.memoize(
            () ->
                nodes.stream().flatMap(node -> node.features().stream()).collect(toImmutableSet()));
  }

  ImmutableList<String> knownPartitions(ImmutableList<String> names) {
    if (partitions.containsAll(names)) {
      return names;
    }
    Iterables.filter(names, name -> !partitions.contains(name))
        .forEach(
            name ->
                say(
                    Notice.Level.NOTE,
                    "partition",
                    name,
                    "jobs that name no other go to the default one"));
    return ImmutableList.copyOf(Iterables.filter(names, partitions::contains));
  }

  ResourceRequest withKnownNames(ResourceRequest asked) {
    if (asked.constraint() == null
        && asked.prefer() == null
        && asked.requiredNodes().isEmpty()
        && asked.excludedNodes().isEmpty()) {
      return asked;
    }
    return asked.toBuilder()
        .constraint(ifKnown(asked.constraint()))
        .prefer(ifKnown(asked.prefer()))
        .requiredNodes(
            asked.requiredNodes().stream().filter(this::hasNode).collect(toImmutableList()))
        .excludedNodes(
            ImmutableList.copyOf(Iterables.filter(asked.excludedNodes(), nodes.get()::contains)))
        .build();
  }

  private boolean hasNode(String name) {
    if (!nodes.get().contains(name)) {
      say(Notice.Level.WARNING, "node", name, "jobs that asked for it take another");
    }
    return nodes.get().contains(name);
  }

  private @Nullable String ifKnown(@Nullable String constraint) {
    for (String feature : FEATURES.split(Strings.nullToEmpty(constraint))) {
      if (!features.get().contains(feature)) {
        say(
            Notice.Level.WARNING,
            "feature",
            feature,
            "jobs that name it run without their constraint");
        return null;
      }
    }
    return constraint;
  }

  /** The reservation, if the controller has it now. */
  @Nullable String knownReservation(@Nullable String name, Slurmctld controller) {
    if (name == null
        || controller.handle(User.ROOT, new ListReservations()).stream()
            .anyMatch(reservation -> reservation.name().equals(name))) {
      return name;
    }
    say(
        Notice.Level.WARNING,
        "reservation",
        name,
        "its jobs run outside it. Create it under a scenario's setup");
    return null;
  }

  private void say(Notice.Level level, String kind, String name, String consequence) {
    if (said.get(kind).size() < MOST_SAID_OF_A_KIND && said.put(kind, name)) {
      notices.accept(
          new Notice(level, null, "the cluster has no " + kind + " " + name + "; " + consequence));
    }
  }
}
