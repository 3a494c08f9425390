package ctldsim.commands.sacctmgr;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.report.Report;
import ctldsim.commands.report.ReportStyle;
import ctldsim.commands.report.TreeDepths;
import ctldsim.commands.show.Words;
import ctldsim.common.error.NotModelledException;
import ctldsim.common.process.Output;
import ctldsim.protocol.accounting.Account;
import ctldsim.protocol.accounting.AccountUser;
import ctldsim.protocol.accounting.AccountingStorage;
import ctldsim.protocol.accounting.Association;
import ctldsim.protocol.accounting.AssociationQuery;
import ctldsim.protocol.accounting.AssociationView;
import ctldsim.protocol.accounting.ClusterView;
import ctldsim.protocol.accounting.Coordinator;
import ctldsim.protocol.accounting.DbdRequest;
import ctldsim.protocol.accounting.QosView;
import ctldsim.protocol.accounting.TresNames;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** {@code sacctmgr show}: asks slurmdbd for the records that are chosen, and prints their table. */
final class Listing {
  private final SacctmgrRun session;
  private final Entity entity;
  private final List<String> format = new ArrayList<>();
  private final Set<ListingWord> words = EnumSet.noneOf(ListingWord.class);
  private final WhereClause where;

  Listing(SacctmgrRun session, Entity entity, List<Term> terms, boolean withAssociations) {
    this.session = session;
    this.entity = entity;
    if (withAssociations) {
      words.add(ListingWord.WITH_ASSOCIATIONS);
    }
    List<Term> conditions = new ArrayList<>();
    for (Term term : terms) {
      if (term.is("F[ormat]")) {
        format.addAll(Words.of(term.value()));
      } else {
        ListingWord.of(term, entity).ifPresentOrElse(words::add, () -> conditions.add(term));
      }
    }
    where = new WhereClause(entity, conditions, words);
    if (entity == Entity.USER && !where.wckeys().isEmpty()) {
      throw new NotModelledException("listing users by their WCKeys");
    }
  }

  ImmutableList<Account> accounts() {
    return session.ask(new DbdRequest.ListAccounts(where.query()));
  }

  ImmutableList<AccountUser> users() {
    return withAssociations() || !where.narrowsUsers()
        ? session.ask(new DbdRequest.ListUsers(where.query()))
        : usersOfAnyAccount();
  }

  /**
   * Without WithAssoc, an account or a partition chooses no users. It only hides the default
   * accounts that it does not match. Recorded in commands/sacctmgr-conditions.yaml.
   */
  private ImmutableList<AccountUser> usersOfAnyAccount() {
    AssociationQuery narrow = where.query().toBuilder().onlyDefaults(true).build();
    AssociationQuery wide =
        where.query().toBuilder()
            .accounts(ImmutableList.of())
            .partitions(ImmutableList.of())
            .build();
    Set<AccountUser> matched = ImmutableSet.copyOf(session.ask(new DbdRequest.ListUsers(narrow)));
    return session.ask(new DbdRequest.ListUsers(wide)).stream()
        .map(user -> matched.contains(user) ? user : user.toBuilder().defaultAccount("").build())
        .collect(toImmutableList());
  }

  ImmutableList<QosView> qos() {
    return session.ask(new DbdRequest.ListQos(where.qosQuery()));
  }

  /** For the cluster, this is its root association if it is chosen. */
  ImmutableList<AssociationView> associations() {
    AssociationQuery query =
        entity == Entity.USER ? where.query().ownedBy(AssociationQuery.Owner.USER) : where.query();
    return where.allowsCluster()
        ? session.ask(new DbdRequest.ListAssociations(query))
        : ImmutableList.of();
  }

  List<String> tres() {
    ClusterView cluster = session.cluster();
    return cluster.tres().keySet().stream()
        .filter(tres -> where.allowsTres(tres, cluster.idOf(tres)))
        .toList();
  }

  /** Slurm fetches them only under WithCoord. */
  List<Coordinator> coordinators() {
    return words.contains(ListingWord.WITH_COORDINATORS)
        ? session.ask(new DbdRequest.ListCoordinators())
        : ImmutableList.of();
  }

  boolean withAssociations() {
    return words.contains(ListingWord.WITH_ASSOCIATIONS);
  }

  /** An association with or without what it inherits, as the request asks. */
  Association shown(AssociationView view) {
    if (words.contains(ListingWord.WITHOUT_PARENT_INFO)) {
      return view.own().toBuilder().parent("").build();
    }
    return words.contains(ListingWord.WITHOUT_PARENT_LIMITS) ? view.own() : view.inForce();
  }

  /** Slurm asks before it lists users by what only their associations have. */
  boolean isConfirmed() {
    return entity != Entity.USER
        || withAssociations()
        || !where.narrowsUsers()
        || session.confirms(
            "You requested options that are only valid when querying with the withassoc option.\n"
                + "Are you sure you want to continue?",
            "Aborted");
  }

  void print(ReportStyle style, Output out) {
    Function<String, CommandFailure> unknown = SacctmgrRun::unknownField;
    String fields =
        format.isEmpty()
            ? UsualFormats.of(entity, words, AccountingStorage.tracksWckeys(session.conf()))
            : String.join(",", format);
    if (entity == Entity.TRES) {
      tresFields().print(fields, tres(), style, out, unknown);
      return;
    }
    if (entity == Entity.WCKEY) {
      wckeyFields().print(fields, WckeyEditor.of(users(), where.wckeys()), style, out, unknown);
      return;
    }
    if (words.contains(ListingWord.TREE)) {
      fields = fields.replaceAll("(?i)(^|,)acc\\w*(?=,|$)", "$1Account%-20");
    }
    EntityFields.of(session, Suppliers.memoize(this::coordinators))
        .print(fields, rows(), style, out, unknown);
  }

  private List<EntityRow> rows() {
    return switch (entity) {
      case QOS -> Lists.transform(qos(), qos -> EntityRow.builder().qos(Optional.of(qos)).build());
      case USER ->
          withAssociations()
              ? associationRows(view -> view.key().user())
              : Lists.transform(
                  users(), user -> EntityRow.builder().user(Optional.of(user)).build());
      case ACCOUNT ->
          withAssociations()
              ? associationRows(view -> view.key().account())
              : Lists.transform(
                  accounts(), account -> EntityRow.builder().account(Optional.of(account)).build());
      default -> associationRows(view -> "");
    };
  }

  /** The rows of associations, sorted by {@code group} and then in the order of the tree. */
  private List<EntityRow> associationRows(Function<AssociationView, String> group) {
    TreeDepths depths = new TreeDepths();
    List<EntityRow> rows = new ArrayList<>();
    for (AssociationView view :
        ImmutableList.sortedCopyOf(Comparator.comparing(group), associations())) {
      rows.add(
          EntityRow.builder()
              .cluster(entity == Entity.CLUSTER ? Optional.of(session.cluster()) : Optional.empty())
              .account(Optional.of(view.account()))
              .user(view.user())
              .view(Optional.of(view))
              .association(Optional.of(shown(view)))
              .depth(words.contains(ListingWord.TREE) ? depths.next(view.own()) : 0)
              .build());
    }
    return rows;
  }

  private Report<String> tresFields() {
    return new Report<String>()
        .add("Ty[pe]", "Type", 8, "Its kind", TresNames::typeOf)
        .add("Na[me]", "Name", 15, "Its name", TresNames::nameOf)
        .add("ID", "ID", 6, "Its number", session.cluster()::idOf);
  }

  private Report<WckeyEditor.Wckey> wckeyFields() {
    return new Report<WckeyEditor.Wckey>()
        .add("W[CKeys]|N[ame]", "WCKey", 10, "Its name", WckeyEditor.Wckey::name)
        .add("C[lusters]", "Cluster", 10, "The cluster", wckey -> session.clusterName())
        .add("U[sers]", "User", 10, "Its user", WckeyEditor.Wckey::user)
        .notModelled("ID");
  }
}
