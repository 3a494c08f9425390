package ctldsim.controller.slurmdbd;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.EnumMultiset;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import com.google.common.collect.Sets;
import ctldsim.common.error.NotModelledException;
import ctldsim.protocol.accounting.Account;
import ctldsim.protocol.accounting.AccountUser;
import ctldsim.protocol.accounting.Association;
import ctldsim.protocol.accounting.ChangedRecords;
import ctldsim.protocol.accounting.ClusterView;
import ctldsim.protocol.accounting.Limit;
import ctldsim.protocol.accounting.Limits;
import ctldsim.protocol.accounting.NameListEdit;
import ctldsim.protocol.accounting.Qos;
import ctldsim.protocol.job.JobStatus;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What slurmdbd holds of one cluster. It begins with the account root, the user root and the QOS
 * normal. The controller reads it, and only {@link AccountingDaemon} changes it.
 */
public final class AccountingDatabase {
  private final String clusterName;
  private final Map<String, Qos> qos = new LinkedHashMap<>();
  private final Map<String, Account> accounts = new TreeMap<>();
  private final Map<String, AccountUser> users = new HashMap<>();
  private final Map<Association.Key, Association> associations = new HashMap<>();
  private final Map<String, Set<Association.Key>> children = new HashMap<>();
  private final Map<String, ImmutableList<Association>> listedChildren = new HashMap<>();
  private final Map<Association.Key, Association> inForce = new HashMap<>();
  private final Map<String, Consumer<AccountingChanged>> watchers = new LinkedHashMap<>();
  private final UsageLedger usage = new UsageLedger();
  private final ResourceTable resources = new ResourceTable(this);
  private final ReservationHistory reservations = new ReservationHistory(this);
  private final Map<Association.Key, Long> associationIds = new HashMap<>();
  private final Map<String, Long> qosIds = new HashMap<>();
  private final Multiset<Limit> limitsSet = EnumMultiset.create(Limit.class);
  private final Multiset<String> jobsByUser = HashMultiset.create();
  private final TreeGrowth growth = new TreeGrowth();
  private long lastAssociationId;
  private long lastQosId;
  private boolean hasRemovedAny;
  private Supplier<ClusterView> cluster;

  public AccountingDatabase(String clusterName) {
    this.clusterName = clusterName;
    this.cluster = () -> new ClusterView(clusterName, ImmutableList.of(), ImmutableMap.of());
    String root = Association.Key.ROOT.account();
    put(Qos.named(Qos.NORMAL).toBuilder().description("Normal QOS default").build());
    put(new Account(root, "default root account", root, /* usersAreCoords= */ false));
    put(Association.ofAccount(root, "").toBuilder().qos(ImmutableSet.of(Qos.NORMAL)).build());
    put(
        AccountUser.of(root, root).toBuilder()
            .adminLevel(AccountUser.AdminLevel.ADMINISTRATOR)
            .build());
    put(Association.ofUser(Association.Key.ofUser(root, root)));
  }

  public String clusterName() {
    return clusterName;
  }

  public TreeGrowth growth() {
    return growth;
  }

  public ResourceTable resources() {
    return resources;
  }

  public ReservationHistory reservations() {
    return reservations;
  }

  public UsageLedger usage() {
    return usage;
  }

  /**
   * Tells {@code watcher} of every change. It replaces the last controller's in that {@code role}.
   */
  public void watch(String role, Consumer<AccountingChanged> watcher) {
    watchers.put(role, watcher);
  }

  /** Takes the controller's word for the cluster's nodes and TRES, which are read on demand. */
  public void register(Supplier<ClusterView> registration) {
    cluster = registration;
  }

  ClusterView cluster() {
    return cluster.get();
  }

  /** Stores new records, and replaces those of the same names. */
  void store(ChangedRecords records) {
    records.qos().forEach(this::put);
    records.accounts().forEach(this::put);
    records.users().forEach(this::put);
    records.associations().forEach(this::put);
  }

  /** Removes records. An association must not come before its parent. */
  void remove(ChangedRecords records) {
    hasRemovedAny |= !records.isEmpty();
    records.associations().reverse().forEach(this::removeAssociation);
    records.accounts().forEach(account -> accounts.remove(account.name()));
    records.users().forEach(user -> users.remove(user.name()));
    records.qos().forEach(each -> removeQos(each.name()));
    NameListEdit gone = NameListEdit.removing(Lists.transform(records.accounts(), Account::name));
    if (gone.isRelative()) {
      users.replaceAll(
          (name, user) -> user.toBuilder().coordinates(gone.applyTo(user.coordinates())).build());
    }
  }

  private void recount(Limits before, Limits after) {
    before.values().forEach(value -> limitsSet.remove(value.limit()));
    after.values().forEach(value -> limitsSet.add(value.limit()));
  }

  /** Whether any QOS or association sets a limit of this kind. */
  public boolean setsAny(Predicate<Limit> kind) {
    return limitsSet.elementSet().stream().anyMatch(kind);
  }

  public boolean sets(Limit limit) {
    return limitsSet.contains(limit);
  }

  /** Slurm keeps some removed records, marked as deleted, and this database keeps none. */
  void requireNoneRemoved() {
    if (hasRemovedAny) {
      throw new NotModelledException("WithDeleted, once something has been deleted");
    }
  }

  private void put(Qos next) {
    qosIds.computeIfAbsent(next.name(), unused -> ++lastQosId);
    Qos before = qos.put(next.name(), next);
    recount(before == null ? Limits.NONE : before.limits(), next.limits());
    announcePut("QOS " + next.name(), before, /* reachesJobs= */ true);
  }

  private void put(Account next) {
    announcePut(
        "account " + next.name(), accounts.put(next.name(), next), /* reachesJobs= */ false);
  }

  private void put(AccountUser next) {
    announcePut(
        "user " + next.name(), users.put(next.name(), next), jobsByUser.contains(next.name()));
  }

  private void put(Association next) {
    checkArgument(
        next.key().equals(Association.Key.ROOT)
            || associations.containsKey(Association.Key.ofAccount(next.parent())),
        "no account %s",
        next.parent());
    associationIds.computeIfAbsent(next.key(), unused -> ++lastAssociationId);
    Association before = associations.put(next.key(), next);
    if (before != null) {
      childrenOf(before.parent()).remove(before.key());
      listedChildren.remove(before.parent());
    }
    childrenOf(next.parent()).add(next.key());
    listedChildren.remove(next.parent());
    growth.stored(before, next);
    recount(before == null ? Limits.NONE : before.limits(), next.limits());
    announcePut("the association of " + next.key().describe(), before, reachesJobs(before, next));
  }

  /** A Priority reaches every job, since the highest one scales the others. */
  private boolean reachesJobs(@Nullable Association before, Association next) {
    return next.priority().isPresent()
        || (before != null && (before.priority().isPresent() || !next.key().isUser()))
        || jobsByUser.contains(next.key().user());
  }

  /** The users of the unfinished jobs, which {@link ActiveJobs} keeps up to date. */
  Multiset<String> jobsByUser() {
    return jobsByUser;
  }

  /** Removes a QOS, also from the associations and the other QOS that name it. */
  private void removeQos(String name) {
    for (Association association : tree()) {
      Set<String> kept =
          Sets.difference(association.qos(), ImmutableSet.of(name, "+" + name, "-" + name));
      if (kept.size() < association.qos().size()) {
        put(association.toBuilder().qos(ImmutableSet.copyOf(kept)).build());
      }
    }
    for (Qos other : allQos()) {
      if (other.preempts().contains(name)) {
        Set<String> kept = Sets.difference(other.preempts(), ImmutableSet.of(name));
        put(other.toBuilder().preempts(ImmutableSet.copyOf(kept)).build());
      }
    }
    recount(requireNonNull(qos.remove(name)).limits(), Limits.NONE);
    qosIds.remove(name);
    announce("QOS " + name, "removed");
  }

  private void removeAssociation(Association association) {
    Association.Key key = association.key();
    associations.remove(key);
    recount(association.limits(), Limits.NONE);
    associationIds.remove(key);
    childrenOf(association.parent()).remove(key);
    listedChildren.remove(association.parent());
    growth.reshaped();
    announce("the association of " + key.describe(), "removed");
  }

  /** The number that an association got when it was added; 0 if there is none such. */
  public long idOf(Association.Key key) {
    return associationIds.getOrDefault(key, 0L);
  }

  long idOfQos(String name) {
    return qosIds.getOrDefault(name, 0L);
  }

  public Optional<Qos> qos(@Nullable String name) {
    return Optional.ofNullable(qos.get(name));
  }

  /** Every QOS, oldest first. */
  public ImmutableList<Qos> allQos() {
    return ImmutableList.copyOf(qos.values());
  }

  Optional<Account> account(String name) {
    return Optional.ofNullable(accounts.get(name));
  }

  ImmutableList<Account> allAccounts() {
    return ImmutableList.copyOf(accounts.values());
  }

  public Optional<AccountUser> user(String name) {
    return Optional.ofNullable(users.get(name));
  }

  ImmutableList<AccountUser> allUsers() {
    return ImmutableList.sortedCopyOf(Comparator.comparing(AccountUser::name), users.values());
  }

  public Optional<Association> association(Association.Key key) {
    return Optional.ofNullable(associations.get(key));
  }

  /**
   * A user's association for a partition, or else its general one, in that or its default account.
   */
  public Optional<Association> associationFor(
      String user, @Nullable String account, String partition) {
    AccountUser known = users.get(user);
    if (known == null) {
      return Optional.empty();
    }
    String name = account != null ? account : known.defaultAccount();
    return association(new Association.Key(name, user, partition))
        .or(() -> association(Association.Key.ofUser(user, name)));
  }

  /** The association that a job is charged to: its account's, or else its user's default one. */
  public Optional<Association> associationOf(JobStatus job) {
    String user = job.request().user().name();
    String partition = job.partitions().isEmpty() ? "" : job.partitions().get(0);
    return associationFor(user, job.request().account(), partition)
        .or(() -> associationFor(user, null, partition));
  }

  public Association root() {
    return requireNonNull(associations.get(Association.Key.ROOT));
  }

  public Optional<Association> parentOf(Association association) {
    return association(Association.Key.ofAccount(association.parent()));
  }

  /** An association and all above it, up to root. */
  public ImmutableList<Association> lineOf(Association association) {
    ImmutableList.Builder<Association> line = ImmutableList.builder();
    for (Association at = association; at != null; at = parentOf(at).orElse(null)) {
      line.add(at);
    }
    return line.build();
  }

  /** Those right below an association: its users, then its accounts, each by name. */
  public ImmutableList<Association> below(Association association) {
    return association.key().isUser()
        ? ImmutableList.of()
        : listedChildren.computeIfAbsent(
            association.key().account(),
            account ->
                childrenOf(account).stream()
                    .map(key -> requireNonNull(associations.get(key)))
                    .collect(toImmutableList()));
  }

  /** An association and all below it, depth first. */
  ImmutableList<Association> subtree(Association top) {
    ImmutableList.Builder<Association> all = ImmutableList.<Association>builder().add(top);
    below(top).forEach(child -> all.addAll(subtree(child)));
    return all.build();
  }

  public ImmutableList<Association> tree() {
    return subtree(root());
  }

  /** An association with the limits, the QOS and the priority that it inherits filled in. */
  public Association inForce(Association association) {
    Association known = inForce.get(association.key());
    if (known == null) {
      known = preview(association);
      inForce.put(association.key(), known);
    }
    return known;
  }

  /** What would be in force for an association that is not stored yet. */
  Association preview(Association association) {
    return parentOf(association)
        .map(this::inForce)
        .map(association::inheriting)
        .orElse(association);
  }

  private Set<Association.Key> childrenOf(String account) {
    return children.computeIfAbsent(
        account,
        unused ->
            new TreeSet<>(
                Comparator.comparing((Association.Key key) -> !key.isUser())
                    .thenComparing(Association.Key::account)
                    .thenComparing(Association.Key::user)
                    .thenComparing(Association.Key::partition)));
  }

  private void announcePut(String subject, @Nullable Object before, boolean reachesJobs) {
    announce(new AccountingChanged(subject, before == null ? "added" : "modified", reachesJobs));
  }

  void announce(String subject, String verb) {
    announce(new AccountingChanged(subject, verb, /* reachesJobs= */ true));
  }

  private void announce(AccountingChanged change) {
    inForce.clear();
    watchers.values().forEach(watcher -> watcher.accept(change));
  }
}
