package ctldsim.commands.sacctmgr;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.CommandRun;
import ctldsim.common.error.NotModelledException;
import ctldsim.common.error.Notice;
import ctldsim.controller.Controller;
import ctldsim.controller.job.Job;
import ctldsim.controller.slurmdbd.AccountingDatabase;
import ctldsim.protocol.accounting.AccountUser;
import ctldsim.protocol.accounting.Association;
import ctldsim.protocol.accounting.Qos;
import ctldsim.protocol.accounting.TresNames;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.JobStatus;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;

/**
 * One run of sacctmgr that changes the database: what it reaches, and the texts that verbs share.
 */
record SacctmgrRun(CommandRun run, boolean immediate) {

  AccountingDatabase database() {
    return run.cluster().accountingDatabase();
  }

  List<String> trackedTres() {
    return TresNames.trackedBy(run.cluster().config().slurm());
  }

  void say(String line) {
    run.stdout().line(line);
  }

  /** Prints a setting, unless its value is empty. */
  void say(String name, int width, String value) {
    if (!value.isEmpty()) {
      say("  " + Strings.padEnd(name, width, ' ') + "= " + value);
    }
  }

  /** Says why nothing is done, and gives the exit status. */
  int decline(String text) {
    say(text);
    return 1;
  }

  /**
   * Makes the change that has been described. Nobody can answer the question that {@code -i} skips.
   */
  int commit(Runnable change) {
    if (immediate) {
      change.run();
    } else {
      say(
          "Would you like to commit changes? (You have 30 seconds to decide)\n(N/y): \n Changes Discarded");
      run.cluster()
          .notice(
              Notice.note(
                  "sacctmgr changed nothing, since nobody answers its question: give it -i"));
    }
    return 0;
  }

  /** Whether the caller has at least that level. */
  boolean callerIs(AccountUser.AdminLevel least) {
    return database()
        .user(run.user().name())
        .filter(user -> user.adminLevel().compareTo(least) >= 0)
        .isPresent();
  }

  void requireCluster(Term term) {
    if (!term.names().equals(ImmutableList.of(database().clusterName()))) {
      throw new NotModelledException("a second cluster (" + term.value() + ")");
    }
  }

  /** The names of QOS in {@code term}, each of which must exist. Any + or - before one is kept. */
  ImmutableList<String> qosIn(Term term) {
    for (String item : term.names()) {
      String name = CharMatcher.anyOf("+-").trimLeadingFrom(item);
      if (database().qos(name).isEmpty()) {
        String valid = database().allQos().stream().map(Qos::name).collect(joining(","));
        throw term.refused("You gave a bad qos '" + name + "'. Valid QOS's are " + valid);
      }
    }
    return term.names().stream().map(item -> term.sign() + item).collect(toImmutableList());
  }

  /** An association's line, with its account padded to {@code width}. */
  String line(Association.Key key, int width) {
    String line =
        "  C = "
            + Strings.padEnd(database().clusterName(), 10, ' ')
            + " A = "
            + Strings.padEnd(key.account(), width, ' ');
    if (key.isUser()) {
      line += " U = " + Strings.padEnd(key.user(), 9, ' ');
    }
    return (key.partition().isEmpty() ? line : line + " P = " + key.partition()).stripTrailing();
  }

  /** Refuses to remove what a pending or running job uses. */
  void requireNoJobs(Predicate<JobStatus> uses) {
    for (Controller controller : run.cluster().controller().stream().toList()) {
      for (Job job : controller.context().jobs().all()) {
        JobRequest request = job.request();
        if (!job.status().isFinished() && uses.test(job.status())) {
          throw CommandFailure.plain(
              1,
              String.format(
                  Locale.ROOT,
                  " Error with request: Job(s) active, cancel job(s) before remove\n  JobID = %-10d C = %-10s A = %-10s U = %-9s Q = %s",
                  job.id(),
                  database().clusterName(),
                  request.account(),
                  request.user().name(),
                  request.qos()));
        }
      }
    }
  }

  /**
   * {@code old} after {@code items}: those with + or - are added or taken, and others replace it.
   */
  static ImmutableSet<String> edit(Set<String> old, List<String> items) {
    boolean relative =
        !items.isEmpty()
            && items.stream().allMatch(item -> item.startsWith("+") || item.startsWith("-"));
    Set<String> next = new TreeSet<>(relative ? old : ImmutableSet.of());
    for (String item : items) {
      if (item.startsWith("-")) {
        next.remove(item.substring(1));
      } else {
        next.add(CharMatcher.is('+').trimLeadingFrom(item));
      }
    }
    return ImmutableSet.copyOf(next);
  }
}
