package ctldsim.commands.sacctmgr;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import ctldsim.commands.json.DataMap;
import ctldsim.commands.report.TresData;
import ctldsim.common.error.NotModelledException;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.hostlist.HostList;
import ctldsim.protocol.accounting.Association;
import ctldsim.protocol.accounting.AssociationQuery;
import ctldsim.protocol.accounting.AssociationView;
import ctldsim.protocol.accounting.ClusterView;
import ctldsim.protocol.accounting.Coordinator;
import ctldsim.protocol.accounting.DbdRequest;
import ctldsim.protocol.accounting.Qos;
import ctldsim.protocol.accounting.QosPreemptMode;
import ctldsim.protocol.accounting.QosQuery;
import ctldsim.protocol.accounting.QosView;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeSet;
import java.util.function.Function;

/** The answer of {@code sacctmgr --json show}. */
final class ListingData {
  /** The words for the flags of a QOS, in the order in which they are listed. */
  private static final ImmutableMap<Qos.Flag, String> FLAGS =
      ImmutableMap.of(
          Qos.Flag.PARTITION_MIN_NODES,
          "PARTITION_MINIMUM_NODE",
          Qos.Flag.PARTITION_MAX_NODES,
          "PARTITION_MAXIMUM_NODE",
          Qos.Flag.ENFORCE_USAGE_THRESHOLD,
          "ENFORCE_USAGE_THRESHOLD",
          Qos.Flag.NO_RESERVE,
          "NO_RESERVE",
          Qos.Flag.PARTITION_TIME_LIMIT,
          "PARTITION_TIME_LIMIT",
          Qos.Flag.REQUIRES_RESERVATION,
          "REQUIRED_RESERVATION",
          Qos.Flag.DENY_ON_LIMIT,
          "DENY_LIMIT",
          Qos.Flag.OVER_PART_QOS,
          "OVERRIDE_PARTITION_QOS",
          Qos.Flag.NO_DECAY,
          "NO_DECAY",
          Qos.Flag.USAGE_FACTOR_SAFE,
          "USAGE_FACTOR_SAFE");

  private final SacctmgrRun session;
  private final Listing listing;
  private final ClusterView cluster;
  private final List<QosView> allQos;
  private final List<Coordinator> coordinators;

  ListingData(SacctmgrRun session, Listing listing) {
    this.session = session;
    this.listing = listing;
    this.coordinators = listing.coordinators();
    this.cluster = session.cluster();
    this.allQos = session.ask(new DbdRequest.ListQos(QosQuery.ALL));
  }

  DataMap of(Entity entity) {
    DataMap answer = new DataMap();
    return switch (entity) {
      case ACCOUNT -> answer.put("accounts", accounts());
      case ASSOCIATION ->
          answer.put("associations", Lists.transform(listing.associations(), this::association));
      case CLUSTER ->
          answer.put("clusters", Lists.transform(listing.associations(), this::cluster));
      case QOS -> answer.put("qos", Lists.transform(listing.qos(), this::qos));
      case TRES ->
          answer.put("TRES", TresData.of(Maps.toMap(listing.tres(), unused -> 0L), cluster));
      case USER -> answer.put("users", users());
      case WCKEY, COORDINATOR ->
          throw new NotModelledException("sacctmgr show wckey as JSON or YAML");
    };
  }

  private List<DataMap> accounts() {
    ListMultimap<String, DataMap> associations = associationsBy(Association.Key::account);
    return Lists.transform(
        listing.accounts(),
        account ->
            new DataMap()
                .put("associations", associations.get(account.name()))
                .put(
                    "coordinators",
                    coordinators(Coordinator::account, account.name(), Coordinator::user))
                .put("description", account.description())
                .put("name", account.name())
                .put("organization", account.organization())
                .put("flags", account.usersAreCoords() ? List.of("UsersAreCoords") : List.of()));
  }

  private List<DataMap> users() {
    ListMultimap<String, DataMap> associations = associationsBy(Association.Key::user);
    Map<String, Long> defaultQos = defaultQosIds();
    return Lists.transform(
        listing.users(),
        user ->
            new DataMap()
                .words("administrator_level", user.adminLevel().title())
                .put("associations", associations.get(user.name()))
                .put(
                    "coordinators",
                    coordinators(Coordinator::user, user.name(), Coordinator::account))
                .put(
                    "default",
                    new DataMap()
                        .put("qos", (long) defaultQos.getOrDefault(user.name(), 0L))
                        .put("account", user.defaultAccount())
                        .put("wckey", user.defaultWckey()))
                .words("flags", "NONE")
                .put("name", user.name())
                .blank("old_name")
                .words("wckeys"));
  }

  private List<DataMap> coordinators(
      Function<Coordinator, String> side, String name, Function<Coordinator, String> otherSide) {
    return coordinators.stream()
        .filter(each -> side.apply(each).equals(name))
        .map(each -> new DataMap().put("name", otherSide.apply(each)).put("direct", each.direct()))
        .toList();
  }

  /** For each user, the number of the default QOS in the default account. */
  private Map<String, Long> defaultQosIds() {
    AssociationQuery defaults = AssociationQuery.ALL.toBuilder().onlyDefaults(true).build();
    Map<String, Long> ids = new HashMap<>();
    for (AssociationView view : session.ask(new DbdRequest.ListAssociations(defaults))) {
      allQos.stream()
          .filter(each -> each.qos().name().equals(view.inForce().defaultQos()))
          .forEach(each -> ids.putIfAbsent(view.key().user(), each.id()));
    }
    return ids;
  }

  private ListMultimap<String, DataMap> associationsBy(Function<Association.Key, String> owner) {
    ListMultimap<String, DataMap> associations = ArrayListMultimap.create();
    if (listing.withAssociations()) {
      listing
          .associations()
          .forEach(view -> associations.put(owner.apply(view.key()), brief(view)));
    }
    return associations;
  }

  private DataMap brief(AssociationView view) {
    return new DataMap()
        .put("account", view.key().account())
        .put("cluster", cluster.name())
        .put("partition", view.key().partition())
        .put("user", view.key().user())
        .put("id", view.id());
  }

  private DataMap association(AssociationView view) {
    Association shown = listing.shown(view);
    Association.Key key = view.key();
    return new DataMap()
        .words("accounting")
        .put("account", key.account())
        .put("cluster", cluster.name())
        .put("comment", shown.comment())
        .put("default", new DataMap().put("qos", shown.defaultQos()))
        .words("flags")
        .put("max", new LimitData(shown.limits(), cluster).ofAssociation())
        .put("id", view.id())
        .put("is_default", view.isDefault())
        .put("lineage", view.lineage())
        .put("min", new LimitData(shown.limits(), cluster).minima())
        .put("parent_account", key.isUser() ? "" : shown.parent())
        .put("partition", key.partition())
        .number("priority", shown.priority().orElse(SlurmTime.INFINITE))
        .put("qos", new TreeSet<>(shown.qos()))
        .put("shares_raw", shown.rawShares())
        .put("user", key.user());
  }

  private DataMap cluster(AssociationView root) {
    return new DataMap()
        .put(
            "controller",
            new DataMap()
                .put("host", EntityFields.CONTROL_HOST)
                .put("port", EntityFields.CONTROL_PORT))
        .words("flags", "REGISTERING", "MULTIPLE_SLURMD")
        .put("name", cluster.name())
        .put("nodes", HostList.compressSorted(cluster.nodes()))
        .put("associations", new DataMap().put("root", brief(root)))
        .put("rpc_version", WhereClause.RPC_VERSION)
        .put("tres", TresData.of(cluster.tres(), cluster));
  }

  private DataMap qos(QosView view) {
    Qos qos = view.qos();
    return new DataMap()
        .put("description", qos.description())
        .put("flags", Maps.filterKeys(FLAGS, qos::has).values())
        .put("id", view.id())
        .put("limits", new LimitData(qos.limits(), cluster).ofQos(qos))
        .put("name", qos.name())
        .put(
            "preempt",
            new DataMap()
                .put(
                    "list",
                    allQos.stream()
                        .map(each -> each.qos().name())
                        .filter(qos.preempts()::contains)
                        .toList())
                .put(
                    "mode",
                    Optional.ofNullable(qos.preemptMode())
                        .map(QosPreemptMode::words)
                        .orElse(List.of("DISABLED")))
                .number("exempt_time", qos.preemptExemptTime().orElse(SlurmTime.INFINITE)))
        .number("priority", qos.priority())
        .fraction("usage_factor", OptionalDouble.of(qos.usageFactor()))
        .fraction(
            "usage_threshold",
            OptionalDouble.of(qos.usageThreshold().orElse(Double.POSITIVE_INFINITY)));
  }
}
