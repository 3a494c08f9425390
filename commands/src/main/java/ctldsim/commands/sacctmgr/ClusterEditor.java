package ctldsim.commands.sacctmgr;

import ctldsim.common.error.NotModelledException;
import ctldsim.protocol.accounting.ChangedRecords;
import ctldsim.protocol.accounting.DatabaseChange;
import java.util.List;

/** Sets the cluster's defaults, which are those of the root account. There is only one cluster. */
record ClusterEditor(SacctmgrRun session) implements Editor {
  @Override
  public int add(List<Term> terms) {
    terms.stream()
        .filter(term -> term.isBare() || term.is("N[ames]|Cl[usters]"))
        .forEach(session::requireCluster);
    return session.decline(
        " This cluster " + session.clusterName() + " already exists.  Not adding.");
  }

  @Override
  public int modify(WhereClause where, List<Term> terms) {
    AssociationTerms given = new AssociationTerms(session.knownNames());
    for (Term term : terms) {
      if (term.is("Cla[ssification]|Fe[atures]|Fed[eration]|FedS[tate]")) {
        throw new NotModelledException("a cluster's " + term.key());
      }
      given.read(term);
    }
    DatabaseChange change = new DatabaseChange.ModifyAssociations(where.query(), given.settings());
    ChangedRecords changed = session.preview(change);
    given.echo(session, " Setting\n  Default Limits:");
    session.say(" Modified cluster defaults for associations...");
    if (changed.isEmpty() || !where.allowsCluster()) {
      return session.decline("  Nothing modified");
    }
    session.sayModified(changed, each -> session.line(each.key(), 20));
    return session.commit(change);
  }

  @Override
  public int delete(WhereClause where) {
    throw new NotModelledException("sacctmgr delete cluster");
  }
}
