package ctldsim.commands.sacctmgr;

import com.google.common.collect.ImmutableList;
import ctldsim.commands.CommandFailure;
import ctldsim.protocol.accounting.ChangedRecords;
import ctldsim.protocol.accounting.DatabaseChange;
import ctldsim.protocol.accounting.DbdRequest;
import ctldsim.protocol.accounting.Qos;
import ctldsim.protocol.accounting.QosQuery;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Adds, modifies and deletes QOS. */
record QosEditor(SacctmgrRun session) implements Editor {
  @Override
  public int add(List<Term> terms) {
    QosTerms given = new QosTerms(session.knownNames());
    Set<String> names = new LinkedHashSet<>();
    for (Term term : terms) {
      if (term.isBare() || term.is("N[ames]")) {
        names.addAll(term.names());
      } else {
        given.read(term);
      }
    }
    if (names.isEmpty()) {
      throw CommandFailure.plain(1, " Need name of qos to add.");
    }
    session
        .ask(new DbdRequest.ListQos(QosQuery.ALL))
        .forEach(old -> names.remove(old.qos().name()));
    if (names.isEmpty()) {
      return session.decline(" Nothing new added.");
    }
    DatabaseChange.AddQos change =
        new DatabaseChange.AddQos(ImmutableList.copyOf(names), given.settings());
    session.say(" Adding QOS(s)");
    session.sayNames(change.names(), name -> name);
    given.echo(session, change.names().reverse().get(0));
    session.preview(change, refusal -> " Problem adding QOS: " + refusal.error().text());
    return session.commit(change);
  }

  @Override
  public int modify(WhereClause where, List<Term> terms) {
    QosTerms given = new QosTerms(session.knownNames());
    terms.forEach(given::read);
    DatabaseChange change = new DatabaseChange.ModifyQos(where.qosQuery(), given.settings());
    return commit(change, session.preview(change), " Modified qos...", "  Nothing modified");
  }

  @Override
  public int delete(WhereClause where) {
    DatabaseChange change = new DatabaseChange.RemoveQos(where.qosQuery());
    // Here the line that names a job is indented by one blank, not two.
    ChangedRecords removed =
        session.preview(
            change,
            refusal -> RefusalText.of(refusal, session.clusterName()).replace("\n  ", "\n "));
    return commit(change, removed, " Deleting QOS(s)...", "  Nothing deleted");
  }

  private int commit(DatabaseChange change, ChangedRecords changed, String title, String ifNone) {
    if (changed.isEmpty()) {
      return session.decline(ifNone);
    }
    session.say(title);
    session.sayNames(changed.qos(), Qos::name);
    return session.commit(change);
  }
}
