package ctldsim.commands.squeue;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingLong;

import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.layout.SortKey;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.kernel.Clock;
import ctldsim.protocol.job.ArrayPlace;
import ctldsim.protocol.job.JobStatus;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/** squeue's {@code --sort}. */
final class JobOrder {
  /** By the id that is printed: an array's tasks by index, then those that still share a record. */
  static final Comparator<JobStatus> BY_ID =
      comparingLong(JobOrder::arrayId).thenComparingLong(JobOrder::taskRank);

  /** By the first node; a job that has none comes last. */
  static final Comparator<List<String>> BY_FIRST_NODE =
      comparing(
          nodes -> nodes.stream().min(HostList.ORDER).orElse(null),
          Comparator.nullsLast(HostList.ORDER));

  private JobOrder() {}

  static void sort(List<JobRow> rows, String keys) {
    sortByStart(rows, new SortKey('S', '-'));
    for (SortKey key : SortKey.lastFirst(keys)) {
      if (key.letter() == 'S') {
        sortByStart(rows, key);
      } else if (key.letter() == 'N') {
        sortKnown(
            rows,
            row -> nodes(row).isEmpty(),
            key.direct(comparing(JobOrder::nodes, BY_FIRST_NODE)));
      } else {
        rows.sort(key.direct(by(key.letter())));
      }
    }
  }

  private static void sortByStart(List<JobRow> rows, SortKey key) {
    sortKnown(
        rows,
        row -> row.times().start() == Clock.UNSET,
        key.direct(comparingLong(row -> row.times().start())));
  }

  /**
   * Jobs that lack the value go last in either direction, and change their order each time. This is
   * why held jobs that tie are printed newest first.
   */
  private static void sortKnown(
      List<JobRow> rows, Predicate<JobRow> lacks, Comparator<JobRow> order) {
    List<JobRow> unknown = rows.stream().filter(lacks).toList();
    rows.removeIf(lacks);
    rows.sort(order);
    rows.addAll(Lists.reverse(unknown));
  }

  private static Comparator<JobRow> by(char letter) {
    return switch (letter) {
      case 'B' -> comparing(row -> row.status().batchHost().orElse(""));
      case 'C' -> comparingLong(row -> row.size().cpus());
      case 'D' -> comparingLong(row -> row.size().nodes());
      case 'd' -> comparingLong(row -> row.resources().tmpDisk());
      case 'e' -> comparingLong(row -> row.times().end());
      case 'g', 'u' -> comparing(row -> row.request().user().name());
      case 'G', 'U' -> comparingLong(row -> row.request().user().uid());
      case 'H', 'z' -> comparingLong(row -> row.resources().socketsPerNode());
      case 'I' -> comparingLong(row -> row.resources().coresPerSocket());
      case 'J' -> comparingLong(row -> row.resources().threadsPerCore());
      case 'i' -> comparing(JobRow::status, BY_ID);
      case 'j' -> comparing(row -> row.request().name());
      case 'l' -> comparingLong(row -> row.times().limit());
      case 'L' -> comparingLong(row -> row.times().left());
      case 'M' -> comparingLong(row -> row.times().used());
      case 'm' -> comparingLong(row -> row.job().memory().mebibytes());

      case 'P' -> comparing(JobRow::partitionText);
      case 'p', 'Q' -> comparingLong(JobOrder::tier).thenComparingLong(JobRow::priority);
      case 't' -> comparing(row -> row.status().shownState().code());
      case 'T' -> comparing(row -> row.status().shownState().name());
      case 'V' -> comparingLong(row -> row.status().submitTime());
      case 'v' -> comparing(row -> Strings.nullToEmpty(row.request().reservation()));
      case 'b', 'c', 'f', 'h', 'n', 'O' -> comparingLong(row -> 0);
      default -> throw unknownKey(letter);
    };
  }

  static CommandFailure unknownKey(char letter) {
    return CommandFailure.error("Invalid sort specification: " + letter);
  }

  private static List<String> nodes(JobRow row) {
    return row.status().nodes();
  }

  /** squeue knows the partitions' tiers only when {@code --priority} made it ask for them. */
  private static long tier(JobRow row) {
    return row.options().perPartition ? row.ranks().get(0).tier() : 0;
  }

  static long arrayId(JobStatus job) {
    ArrayPlace array = job.array();
    return array == null ? job.id() : array.arrayId();
  }

  private static long taskRank(JobStatus job) {
    ArrayPlace array = job.array();
    return array == null || array.gathered() ? Long.MAX_VALUE : array.task();
  }
}
