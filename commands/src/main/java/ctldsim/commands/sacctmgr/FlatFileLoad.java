package ctldsim.commands.sacctmgr;

import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.CommandRun;
import ctldsim.commands.getopt.Keyword;
import ctldsim.common.conf.ConfigText;
import ctldsim.common.error.InputException;
import ctldsim.common.error.NotModelledException;
import ctldsim.common.error.Notice;
import ctldsim.common.error.SourceLocation;
import ctldsim.protocol.accounting.Association;
import ctldsim.protocol.accounting.ChangedRecords;
import ctldsim.protocol.accounting.DatabaseChange;
import java.util.List;
import java.util.Optional;

/**
 * {@code sacctmgr load}. The QOS are stored first, and the rest entirely or not at all. Recorded in
 * commands/sacctmgr-load.yaml.
 */
final class FlatFileLoad {
  private static final String FAILED = "\n Problem with requests: Unspecified error";

  private final CommandRun run;
  private final SacctmgrRun session;
  private final RecordDraft draft;
  private final LoadReport report;
  private final FlatFileImport reader;
  private RecordDraft stored;
  private String clusterGiven = "";
  private boolean addedQos;

  FlatFileLoad(CommandRun run, SacctmgrRun session) {
    this.run = run;
    this.session = session;
    this.draft = copyOfDatabase();
    this.stored = copyOfDatabase();
    this.report = new LoadReport(run.stdout(), draft);
    this.reader = new FlatFileImport(draft, session.knownNames(), this::refuse);
  }

  private RecordDraft copyOfDatabase() {
    return new RecordDraft(run.cluster().slurmdbd(), run.user());
  }

  int of(List<Term> terms) {
    String file = fileIn(terms);
    session.requireAdministrator("load file", "load files");
    String text =
        run.readFile(file)
            .orElseThrow(
                () ->
                    CommandFailure.plain(
                        1, " Unable to read \"" + file + "\": No such file or directory"));
    boolean hasCluster = false;
    for (SourceLocation place : ParsableTable.linesOf(new ConfigText(text, file, 1))) {
      FlatFileLine line = parse(place).orElse(null);
      if (line == null) {
        continue;
      }
      if (line.title() == FlatFileLine.Title.CLUSTER) {
        hasCluster = true;
        beginCluster(line);
      } else if (!hasCluster && line.title() != FlatFileLine.Title.QOS) {
        return giveUp(
            " You need to specify a cluster name first with 'Cluster - $NAME' in your file");
      } else if (line.title() == FlatFileLine.Title.PARENT
          && !draft.accounts.containsKey(line.name())) {
        return giveUp(
            " line("
                + place.line()
                + ") You need to add this parent ("
                + line.name()
                + ") as a child before you can add children to it.");
      }
      report.follow(line, reader);
      if (line.title() == FlatFileLine.Title.ACCOUNT) {
        move(line, reader.parent());
      }
    }
    return hasCluster ? finish() : storeQos();
  }

  /**
   * Slurm reports the move of an account to a parent that the same load adds, but cannot carry it
   * out (scenario sacctmgr-load-moves-accounts).
   */
  private void move(FlatFileLine line, String parent) {
    Association.Key key = Association.Key.ofAccount(line.name());
    Association old = stored.associations.get(key);
    if (old == null || old.parent().isEmpty() || old.parent().equals(parent)) {
      return;
    }
    report.noteMove(line, old.parent(), parent);
    if (stored.accounts.containsKey(parent) && !draft.isWithin(parent, line.name())) {
      draft.associations.computeIfPresent(
          key, (unused, own) -> own.toBuilder().parent(parent).build());
    }
  }

  private String fileIn(List<Term> terms) {
    String file = "";
    for (Term term : terms) {
      if (new Keyword("cle[an]").matches(term.isBare() ? term.value() : term.key())) {
        throw new NotModelledException("sacctmgr load clean");
      } else if (term.isBare() || term.is("F[ile]")) {
        file = term.value();
      } else if (term.is("Cl[uster]")) {
        clusterGiven = term.value();
      } else {
        throw CommandFailure.plain(1, " Unknown option: " + term.word());
      }
    }
    if (file.isEmpty()) {
      throw CommandFailure.plain(1, " No filename given, specify one with file=''");
    }
    return file;
  }

  private Optional<FlatFileLine> parse(SourceLocation place) {
    try {
      return FlatFile.parse(place).map(FlatFileLine::withLowerCaseName);
    } catch (InputException malformed) {
      if (!reader.hasParent()) {
        session.say(
            " No parent given creating off root, If incorrect specify 'Parent - name' before any children in your file");
      }
      throw CommandFailure.plain(
          1, " Misformatted line(" + place.line() + "): " + place.text() + "\n" + FAILED);
    }
  }

  private void beginCluster(FlatFileLine line) {
    session.requireCluster(
        Term.of("Cluster=" + (clusterGiven.isEmpty() ? line.name() : clusterGiven)));
    storeQos();
    session.say("For cluster " + session.clusterName());
  }

  @CanIgnoreReturnValue
  private int storeQos() {
    addedQos = !stored.qos.keySet().containsAll(draft.qos.keySet());
    report.printQos();
    ChangedRecords changed = draft.changedFrom(stored);
    if (!changed.isEmpty()) {
      session.commit(new DatabaseChange.StoreRecords(changed));
      stored = copyOfDatabase();
    }
    return 0;
  }

  private int finish() {
    reader.mendDefaultAccounts();
    report.printTheRest();
    ChangedRecords changed = draft.changedFrom(stored);
    if (changed.isEmpty()) {
      session.say(" Nothing new added.");
      return 0;
    }
    run.info("Done adding cluster in usec=0");
    return session.commit(new DatabaseChange.StoreRecords(changed));
  }

  private int giveUp(String cause) {
    run.stderr().line(cause);
    return session.decline(" Nothing new added.");
  }

  private void refuse(FlatFileLine line, Term term, RuntimeException cause) {
    if (cause instanceof NotModelledException) {
      throw cause;
    }
    if (addedQos && SiteSettings.namesQos(term)) {
      run.cluster()
          .notice(
              Notice.note(
                  "as in Slurm 26.05, sacctmgr load cannot use the QOS that it has just added: run it again"));
    }
    throw CommandFailure.plain(
        1,
        Term.withoutAdvice(requireNonNull(cause.getMessage()))
            + "\n Problem with line("
            + line.place().line()
            + ")"
            + FAILED);
  }
}
