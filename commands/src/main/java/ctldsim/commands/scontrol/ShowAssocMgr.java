package ctldsim.commands.scontrol;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import ctldsim.commands.Cluster;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.Connection;
import ctldsim.commands.show.Words;
import ctldsim.common.process.Output;
import ctldsim.protocol.accounting.AccountingStorage;
import ctldsim.protocol.accounting.AssociationQuery;
import ctldsim.protocol.accounting.DbdRequest;
import ctldsim.protocol.accounting.ListLimitUse;
import ctldsim.protocol.accounting.ListShares;
import ctldsim.protocol.accounting.QosQuery;
import ctldsim.protocol.accounting.QosView;
import ctldsim.protocol.accounting.ShareView;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/**
 * {@code scontrol show assoc_mgr}: the users, associations and QOS, with the use of their limits.
 */
final class ShowAssocMgr {
  private enum Section {
    USERS("User", "users"),
    ASSOC("Association", "associations"),
    QOS("QOS", "QOS");

    private final String title;
    private final String plural;

    Section(String title, String plural) {
      this.title = title;
      this.plural = plural;
    }
  }

  private final ScontrolRun session;
  private final Set<Section> sections = EnumSet.allOf(Section.class);
  private ImmutableList<String> accounts = ImmutableList.of();
  private ImmutableList<String> users = ImmutableList.of();
  private ImmutableList<String> qos = ImmutableList.of();

  private ShowAssocMgr(ScontrolRun session) {
    this.session = session;
  }

  static void show(ScontrolRun session, List<String> words) {
    session.refuseFormat("show assoc_mgr");
    ShowAssocMgr show = new ShowAssocMgr(session);
    words.forEach(show::read);
    session.connect("slurm_load_assoc_mgr_info error: ", show::print);
  }

  /** Only an unknown key makes the status 1 (scenario scontrol-shows-assoc-mgr). */
  private void read(String word) {
    KeyValueWord filter =
        KeyValueWord.parse(word)
            .orElseThrow(() -> CommandFailure.plain(0, "No value given for option " + word));
    if (Keywords.matches("a[ccounts]", filter.key())) {
      accounts = Words.of(filter.value());
    } else if (Keywords.matches("u[sers]", filter.key())) {
      users = Words.of(filter.value());
    } else if (Keywords.matches("q[os]", filter.key())) {
      qos = Words.of(filter.value());
    } else if (Keywords.matches("f[lags]", filter.key())) {
      sections.removeIf(section -> !Ascii.toUpperCase(filter.value()).contains(section.name()));
      if (sections.isEmpty()) {
        throw CommandFailure.plain(
            0,
            "invalid flag '" + filter.value() + "', valid options are 'Assoc, QOS, and/or Users'");
      }
    } else {
      throw CommandFailure.plain(1, "invalid entity: " + word + " for keyword:show assoc_mgr");
    }
  }

  private void print(Connection controller) {
    List<ShareView> shares = controller.ask(new ListShares(accounts, users)).shares();
    List<QosView> chosenQos =
        ask(new DbdRequest.ListQos(QosQuery.named(qos.toArray(String[]::new))));
    ListLimitUse.Answer use =
        controller.ask(
            new ListLimitUse(
                ImmutableList.copyOf(Lists.transform(shares, ShareView::key)),
                ImmutableList.copyOf(Lists.transform(chosenQos, each -> each.qos().name()))));
    AssocMgrRecords records =
        new AssocMgrRecords(
            session.run.cluster().users(),
            ask(new DbdRequest.ListAssociations(AssociationQuery.ALL)),
            session.oneLine);
    session.run.stdout().line("Current Association Manager state");
    print(
        Section.USERS, ask(new DbdRequest.ListUsers(AssociationQuery.ofUsers(users))), records::of);
    print(
        Section.ASSOC,
        shares,
        share -> records.of(share, requireNonNull(use.associations().get(share.key()))));
    print(
        Section.QOS,
        chosenQos,
        each -> records.of(each, requireNonNull(use.qos().get(each.qos().name()))));
  }

  /** Without a database the controller has no records. */
  private <T> List<T> ask(DbdRequest<ImmutableList<T>> request) {
    Cluster cluster = session.run.cluster();
    return AccountingStorage.isSlurmdbd(cluster.config().slurm())
        ? cluster.slurmdbd().handle(session.run.user(), request)
        : List.of();
  }

  private <T> void print(Section section, List<T> records, Function<T, List<String>> linesOf) {
    if (!sections.contains(section)) {
      return;
    }
    Output out = session.run.stdout();
    String gap = session.oneLine ? "" : "\n";
    out.line(
        gap
            + (records.isEmpty()
                ? "No " + section.plural + " currently cached in Slurm."
                : section.title + " Records")
            + gap);
    for (T record : records) {
      out.line(String.join(session.oneLine ? " " : "\n    ", linesOf.apply(record)));
    }
  }
}
