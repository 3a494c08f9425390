package ctldsim.commands.sacctmgr;

import com.google.common.collect.ImmutableList;
import ctldsim.common.error.NotModelledException;
import ctldsim.protocol.accounting.Association;
import java.util.List;

/** Sets the cluster's defaults, which are those of the root account. There is only one cluster. */
record ClusterEditor(SacctmgrRun session) implements Editor {
  @Override
  public int add(List<Term> terms) {
    terms.stream()
        .filter(term -> term.isBare() || term.is("Names Clusters/2"))
        .forEach(session::requireCluster);
    return session.decline(
        " This cluster " + session.database().clusterName() + " already exists.  Not adding.");
  }

  @Override
  public int modify(Selection selection, List<Term> terms) {
    AssociationSettings settings = new AssociationSettings(session);
    terms.forEach(settings::read);
    settings.echo(" Setting\n  Default Limits:", "");
    session.say(" Modified cluster defaults for associations...");
    List<Association> root =
        selection.hasCluster() ? ImmutableList.of(session.database().root()) : ImmutableList.of();
    return settings.modify(root, each -> session.line(each.key(), 20), () -> {});
  }

  @Override
  public int delete(Selection selection) {
    throw new NotModelledException("sacctmgr delete cluster");
  }
}
