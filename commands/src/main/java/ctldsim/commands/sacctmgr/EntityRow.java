package ctldsim.commands.sacctmgr;

import static java.util.stream.Collectors.joining;

import ctldsim.protocol.accounting.Account;
import ctldsim.protocol.accounting.AccountUser;
import ctldsim.protocol.accounting.Association;
import ctldsim.protocol.accounting.AssociationView;
import ctldsim.protocol.accounting.ClusterView;
import ctldsim.protocol.accounting.Coordinator;
import ctldsim.protocol.accounting.Limits;
import ctldsim.protocol.accounting.Qos;
import ctldsim.protocol.accounting.QosView;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;

/**
 * One line of {@code sacctmgr show}. A field of something that the line lacks is empty.
 *
 * @param cluster only in a list of clusters
 * @param association that of {@code view}, with or without what it inherits
 * @param depth how far its account is indented
 */
@RecordBuilder
record EntityRow(
    Optional<ClusterView> cluster,
    Optional<Account> account,
    Optional<AccountUser> user,
    Optional<AssociationView> view,
    Optional<Association> association,
    Optional<QosView> qos,
    int depth) {

  /** A builder that starts with an empty line. */
  static EntityRowBuilder builder() {
    return EntityRowBuilder.builder()
        .cluster(Optional.empty())
        .account(Optional.empty())
        .user(Optional.empty())
        .view(Optional.empty())
        .association(Optional.empty())
        .qos(Optional.empty());
  }

  Optional<Qos> qosSettings() {
    return qos.map(QosView::qos);
  }

  String accountName() {
    return " ".repeat(depth) + account.map(Account::name).orElse("");
  }

  String description() {
    return qosSettings()
        .map(Qos::description)
        .or(() -> account.map(Account::description))
        .orElse("");
  }

  /** A cluster's id is its place in a federation. */
  String id() {
    return cluster
        .map(unused -> 0L)
        .or(() -> qos.map(QosView::id))
        .or(() -> view.map(AssociationView::id))
        .map(String::valueOf)
        .orElse("");
  }

  /** The user root's first association was made with the database, and has no flags at all. */
  String flags() {
    if (cluster.isPresent()) {
      return "MultipleSlurmd,Registering";
    }
    boolean ofRoot =
        view.filter(each -> each.key().equals(Association.Key.ofUser("root", "root"))).isPresent();
    if (user.isEmpty() && account.filter(Account::usersAreCoords).isPresent()) {
      return "UsersAreCoords";
    }
    return qosSettings().map(QosTerms::flagsOf).orElse(account.isEmpty() || ofRoot ? "" : "None");
  }

  /** The accounts that its user coordinates, or else the coordinators of its account. */
  String coordinated(List<Coordinator> all) {
    Stream<String> names =
        user.isPresent()
            ? all.stream()
                .filter(each -> each.user().equals(user.get().name()))
                .map(Coordinator::account)
            : all.stream()
                .filter(each -> each.account().equals(account.map(Account::name).orElse("")))
                .map(Coordinator::user);
    return names.collect(joining(","));
  }

  String priority() {
    return qosSettings()
        .map(each -> OptionalLong.of(each.priority()))
        .or(() -> association.map(Association::priority))
        .orElse(OptionalLong.empty())
        .stream()
        .mapToObj(Long::toString)
        .collect(joining());
  }

  Limits limits() {
    return qosSettings()
        .map(Qos::limits)
        .or(() -> association.map(Association::limits))
        .orElse(Limits.NONE);
  }
}
