package ctldsim.commands.sacctmgr;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import ctldsim.commands.CommandFailure;
import ctldsim.common.error.NotModelledException;
import ctldsim.protocol.accounting.Account;
import ctldsim.protocol.accounting.AccountUser;
import ctldsim.protocol.accounting.Association;
import ctldsim.protocol.accounting.AssociationSettings;
import ctldsim.protocol.accounting.Qos;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Applies the lines of a dump to a draft. What a line does not set stays as it is. */
final class FlatFileImport {
  /** Hears of a setting that cannot be read. If it returns, the line goes on without that one. */
  interface Objections {
    void toSetting(FlatFileLine line, Term term, RuntimeException cause);
  }

  private static final String PARTITION = "Partition";

  private final RecordDraft draft;
  private final KnownNames known;
  private final Objections objections;

  /** Most users of a site have the same few settings, which are therefore read once. */
  private final Map<List<Term>, AssociationSettings> readSettings = new HashMap<>();

  private String parent = Association.Key.ROOT.account();
  private boolean hasParent;

  FlatFileImport(RecordDraft draft, KnownNames known, Objections objections) {
    this.draft = draft;
    this.known = known;
    this.objections = objections;
  }

  /** The account that a {@code Parent} line names must be in the draft. */
  void read(FlatFileLine line) {
    switch (line.title()) {
      case QOS -> readQos(line);
      case CLUSTER ->
          readAssociation(
              line, line.terms(), requireNonNull(draft.associations.get(Association.Key.ROOT)));
      case PARENT -> {
        parent = line.name();
        hasParent = true;
      }
      case ACCOUNT -> readAccount(line);
      case USER -> readUser(line);
    }
  }

  String parent() {
    return parent;
  }

  boolean hasParent() {
    return hasParent;
  }

  /** The association that a line of a cluster, an account or a user stands for, if it came next. */
  Association.Key keyOf(FlatFileLine line) {
    return switch (line.title()) {
      case ACCOUNT -> Association.Key.ofAccount(line.name());
      case USER ->
          new Association.Key(
              parent, line.name(), line.find(PARTITION).map(Term::value).orElse(""));
      case CLUSTER, PARENT, QOS -> Association.Key.ROOT;
    };
  }

  private void readQos(FlatFileLine line) {
    QosTerms given = new QosTerms(known);
    line.terms().forEach(term -> attempt(line, term, () -> given.read(term)));
    Qos old = draft.qos.getOrDefault(line.name(), Qos.named(line.name()));
    draft.qos.put(line.name(), given.settings().applyTo(old));
  }

  private void readAccount(FlatFileLine line) {
    AccountTerms given = new AccountTerms();
    List<Term> others = leftBy(given::read, line, line.terms());
    Account old = draft.accounts.getOrDefault(line.name(), Account.under(parent, line.name()));
    draft.accounts.put(line.name(), given.settings().applyTo(old));
    readAssociation(line, others, Association.ofAccount(line.name(), parent));
  }

  private void readUser(FlatFileLine line) {
    UserTerms given = new UserTerms();
    List<Term> others = leftBy(term -> term.is(PARTITION) || given.read(term), line, line.terms());
    AccountUser old = draft.users.getOrDefault(line.name(), AccountUser.of(line.name(), parent));
    draft.users.put(line.name(), given.settings().applyTo(old));
    readAssociation(line, others, Association.ofUser(keyOf(line)));
  }

  private void readAssociation(FlatFileLine line, List<Term> terms, Association ifNew) {
    AssociationSettings settings =
        readSettings.computeIfAbsent(terms, unused -> settingsOf(line, terms));
    draft.associations.put(
        ifNew.key(), settings.applyTo(draft.associations.getOrDefault(ifNew.key(), ifNew)));
  }

  private AssociationSettings settingsOf(FlatFileLine line, List<Term> terms) {
    AssociationTerms given = new AssociationTerms(known);
    terms.forEach(term -> attempt(line, term, () -> given.read(term)));
    return given.settings();
  }

  /** The terms that {@code reader} does not take. */
  private List<Term> leftBy(Predicate<Term> reader, FlatFileLine line, List<Term> terms) {
    List<Term> left = new ArrayList<>();
    for (Term term : terms) {
      attempt(
          line,
          term,
          () -> {
            if (!reader.test(term)) {
              left.add(term);
            }
          });
    }
    return left;
  }

  private void attempt(FlatFileLine line, Term term, Runnable reading) {
    try {
      reading.run();
    } catch (CommandFailure | NotModelledException cause) {
      objections.toSetting(line, term, cause);
    }
  }

  /**
   * Gives a user who has no association in their default account their first account instead.
   *
   * @return those users, as they were
   */
  @CanIgnoreReturnValue
  List<AccountUser> mendDefaultAccounts() {
    ListMultimap<String, String> accountsOf = ArrayListMultimap.create();
    draft.associations.keySet().forEach(key -> accountsOf.put(key.user(), key.account()));
    List<AccountUser> outsiders =
        draft.users.values().stream()
            .filter(user -> !accountsOf.containsEntry(user.name(), user.defaultAccount()))
            .toList();
    for (AccountUser user : outsiders) {
      draft.users.put(
          user.name(), user.toBuilder().defaultAccount(accountsOf.get(user.name()).get(0)).build());
    }
    return outsiders;
  }
}
