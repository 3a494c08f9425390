package ctldsim.commands.sacctmgr;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.ConfigText;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.error.NotModelledException;
import ctldsim.common.error.Notice;
import ctldsim.common.error.SourceLocation;
import ctldsim.common.process.User;
import ctldsim.protocol.accounting.Account;
import ctldsim.protocol.accounting.AccountUser;
import ctldsim.protocol.accounting.AccountingStorage;
import ctldsim.protocol.accounting.Association;
import ctldsim.protocol.accounting.DatabaseChange;
import ctldsim.protocol.accounting.NameListEdit;
import ctldsim.protocol.accounting.Qos;
import ctldsim.protocol.accounting.Slurmdbd;
import ctldsim.protocol.accounting.TresNames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Fills a new database from what a real site's sacctmgr and sshare printed. A malformed file is an
 * {@link InputException}. What the files disagree on is left out, with a warning.
 */
public final class SiteAccounts {
  private final Slurmdbd slurmdbd;
  private final SlurmConf conf;
  private final RecordDraft draft;
  private final SiteWarnings warnings = new SiteWarnings();

  public SiteAccounts(Slurmdbd slurmdbd, SlurmConf conf) {
    this.slurmdbd = slurmdbd;
    this.conf = conf;
    this.draft = new RecordDraft(slurmdbd, User.ROOT);
  }

  /**
   * Stores the QOS, accounts and users. Without a dump, the tree is the one that sshare shows, and
   * everyone may use every QOS.
   *
   * @return the TRES-seconds that each association has used
   */
  public ImmutableMap<Association.Key, ImmutableMap<String, Double>> load(
      Optional<ConfigText> dump,
      Optional<ConfigText> qosTable,
      Optional<ConfigText> shareTable,
      Consumer<Notice> notices) {
    List<FlatFileLine> dumped = dump.map(FlatFile::parse).orElse(ImmutableList.of());
    List<ShareTable.Share> shares = shareTable.map(ShareTable::parse).orElse(ImmutableList.of());
    shareTable
        .filter(file -> shares.isEmpty() && !file.text().isBlank())
        .map(
            file ->
                Notice.warning(
                    SourceLocation.of(file.file()),
                    "the table has no rows, so nobody has any usage"))
        .ifPresent(notices);
    List<FlatFileLine> lines =
        new ArrayList<>(qosTable.map(QosTable::parse).orElse(ImmutableList.of()));
    lines.addAll(dumped.isEmpty() ? ShareTable.asDump(shares) : dumped);
    if (lines.isEmpty()) {
      return ImmutableMap.of();
    }
    if (!AccountingStorage.isSlurmdbd(conf)) {
      notices.accept(
          Notice.warning(
              SourceLocation.of(lines.get(0).place().file()),
              "the accounts are left out, since slurm.conf lacks AccountingStorageType=accounting_storage/slurmdbd"));
      return ImmutableMap.of();
    }
    RecordDraft before = new RecordDraft(slurmdbd, User.ROOT);
    defineQos(lines);
    read(lines);
    if (dumped.isEmpty()) {
      allowEveryQos();
    }
    slurmdbd.handle(User.ROOT, new DatabaseChange.StoreRecords(draft.changedFrom(before)));
    boolean billsCpus = conf.partitions().stream().allMatch(each -> each.billingWeights() == null);
    ImmutableMap<Association.Key, ImmutableMap<String, Double>> used =
        new SiteUsage(draft, billsCpus).of(shares, warnings);
    warnings.tell(notices);
    return used;
  }

  /** A QOS may be named before its line. Before Slurm 25.05, a dump has no such lines at all. */
  private void defineQos(List<FlatFileLine> lines) {
    List<FlatFileLine> defining =
        lines.stream().filter(line -> line.title() == FlatFileLine.Title.QOS).toList();
    defining.forEach(line -> draft.qos.computeIfAbsent(line.name(), Qos::named));
    if (defining.isEmpty()) {
      lines.forEach(this::assumeQosNamedBy);
    }
  }

  private void assumeQosNamedBy(FlatFileLine line) {
    for (Term term : Iterables.filter(line.terms(), SiteSettings::namesQos)) {
      for (String name : new NameListEdit(term.names()).names()) {
        if (draft.qos.putIfAbsent(name, Qos.named(name)) == null) {
          warnings.add(
              line.place(),
              "QOS " + name + " gets no limits and no priority, since state/qos is missing");
        }
      }
    }
  }

  private void read(List<FlatFileLine> lines) {
    KnownNames known =
        new KnownNames(ImmutableSet.copyOf(TresNames.trackedBy(conf)), draft.qos.keySet());
    SiteSettings settings = new SiteSettings(known, warnings);
    FlatFileImport reader = new FlatFileImport(draft, known, this::leaveOut);
    Map<String, SourceLocation> userLines = new HashMap<>();
    for (FlatFileLine line : lines) {
      if (line.title() == FlatFileLine.Title.CLUSTER) {
        checkCluster(line);
      } else if (line.title() == FlatFileLine.Title.PARENT) {
        assumeAccount(line);
      } else if (line.title() == FlatFileLine.Title.USER) {
        userLines.putIfAbsent(line.name(), line.place());
      }
      reader.read(settings.usable(line));
    }
    for (AccountUser user : reader.mendDefaultAccounts()) {
      warnings.add(
          requireNonNull(userLines.get(user.name())),
          "user "
              + user.name()
              + " is not in their default account "
              + user.defaultAccount()
              + ", so their first account takes its place");
    }
  }

  private void checkCluster(FlatFileLine line) {
    conf.text(ConfKey.CLUSTER_NAME)
        .filter(name -> !Ascii.equalsIgnoreCase(name, line.name()))
        .ifPresent(
            name ->
                warnings.add(
                    line.place(),
                    "these are the accounts of cluster "
                        + line.name()
                        + ", and slurm.conf has ClusterName="
                        + name));
  }

  private void assumeAccount(FlatFileLine parent) {
    String name = parent.name();
    String root = Association.Key.ROOT.account();
    if (draft.accounts.putIfAbsent(name, Account.under(root, name)) == null) {
      draft.associations.put(Association.Key.ofAccount(name), Association.ofAccount(name, root));
      warnings.add(
          parent.place(), "no earlier line defines account " + name + ", so it is put under root");
    }
  }

  private void leaveOut(FlatFileLine line, Term term, RuntimeException cause) {
    warnings.add(
        line.place(),
        term.word()
            + " is left out, since it "
            + (cause instanceof NotModelledException
                ? "is not modelled"
                : "is not a setting and value that sacctmgr takes here"));
  }

  private void allowEveryQos() {
    draft.associations.computeIfPresent(
        Association.Key.ROOT,
        (key, root) -> root.toBuilder().qos(ImmutableSet.copyOf(draft.qos.keySet())).build());
  }
}
