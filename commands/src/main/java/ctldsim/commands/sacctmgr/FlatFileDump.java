package ctldsim.commands.sacctmgr;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.collect.Multimaps;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.CommandRun;
import ctldsim.common.process.Output;
import ctldsim.protocol.accounting.Association;
import ctldsim.protocol.accounting.AssociationQuery;
import ctldsim.protocol.accounting.AssociationView;
import ctldsim.protocol.accounting.DbdRequest;
import ctldsim.protocol.accounting.QosQuery;
import java.util.ArrayList;
import java.util.List;

/** {@code sacctmgr dump}. It repeats on stderr what it writes. */
record FlatFileDump(CommandRun run, SacctmgrRun session) {
  private static final String HEADING =
      "# Each account and user belongs to the last Parent line above it. Read this with sacctmgr load.";

  int of(List<Term> terms) {
    String cluster = "";
    String file = "";
    for (Term term : terms) {
      if (term.isBare() || term.is("C[luster]")) {
        cluster = term.lowerCase();
      } else if (term.is("F[ile]")) {
        file = term.value();
      } else {
        throw CommandFailure.plain(1, " Unknown option: " + term.word());
      }
    }
    if (!cluster.equals(session.clusterName())) {
      throw CommandFailure.plain(
          1,
          cluster.isEmpty()
              ? " We need a cluster to dump."
              : " Cluster " + cluster + " doesn't exist.");
    }
    if (file.isEmpty()) {
      file = "./" + cluster + ".cfg";
      session.say(" No filename given, using " + file + ".");
    }
    session.requireAdministrator("dump cluster", "dump clusters");
    write(run.openFile(file, /* append= */ false));
    return 0;
  }

  private void write(Output file) {
    List<AssociationView> tree = session.ask(new DbdRequest.ListAssociations(AssociationQuery.ALL));
    List<String> head = new ArrayList<>();
    session
        .ask(new DbdRequest.ListQos(QosQuery.ALL))
        .forEach(view -> head.add(FlatFileText.of(view.qos())));
    head.add(FlatFileText.ofCluster(session.clusterName(), tree.get(0).own()));
    List<String> parts = Lists.newArrayList(String.join("\n", head));
    addChildren(
        Association.Key.ROOT.account(), Multimaps.index(tree, view -> view.own().parent()), parts);
    parts.forEach(run::info);
    file.write(HEADING + "\n" + String.join("\n", parts) + "\n");
  }

  private static void addChildren(
      String account, ListMultimap<String, AssociationView> byParent, List<String> lines) {
    List<AssociationView> children = byParent.get(account);
    if (!children.isEmpty()) {
      lines.add(FlatFileText.ofParent(account));
    }
    children.forEach(child -> lines.add(FlatFileText.of(child)));
    children.stream()
        .filter(child -> !child.key().isUser())
        .forEach(child -> addChildren(child.key().account(), byParent, lines));
  }
}
