package ctldsim.commands.sacctmgr;

import ctldsim.commands.report.Keyword;
import ctldsim.common.error.NotModelledException;
import java.util.Optional;
import java.util.stream.Stream;

/** What a request is about. */
enum Entity {
  ACCOUNT("Accounts/2 Acct/4"),
  ASSOCIATION("Associations/2"),
  CLUSTER("Clusters/2"),
  QOS("QOS/1"),
  TRES("TRES/3"),
  USER("Users/1");

  private static final Keyword NOT_MODELLED =
      new Keyword(
          "Configuration/2 Coordinators/3 Events Federations Instances Job Problems Reservations/4"
              + " Resources/4 RunAwayJobs/2 Stats Transactions Txn WCKeys");

  private final String form;

  Entity(String form) {
    this.form = form;
  }

  static Optional<Entity> named(String word) {
    Optional<Entity> entity =
        Stream.of(values()).filter(each -> new Keyword(each.form).matches(word)).findFirst();
    if (entity.isEmpty() && NOT_MODELLED.matches(word)) {
      throw new NotModelledException("sacctmgr's entity " + word);
    }
    return entity;
  }
}
