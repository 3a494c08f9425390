package ctldsim.commands.sacct;

import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import com.google.common.collect.ImmutableSet;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.show.JobSelector;
import ctldsim.commands.show.StateNames;
import ctldsim.commands.show.Words;
import ctldsim.common.error.InputException;
import ctldsim.common.format.Amounts;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.kernel.Clock;
import ctldsim.common.process.User;
import ctldsim.controller.slurmdbd.RunRecord;
import ctldsim.protocol.Tres;
import ctldsim.protocol.job.Allocation;
import ctldsim.protocol.job.ArrayPlace;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.JobStatus;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** Decides which runs and steps are listed. Commas mean or; different filters mean and. */
final class RunFilter {
  static final String DEFAULT_QOS = "normal";
  private static final long DAY = Duration.ofDays(1).toSeconds();

  private final User viewer;
  private final long now;
  private final List<Predicate<RunRecord>> conditions = new ArrayList<>();
  private final List<JobSelector> selectors = new ArrayList<>();
  private final List<String> states = new ArrayList<>();
  private final StringJoiner users = new StringJoiner(",");
  private boolean allUsers;
  private OptionalLong since = OptionalLong.empty();
  private OptionalLong until = OptionalLong.empty();
  private OptionalLong shortestLimit = OptionalLong.empty();
  private OptionalLong longestLimit = OptionalLong.empty();

  RunFilter(User viewer, long now) {
    this.viewer = viewer;
    this.now = now;
  }

  void allUsers() {
    allUsers = true;
  }

  void users(String list) {
    allUsers = list.equals("-1");
    users.add(list);
  }

  void groups(String list) {
    require(request -> Words.name(list, request.user()));
  }

  void accounts(String list) {
    require(request -> Words.contain(list, request.account()));
  }

  void names(String list) {
    require(request -> Words.contain(list, request.name()));
  }

  void qos(String list) {
    require(request -> Words.contain(list, Objects.requireNonNullElse(request.qos(), DEFAULT_QOS)));
  }

  void constraints(String list) {
    require(
        request ->
            Words.of(list).stream()
                .allMatch(Strings.nullToEmpty(request.resources().constraint())::contains));
  }

  private void require(Predicate<JobRequest> condition) {
    conditions.add(run -> condition.test(run.status().request()));
  }

  void partitions(String list) {
    conditions.add(
        run -> run.status().partitions().stream().anyMatch(name -> Words.contain(list, name)));
  }

  void reasons(String list) {
    conditions.add(run -> Words.contain(list, run.reason().text()));
  }

  void nodes(String hostList) {
    try {
      Set<String> nodes = ImmutableSet.copyOf(HostList.expand(hostList));
      requireGiven(given -> !Collections.disjoint(nodes, given.nodes()));
    } catch (InputException malformed) {
      throw CommandFailure.error("Invalid node list: " + hostList);
    }
  }

  void size(String range, ToLongFunction<Tres> amount) {
    List<String> bounds = Splitter.on('-').limit(2).splitToList(range);
    long least = count(bounds.get(0));
    long most = count(bounds.get(bounds.size() - 1));
    requireGiven(
        given ->
            amount.applyAsLong(given.tres()) >= least && amount.applyAsLong(given.tres()) <= most);
  }

  private static long count(String text) {
    return Amounts.parseCount(text)
        .orElseThrow(() -> CommandFailure.error("Invalid numeric value \"" + text + "\""));
  }

  private void requireGiven(Predicate<Allocation> condition) {
    conditions.add(
        run -> Optional.ofNullable(run.status().allocation()).filter(condition).isPresent());
  }

  void jobs(String list) {
    for (String id : Words.of(list)) {
      selectors.add(
          JobSelector.parse(id).orElseThrow(() -> fatal("Bad job/step specified: " + id)));
    }
  }

  void states(String list) {
    for (String word : Words.of(list)) {
      states.add(
          StateNames.parse(word)
              .orElseThrow(() -> fatal("unrecognized job state value '" + word + "'")));
    }
  }

  private static CommandFailure fatal(String text) {
    return CommandFailure.plain(1, "sacct: fatal: " + text);
  }

  void since(String text) {
    since = checked(SlurmTime.parsePastMoment(text, now), text);
  }

  void until(String text) {
    until = checked(SlurmTime.parsePastMoment(text, now), text);
  }

  void shortestLimit(String text) {
    shortestLimit = checked(SlurmTime.parseLimit(text), text);
  }

  void longestLimit(String text) {
    longestLimit = checked(SlurmTime.parseLimit(text), text);
  }

  private static OptionalLong checked(OptionalLong time, String text) {
    if (time.isEmpty()) {
      throw CommandFailure.plain(1, "Invalid time specification (pos=0): " + text);
    }
    return time;
  }

  /** Since midnight as a rule; all time for jobs asked for by id; one moment for a state. */
  Window window() {
    long usualStart = states.isEmpty() ? now - now % DAY : now;
    long start = since.orElse(selectors.isEmpty() ? usualStart : Clock.UNSET);
    long end = until.orElse(states.isEmpty() ? now : since.orElse(now));
    if (start > end && since.isPresent()) {
      throw CommandFailure.error(
          "Start time ("
              + SlurmTime.moment(start)
              + ") requested is after end time ("
              + SlurmTime.moment(end)
              + ").");
    }
    return new Window(start, end);
  }

  boolean accepts(RunRecord run, Window window) {
    JobStatus job = run.status();
    return (states.isEmpty()
            ? window.saw(run)
            : states.stream().anyMatch(state -> window.saw(run, state)))
        && (selectors.isEmpty() || selecting(job).findAny().isPresent())
        && isOfAskedUser(job.request().user())
        && hasAskedLimit(job)
        && conditions.stream().allMatch(condition -> condition.test(run));
  }

  /** Whether the job's own row is wanted, and not just some of its steps. */
  boolean wantsJobRow(JobStatus job) {
    return selectors.isEmpty() || selecting(job).anyMatch(selector -> selector.step().isEmpty());
  }

  boolean wantsStep(JobStatus job, String suffix) {
    return selectors.isEmpty()
        || selecting(job).anyMatch(selector -> selector.matches(job, suffix));
  }

  /** Accounting cannot find a task that has no record of its own yet. */
  private Stream<JobSelector> selecting(JobStatus job) {
    ArrayPlace array = job.array();
    boolean gathered = array != null && array.gathered();
    return selectors.stream()
        .filter(selector -> selector.matches(job) && (!gathered || selector.task().isEmpty()));
  }

  private boolean isOfAskedUser(User owner) {
    if (allUsers) {
      return true;
    } else if (users.length() > 0) {
      return Words.name(users.toString(), owner);
    }
    return viewer.isRoot() || !selectors.isEmpty() || viewer.equals(owner);
  }

  private boolean hasAskedLimit(JobStatus job) {
    if (shortestLimit.isEmpty()) {
      return true;
    }
    long limit = job.timeLimit().orElse(SlurmTime.INFINITE);
    return limit >= shortestLimit.getAsLong()
        && limit <= longestLimit.orElse(shortestLimit.getAsLong());
  }
}
