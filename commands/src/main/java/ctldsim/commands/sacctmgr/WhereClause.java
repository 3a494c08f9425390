package ctldsim.commands.sacctmgr;

import com.google.common.base.Ascii;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.ListMultimap;
import com.google.common.primitives.Longs;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.getopt.Keyword;
import ctldsim.common.error.NotModelledException;
import ctldsim.protocol.accounting.AccountUser;
import ctldsim.protocol.accounting.Association;
import ctldsim.protocol.accounting.AssociationQuery;
import ctldsim.protocol.accounting.QosQuery;
import ctldsim.protocol.accounting.TresNames;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The words of a request that choose what it is about, and the query that they make. */
final class WhereClause {
  /** The protocol version of Slurm 26.05, with which the cluster is registered. */
  static final int RPC_VERSION = 11520;

  private static final Keyword NOT_MODELLED =
      new Keyword("DefaultQ[OS]|DefaultW[CKey]|PreemptM[ode]|WithR[awQOSLevel]");

  /** A key of a condition, with the entities that take it. */
  private enum Key {
    ACCOUNTS("Ac[counts]|Acct", Entity.ACCOUNT, Entity.ASSOCIATION, Entity.USER),
    ADMIN_LEVEL("Ad[minLevel]", Entity.USER),
    CLASSIFICATION("Cla[ssification]", Entity.CLUSTER),
    CLUSTERS(
        "C[lusters]",
        Entity.ACCOUNT,
        Entity.ASSOCIATION,
        Entity.USER,
        Entity.CLUSTER,
        Entity.QOS,
        Entity.WCKEY),
    DEFAULT_ACCOUNTS("DefaultA[ccount]", Entity.USER),
    DESCRIPTIONS("D[escriptions]", Entity.ACCOUNT, Entity.QOS),
    FEDERATIONS("Fed[erations]", Entity.CLUSTER),
    FLAGS("Fl[ags]", Entity.ACCOUNT, Entity.CLUSTER),
    IDS("I[Ds]", Entity.ACCOUNT, Entity.ASSOCIATION, Entity.USER, Entity.QOS, Entity.TRES),
    ORGANIZATIONS("O[rganizations]", Entity.ACCOUNT),
    PARENTS("Pare[nts]", Entity.ACCOUNT, Entity.ASSOCIATION, Entity.USER),
    PARTITIONS("Part[itions]", Entity.ACCOUNT, Entity.ASSOCIATION, Entity.USER),
    QOS("Q[osLevel]", Entity.ACCOUNT, Entity.ASSOCIATION, Entity.USER, Entity.QOS),
    RPC("R[PCVersions]", Entity.CLUSTER),
    TRES_NAMES("N[ames]", Entity.TRES),
    TRES_TYPES("Ty[pes]", Entity.TRES),
    USERS("U[sers]", Entity.ACCOUNT, Entity.ASSOCIATION, Entity.USER, Entity.WCKEY),
    WCKEYS("WC[Keys]", Entity.USER, Entity.WCKEY);

    private final String form;
    private final ImmutableSet<Entity> entities;

    Key(String form, Entity... entities) {
      this.form = form;
      this.entities = ImmutableSet.copyOf(entities);
    }
  }

  private final Entity entity;
  private final ListMultimap<Key, String> values = ArrayListMultimap.create();
  private final ImmutableSet<ListingWord> words;
  private Optional<AccountUser.AdminLevel> adminLevel = Optional.empty();

  WhereClause(Entity entity, List<Term> terms, Set<ListingWord> words) {
    this.entity = entity;
    this.words = ImmutableSet.copyOf(words);
    terms.forEach(this::read);
  }

  private void read(Term term) {
    if (NOT_MODELLED.matches(term.key())
        || (term.isBare() && term.value().length() > 4 && NOT_MODELLED.matches(term.value()))) {
      throw new NotModelledException("sacctmgr's condition " + term.word());
    }
    Key key = keyOf(term);
    if (key == Key.ADMIN_LEVEL) {
      adminLevel = Optional.of(term.adminLevel());
    } else if (key == Key.FLAGS && entity == Entity.CLUSTER) {
      throw new NotModelledException("sacctmgr's condition " + term.word());
    } else if (key == Key.FLAGS) {
      requireNoCoordinatorFlag(term);
    }
    // Partition="" chooses the associations that have none: see manual/sacctmgr-empty-partition-*.
    values.putAll(key, term.names().isEmpty() ? ImmutableList.of("") : term.names());
  }

  private static void requireNoCoordinatorFlag(Term term) {
    if (AccountTerms.usersAreCoords(term)) {
      throw new NotModelledException("sacctmgr's condition " + term.word());
    }
  }

  private Key keyOf(Term term) {
    if (term.isBare() || (term.is("N[ames]") && entity != Entity.TRES)) {
      return switch (entity) {
        case ACCOUNT -> Key.ACCOUNTS;
        case ASSOCIATION -> term.isBare() ? Key.IDS : Key.ACCOUNTS;
        case CLUSTER -> Key.CLUSTERS;
        case QOS -> Key.QOS;
        case TRES -> Key.TRES_TYPES;
        case USER, COORDINATOR -> Key.USERS;
        case WCKEY -> Key.WCKEYS;
      };
    }
    return Stream.of(Key.values())
        .filter(key -> key.entities.contains(entity) && term.is(key.form))
        .findFirst()
        .orElseThrow(() -> unknown(term));
  }

  private CommandFailure unknown(Term term) {
    return CommandFailure.plain(
        1,
        " Unknown condition: "
            + term.word()
            + switch (entity) {
              case ASSOCIATION -> "";
              case QOS -> "\n Use keyword 'set' to modify SLURM_PRINT_VALUE";
              default -> "\n Use keyword 'set' to modify value";
            });
  }

  /** The associations that are chosen. A cluster's is that of the root account. */
  AssociationQuery query() {
    if (entity == Entity.CLUSTER) {
      return AssociationQuery.of(Association.Key.ROOT).toBuilder()
          .clusters(all(Key.CLUSTERS))
          .build();
    }
    return AssociationQuery.ALL.toBuilder()
        .clusters(all(Key.CLUSTERS))
        .accounts(all(Key.ACCOUNTS))
        .users(all(Key.USERS))
        .partitions(all(Key.PARTITIONS))
        .parents(all(Key.PARENTS))
        .qos(all(Key.QOS))
        .defaultAccounts(all(Key.DEFAULT_ACCOUNTS))
        .descriptions(all(Key.DESCRIPTIONS))
        .organizations(all(Key.ORGANIZATIONS))
        .ids(ids("AssocId"))
        .adminLevel(adminLevel)
        .onlyDefaults(words.contains(ListingWord.ONLY_DEFAULTS))
        .withSubAccounts(words.contains(ListingWord.WITH_SUB_ACCOUNTS))
        .withDeleted(words.contains(ListingWord.WITH_DELETED))
        .build();
  }

  ImmutableList<String> wckeys() {
    return all(Key.WCKEYS);
  }

  QosQuery qosQuery() {
    return new QosQuery(
        all(Key.QOS),
        ids("QOS ID"),
        all(Key.DESCRIPTIONS),
        words.contains(ListingWord.WITH_DELETED));
  }

  /** Whether it names only some of a user's associations. */
  boolean narrowsUsers() {
    return values.containsKey(Key.ACCOUNTS) || values.containsKey(Key.PARTITIONS);
  }

  /** The simulated cluster has no classification, and is in no federation. */
  boolean allowsCluster() {
    return allows(Key.RPC, Integer.toString(RPC_VERSION))
        && allows(Key.CLASSIFICATION, "")
        && allows(Key.FEDERATIONS, "");
  }

  boolean allowsTres(String tres, int id) {
    return (allows(Key.TRES_TYPES, TresNames.typeOf(tres)) || allows(Key.TRES_TYPES, tres))
        && allows(Key.TRES_NAMES, TresNames.nameOf(tres))
        && allows(Key.IDS, Integer.toString(id));
  }

  private boolean allows(Key key, String value) {
    return !values.containsKey(key) || values.containsEntry(key, Ascii.toLowerCase(value));
  }

  private ImmutableList<String> all(Key key) {
    return ImmutableList.copyOf(values.get(key));
  }

  private ImmutableList<Long> ids(String title) {
    ImmutableList.Builder<Long> ids = ImmutableList.builder();
    for (String text : values.get(Key.IDS)) {
      Long id = Longs.tryParse(text);
      if (id == null) {
        throw CommandFailure.error("Invalid value for " + title + " (" + text + ")");
      }
      ids.add(id);
    }
    return ids.build();
  }
}
