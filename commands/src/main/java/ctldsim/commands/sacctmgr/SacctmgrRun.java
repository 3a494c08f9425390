package ctldsim.commands.sacctmgr;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.CommandRun;
import ctldsim.commands.report.KnownQos;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.error.NotModelledException;
import ctldsim.common.error.Notice;
import ctldsim.common.process.User;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.accounting.AccountUser;
import ctldsim.protocol.accounting.Association;
import ctldsim.protocol.accounting.AssociationQuery;
import ctldsim.protocol.accounting.ChangedRecords;
import ctldsim.protocol.accounting.ClusterView;
import ctldsim.protocol.accounting.DatabaseChange;
import ctldsim.protocol.accounting.DbdRequest;
import ctldsim.protocol.accounting.QosQuery;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One run of sacctmgr: its line to slurmdbd, and the texts that its verbs share. */
final class SacctmgrRun {
  private final CommandRun run;
  private final boolean immediate;
  private @Nullable ClusterView cluster;

  SacctmgrRun(CommandRun run, boolean immediate) {
    this.run = run;
    this.immediate = immediate;
  }

  @CanIgnoreReturnValue
  <R> R ask(DbdRequest<R> request) {
    return run.cluster().slurmdbd().handle(run.user(), request);
  }

  /** What {@code change} would do. A refusal is worded by {@code wording}, and ends the run. */
  ChangedRecords preview(DatabaseChange change, Function<SlurmRefusal, String> wording) {
    try {
      return ask(new DbdRequest.Preview(change));
    } catch (SlurmRefusal refusal) {
      throw CommandFailure.plain(1, wording.apply(refusal));
    }
  }

  ChangedRecords preview(DatabaseChange change) {
    return preview(change, refusal -> RefusalText.of(refusal, clusterName()));
  }

  ClusterView cluster() {
    if (cluster == null) {
      cluster = ask(new DbdRequest.ShowCluster());
    }
    return cluster;
  }

  SlurmConf conf() {
    return run.cluster().config().slurm();
  }

  String clusterName() {
    return cluster().name();
  }

  void say(String line) {
    run.stdout().line(line);
  }

  void complain(String text) {
    run.info(text);
  }

  /** Prints a setting, unless its value is empty. */
  void say(String name, int width, String value) {
    if (!value.isEmpty()) {
      say("  " + Strings.padEnd(name, width, ' ') + "= " + value);
    }
  }

  /** Prints each name on an indented line. */
  <T> void sayNames(List<T> records, Function<T, String> name) {
    records.forEach(each -> say("  " + name.apply(each)));
  }

  /** Says why nothing is done, and gives the exit status. */
  int decline(String text) {
    say(text);
    return 1;
  }

  /**
   * Makes the changes that have been described, if that is confirmed, and gives the exit status.
   */
  int commit(List<DatabaseChange> changes) {
    if (confirms("Would you like to commit changes?", " Changes Discarded")) {
      changes.forEach(this::ask);
    }
    return 0;
  }

  int commit(DatabaseChange change) {
    return commit(ImmutableList.of(change));
  }

  /** Asks a question that {@code -i} answers with yes. Nobody is there to answer it otherwise. */
  boolean confirms(String question, String... otherwise) {
    if (!immediate) {
      say(question + " (You have 30 seconds to decide)\n(N/y): ");
      say("error: Inappropriate ioctl for device"); // Slurm's words for an input that is no
      // terminal.
      Arrays.stream(otherwise).forEach(this::say);
      run.cluster()
          .notice(
              Notice.note(
                  "sacctmgr changed nothing, since nobody answers its question: give it -i"));
    }
    return immediate;
  }

  static CommandFailure unknownField(String name) {
    return CommandFailure.plain(1, "Unknown field '" + Ascii.toLowerCase(name) + "'");
  }

  void requireCluster(Term term) {
    if (!term.names().equals(ImmutableList.of(clusterName()))) {
      throw new NotModelledException("a second cluster (" + term.value() + ")");
    }
  }

  /** Refuses a caller who is no administrator, in the words of dump and load. */
  void requireAdministrator(String cannot, String toDo) {
    User caller = run.user();
    List<AccountUser> known =
        ask(new DbdRequest.ListUsers(AssociationQuery.ofUsers(ImmutableList.of(caller.name()))));
    if (!caller.isRoot() && known.isEmpty()) {
      throw CommandFailure.plain(
          1,
          " Your uid ("
              + caller.uid()
              + ") is not in the accounting system, can't "
              + cannot
              + ".");
    } else if (!caller.isRoot()
        && known.get(0).adminLevel() != AccountUser.AdminLevel.ADMINISTRATOR) {
      throw CommandFailure.plain(
          1, " Your user does not have sufficient privileges to " + toDo + ".");
    }
  }

  KnownNames knownNames() {
    return new KnownNames(
        cluster().tres().keySet(), KnownQos.namesOf(ask(new DbdRequest.ListQos(QosQuery.ALL))));
  }

  /** An association's line, with its account padded to {@code width}. */
  String line(Association.Key key, int width) {
    String line =
        "  C = "
            + Strings.padEnd(clusterName(), 10, ' ')
            + " A = "
            + Strings.padEnd(key.account(), width, ' ');
    if (key.isUser()) {
      line += " U = " + Strings.padEnd(key.user(), 9, ' ');
    }
    return (key.partition().isEmpty() ? line : line + " P = " + key.partition()).stripTrailing();
  }

  /** Lists the associations that a request modifies, and those that inherit from them. */
  void sayModified(ChangedRecords changed, Function<Association, String> line) {
    changed.associations().forEach(each -> say(line.apply(each)));
    changed.heirs().forEach(key -> say(line(key, 20)));
  }
}
