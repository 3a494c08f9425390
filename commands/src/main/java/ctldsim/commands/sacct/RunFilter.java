package ctldsim.commands.sacct;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import com.google.common.collect.Range;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.report.Items;
import ctldsim.commands.show.StateNames;
import ctldsim.commands.show.Words;
import ctldsim.common.error.InputException;
import ctldsim.common.format.Amounts;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.kernel.Clock;
import ctldsim.common.process.User;
import ctldsim.protocol.accounting.RunQuery;
import ctldsim.protocol.accounting.RunQueryBuilder;
import ctldsim.protocol.accounting.TimeWindow;
import ctldsim.protocol.job.Allocation;
import ctldsim.protocol.job.JobRef;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;

/**
 * Makes the query for slurmdbd from sacct's options. Commas mean or; different options mean and.
 */
final class RunFilter {
  private static final long DAY = Duration.ofDays(1).toSeconds();

  private final User viewer;
  private final long now;
  private final RunQueryBuilder query = RunQuery.builder();
  private boolean allUsers;
  private boolean allClusters;
  private boolean anyStart;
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
    query.users(plus(query.users(), list));
  }

  void clusters(String list) {
    allClusters = list.equals("-1") || Ascii.equalsIgnoreCase(list, "all");
    query.clusters(plus(query.clusters(), list));
  }

  void allClusters() {
    allClusters = true;
  }

  void groups(String list) {
    query.groups(plus(query.groups(), list));
  }

  void accounts(String list) {
    query.accounts(plus(query.accounts(), list));
  }

  void associations(String list) {
    query.associationIds(plus(query.associationIds(), list));
  }

  void names(String list) {
    query.names(plus(query.names(), list));
  }

  void qos(String list) {
    query.qos(plus(query.qos(), list));
  }

  void wckeys(String list) {
    query.wckeys(plus(query.wckeys(), list));
  }

  void constraints(String list) {
    query.features(plus(query.features(), list));
  }

  void partitions(String list) {
    query.partitions(plus(query.partitions(), list));
  }

  void reasons(String list) {
    for (String word : Words.of(list)) {
      if (!ReasonWords.isSlurms(word)) {
        throw CommandFailure.plain(1, "sacct: fatal: unrecognized job reason value '" + word + "'");
      }
    }
    query.reasons(plus(query.reasons(), list));
  }

  void wholeHetJobs(boolean whole) {
    query.wholeHetJobs(whole);
  }

  void withDuplicates() {
    query.withDuplicates(true);
  }

  private static ImmutableList<String> plus(List<String> earlier, String list) {
    return Items.append(earlier, Words.of(list));
  }

  /** Every record has the flag StartReceived, and one that began has that of its scheduler. */
  void flags(String list) {
    for (String word : Words.of(list)) {
      if (Ascii.equalsIgnoreCase(word, RecordText.START_RECEIVED)) {
        anyStart = true;
      } else {
        Allocation.Source source =
            Stream.of(Allocation.Source.values())
                .filter(each -> Ascii.equalsIgnoreCase(word, RecordText.flag(each)))
                .findFirst()
                .orElseThrow(
                    () -> CommandFailure.error("str_2_job_flags: Invalid job flag " + word));
        query.startedBy(Items.append(query.startedBy(), ImmutableList.of(source)));
      }
    }
  }

  void nodes(String hostList) {
    try {
      query.nodes(ImmutableList.copyOf(HostList.expand(hostList)));
    } catch (InputException malformed) {
      throw CommandFailure.error("Invalid node list: " + hostList);
    }
  }

  void cpuCount(String range) {
    query.cpuCount(Optional.of(counts(range)));
  }

  void nodeCount(String range) {
    query.nodeCount(Optional.of(counts(range)));
  }

  private static Range<Long> counts(String range) {
    List<String> bounds = Splitter.on('-').limit(2).splitToList(range);
    return between(count(bounds.get(0)), count(bounds.get(bounds.size() - 1)));
  }

  private static Range<Long> between(long least, long most) {
    return least <= most ? Range.closed(least, most) : Range.closedOpen(least, least);
  }

  private static long count(String text) {
    return Amounts.parseCount(text)
        .orElseThrow(() -> CommandFailure.error("Invalid numeric value \"" + text + "\""));
  }

  void jobs(String list) {
    List<JobRef> refs =
        Lists.transform(
            Words.of(list),
            id -> JobRef.parse(id).orElseThrow(() -> fatal("Bad job/step specified: " + id)));
    query.jobs(Items.append(query.jobs(), refs));
  }

  void states(String list) {
    List<String> states =
        Lists.transform(
            Words.of(list),
            word ->
                StateNames.parse(word)
                    .orElseThrow(() -> fatal("unrecognized job state value '" + word + "'")));
    query.states(Items.append(query.states(), states));
  }

  static CommandFailure fatal(String text) {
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

  RunQuery query() {
    RunQueryBuilder complete =
        RunQueryBuilder.builder(query.build()).window(window()).users(askedUsers());
    if (allClusters) {
      complete.clusters(ImmutableList.of());
    }
    if (anyStart) {
      complete.startedBy(ImmutableList.of());
    }
    shortestLimit.ifPresent(
        least -> complete.timeLimit(Optional.of(between(least, longestLimit.orElse(least)))));
    return complete.build();
  }

  /** Anyone but root gets their own jobs, unless they name users or jobs. */
  private ImmutableList<String> askedUsers() {
    if (allUsers) {
      return ImmutableList.of();
    }
    return query.users().isEmpty() && query.jobs().isEmpty() && !viewer.isRoot()
        ? ImmutableList.of(viewer.name())
        : query.users();
  }

  /** Since midnight as a rule; all time for jobs asked for by id; one moment for a state. */
  private TimeWindow window() {
    boolean anyState = query.states().isEmpty();
    long usualStart = anyState ? now - now % DAY : now;
    long start = since.orElse(query.jobs().isEmpty() ? usualStart : Clock.UNSET);
    long end = until.orElse(anyState ? now : since.orElse(now));
    if (start > end && since.isPresent()) {
      throw CommandFailure.error(
          "Start time ("
              + SlurmTime.moment(start)
              + ") requested is after end time ("
              + SlurmTime.moment(end)
              + ").");
    }
    return new TimeWindow(start, end);
  }
}
