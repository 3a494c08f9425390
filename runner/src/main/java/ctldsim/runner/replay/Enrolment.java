package ctldsim.runner.replay;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Ascii;
import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import ctldsim.common.conf.ConfWord;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.error.Notice;
import ctldsim.common.process.User;
import ctldsim.protocol.accounting.Association;
import ctldsim.protocol.accounting.AssociationQuery;
import ctldsim.protocol.accounting.AssociationView;
import ctldsim.protocol.accounting.DatabaseChange;
import ctldsim.protocol.accounting.DbdRequest;
import ctldsim.protocol.accounting.NameListEdit;
import ctldsim.protocol.accounting.Slurmdbd;
import ctldsim.protocol.accounting.UserSettings;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Adds the accounts, users and QOS that a trace's jobs name and the cluster lacks. */
final class Enrolment {
  private static final Notice ADDED_WITHOUT_LIMITS =
      Notice.note(
          "slurm.conf enforces limits, and the trace has users that the cluster lacks. They are added with no limits of their own; give those in state/accounts, or under a scenario's setup");

  private record Member(String user, @Nullable String account, @Nullable String qos) {}

  private final Slurmdbd slurmdbd;
  private final boolean needsWckeys;
  private final boolean enforcesLimits;
  private final Consumer<Notice> notices;
  private final Set<Member> enrolled = new HashSet<>();

  /** What the cluster came with, by user. It is read at the first job, and so after the setup. */
  private final Supplier<ListMultimap<String, AssociationView>> ofSite;

  Enrolment(Slurmdbd slurmdbd, SlurmConf conf, Consumer<Notice> notices) {
    this.needsWckeys = conf.has(ConfWord.ENFORCE_WCKEYS);
    this.enforcesLimits = conf.has(ConfWord.ENFORCE_LIMITS);
    this.notices = notices;
    this.slurmdbd = slurmdbd;
    this.ofSite =
        Suppliers.memoize(
            () ->
                Multimaps.index(
                    slurmdbd.handle(
                        User.ROOT, new DbdRequest.ListAssociations(AssociationQuery.ALL)),
                    view -> view.key().user()));
  }

  /** A job without an account has its user's default one, or else root. */
  void ensure(String user, @Nullable String account, @Nullable String qos) {
    if (!enrolled.add(new Member(user, account, qos))) {
      return;
    }
    String name = Ascii.toLowerCase(requireNonNullElse(account, Association.Key.ROOT.account()));
    List<Association.Key> keys =
        ofSite.get().get(user).stream()
            .filter(view -> account == null ? view.isDefault() : view.key().account().equals(name))
            .map(AssociationView::key)
            .toList();
    if (keys.isEmpty()) {
      if (enforcesLimits) {
        notices.accept(ADDED_WITHOUT_LIMITS);
      }
      DatabaseChange.enrolling(user, name).forEach(this::change);
      keys = ImmutableList.of(Association.Key.ofUser(user, name));
    }
    if (needsWckeys) {
      UserSettings wckey =
          UserSettings.NONE.toBuilder().wckeys(Optional.of(NameListEdit.of("+replay"))).build();
      change(new DatabaseChange.ModifyUsers(AssociationQuery.of(keys.get(0)), wckey));
    }
    if (qos != null) {
      keys.forEach(key -> allow(key, Ascii.toLowerCase(qos)));
    }
  }

  private void allow(Association.Key key, String qos) {
    AssociationQuery own = AssociationQuery.of(key);
    if (!slurmdbd
        .handle(User.ROOT, new DbdRequest.ListAssociations(own))
        .get(0)
        .inForce()
        .qos()
        .contains(qos)) {
      DatabaseChange.allowing(key, qos).forEach(this::change);
    }
  }

  private void change(DatabaseChange change) {
    slurmdbd.handle(User.ROOT, change);
  }
}
