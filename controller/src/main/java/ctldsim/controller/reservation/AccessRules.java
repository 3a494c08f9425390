package ctldsim.controller.reservation;

import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import ctldsim.common.process.User;
import ctldsim.controller.accounting.Enforcement;
import ctldsim.controller.slurmdbd.AccountingDatabase;
import ctldsim.controller.state.Context;
import ctldsim.protocol.accounting.Association;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.reservation.Reservation;
import ctldsim.protocol.reservation.ReservationFlag;
import java.util.List;

/** Who may use, see and delete a reservation. Root may use any but one that floats. */
final class AccessRules {
  private final AccountingDatabase database;
  private final boolean enforcesAssociations;

  AccessRules(Context context, AccountingDatabase database) {
    this.database = database;
    this.enforcesAssociations = Enforcement.of(context.conf()).associations();
  }

  /** Whether a job may name it, by its user and its account. */
  boolean admits(Reservation reservation, JobRequest request) {
    return !reservation.has(ReservationFlag.TIME_FLOAT)
        && (request.user().isRoot()
            || (listsUser(reservation, request.user())
                && AccessLists.lets(
                    reservation.accounts(), withParents(Strings.nullToEmpty(request.account())))));
  }

  /** Whether its QOS and AllowedPartitions let a job start, which only a scheduler asks. */
  static boolean letsStart(Reservation reservation, JobRequest request, String partition) {
    return request.user().isRoot()
        || (AccessLists.lets(reservation.qos(), List.of(Strings.nullToEmpty(request.qos())))
            && AccessLists.lets(reservation.allowedPartitions(), List.of(partition)));
  }

  /** Whether the user could use it in some account. Only enforced associations count. */
  boolean isFor(Reservation reservation, User user) {
    if (!enforcesAssociations) {
      return listsUser(reservation, user);
    }
    List<String> accounts =
        database.tree().stream()
            .map(Association::key)
            .filter(key -> key.user().equals(user.name()))
            .flatMap(key -> withParents(key.account()).stream())
            .toList();
    return !accounts.isEmpty()
        && listsUser(reservation, user)
        && AccessLists.lets(reservation.accounts(), accounts);
  }

  private static boolean listsUser(Reservation reservation, User user) {
    return AccessLists.lets(reservation.users(), List.of(user.name(), Integer.toString(user.uid())))
        && (reservation.groups().isEmpty() || user.isInAnyOf(reservation.groups()));
  }

  private List<String> withParents(String account) {
    return database
        .association(Association.Key.ofAccount(account))
        .filter(own -> enforcesAssociations)
        .map(own -> Lists.transform(database.lineOf(own), each -> each.key().account()))
        .orElse(List.of(account));
  }
}
