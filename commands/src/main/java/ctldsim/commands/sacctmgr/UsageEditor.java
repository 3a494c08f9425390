package ctldsim.commands.sacctmgr;

import ctldsim.commands.CommandFailure;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.accounting.AssociationQuery;
import ctldsim.protocol.accounting.DatabaseChange;

/** {@code sacctmgr modify ... set RawUsage=}, which goes to the controller and asks no question. */
record UsageEditor(SacctmgrRun session, Term setting) {
  static boolean isAskedBy(Term term) {
    return term.is("RawUsag[e]");
  }

  int set(Entity entity, WhereClause where) {
    double value = setting.fraction("RawUsage");
    if (entity == Entity.QOS) {
      announce(where);
      DatabaseChange change = new DatabaseChange.SetQosUsage(where.qosQuery(), Math.max(0, value));
      return carryOut(change, "QOS " + String.join(",", where.qosQuery().names()));
    }
    AssociationQuery query = where.query();
    if (query.accounts().isEmpty()) {
      throw CommandFailure.error("An account must be specified");
    }
    if (value != 0) {
      throw CommandFailure.error("Raw usage can only be set to 0 (zero)");
    }
    announce(where);
    boolean ofUsers = entity == Entity.USER;
    return carryOut(
        new DatabaseChange.ResetUsage(
            query.ownedBy(ofUsers ? AssociationQuery.Owner.USER : AssociationQuery.Owner.ACCOUNT)),
        "cluster "
            + session.clusterName()
            + " account "
            + String.join(",", query.accounts())
            + (ofUsers ? " user " + String.join(",", query.users()) : "")
            + " association in database");
  }

  private void announce(WhereClause where) {
    if (where.query().clusters().isEmpty()) {
      session.say("No cluster specified, resetting on local cluster " + session.clusterName());
    }
  }

  /** A caller who may not do this gets no word of it: see commands/sacctmgr-dump.yaml. */
  private int carryOut(DatabaseChange change, String subject) {
    try {
      if (session.ask(change).isEmpty()) {
        throw CommandFailure.error("Failed to find " + subject);
      }
      return 0;
    } catch (SlurmRefusal denied) {
      return 1;
    }
  }
}
