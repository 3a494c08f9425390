package ctldsim.commands.sacctmgr;

import com.google.common.base.Joiner;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.CommandRun;
import ctldsim.commands.getopt.Keyword;
import ctldsim.commands.report.Report;
import ctldsim.commands.report.ReportStyle;
import ctldsim.commands.show.ReservationText;
import ctldsim.commands.show.Words;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.kernel.Clock;
import ctldsim.protocol.accounting.RecordedReservation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;

/** {@code sacctmgr show reservation}. */
final class ReservationListing {
  static final Keyword ENTITY = new Keyword("Rese[rvations]");
  private static final String USUAL_FORMAT = "Cluster,Name%15,TRES%30,TimeStart,TimeEnd,Unused";
  private static final long DAY = 86_400;

  private final CommandRun run;
  private final SacctmgrRun session;
  private final List<String> format = new ArrayList<>();
  private Predicate<RecordedReservation> chosen = any -> true;
  private long from;
  private long to = Clock.NEVER;
  private boolean namesNodes;
  private boolean namesCluster;

  /** Without any term it lists those since the beginning of yesterday. */
  ReservationListing(CommandRun run, SacctmgrRun session, List<Term> terms) {
    this.run = run;
    this.session = session;
    this.from = terms.isEmpty() ? (run.now() / DAY - 1) * DAY : Long.MIN_VALUE;
    terms.forEach(this::read);
    if (from != Long.MIN_VALUE && to == Clock.NEVER) {
      to = run.now() + 1;
    }
  }

  private void read(Term term) {
    List<String> words = Words.of(term.value());
    if (term.isBare() || term.is("Na[mes]")) {
      chosen = chosen.and(each -> words.contains(each.view().name()));
    } else if (term.is("C[lusters]")) {
      namesCluster = true;
      chosen = chosen.and(each -> term.names().contains(session.clusterName()));
    } else if (term.is("I[ds]")) {
      chosen = chosen.and(each -> words.contains(Integer.toString(each.view().reservation().id())));
    } else if (term.is("No[des]")) {
      namesNodes = true;
      List<String> nodes = HostList.expand(term.value());
      chosen = chosen.and(each -> !Collections.disjoint(nodes, each.view().reservation().nodes()));
    } else if (term.is("S[tart]")) {
      from = moment(term);
    } else if (term.is("E[nd]")) {
      to = moment(term);
    } else if (term.is("F[ormat]")) {
      format.addAll(words);
    } else {
      throw CommandFailure.plain(
          1, " Unknown condition: " + term.word() + "\n Use keyword 'set' to modify value");
    }
  }

  private long moment(Term term) {
    return SlurmTime.parsePastMoment(term.value(), run.now())
        .orElseThrow(
            () -> CommandFailure.plain(1, "Invalid time specification (pos=0): " + term.value()));
  }

  /** Nodes without a cluster raise a question (scenario reservation-for-qos). */
  boolean isConfirmed() {
    return !namesNodes
        || namesCluster
        || session.confirms(
            "If requesting nodes you must also request the cluster.\nWould you like to use the local cluster of '"
                + session.clusterName()
                + "'?");
  }

  void print(ReportStyle style) {
    List<RecordedReservation> rows =
        session.ask(new RecordedReservation.ListAll()).stream()
            .filter(chosen.and(each -> each.start() < to && each.end() >= from))
            .toList();
    fields()
        .print(
            format.isEmpty() ? USUAL_FORMAT : String.join(",", format),
            rows,
            style,
            run.stdout(),
            SacctmgrRun::unknownField);
  }

  private Report<RecordedReservation> fields() {
    return new Report<RecordedReservation>()
        .add(
            "Ass[ociations]",
            "Assocs",
            10,
            "Who may use it",
            each -> Joiner.on(',').join(each.associations()))
        .add("Cl[usters]", "Cluster", 10, "The cluster", each -> session.clusterName())
        .add("Com[ment]", "Comment", 20, "Its comment", each -> each.view().reservation().comment())
        .add(
            "Fl[ags]",
            "Flags",
            20,
            "Its flags",
            each -> Joiner.on(',').join(each.view().reservation().flags()))
        .add("ID", "ID", 6, "Its number", each -> each.view().reservation().id())
        .add("Na[me]", "Name", 10, "Its name", each -> each.view().name())
        .add(
            "NodeN[ames]",
            "NodeName",
            -15,
            "Its nodes",
            each -> HostList.compress(each.view().reservation().nodes()))
        .add("TR[ES]", "TRES", 20, "Its TRES", each -> ReservationText.tres(each.view()))
        .add(
            "St[art]|TimeS[tart]",
            "TimeStart",
            19,
            "When it begins",
            each -> SlurmTime.moment(each.start()))
        .add("En[d]|TimeE[nd]", "TimeEnd", 19, "When it ends", each -> SlurmTime.moment(each.end()))
        .add(
            "Un[usedWall]",
            "UnusedWall",
            10,
            "Always 0, as before Slurm's hourly roll-up",
            each -> Report.decimal(0));
  }
}
