package ctldsim.controller.backfill;

import com.google.common.base.Ascii;
import com.google.common.base.Enums;
import com.google.common.collect.ComparisonChain;
import ctldsim.common.conf.ConfWord;
import ctldsim.common.conf.SlurmConf;
import ctldsim.controller.queue.JobQueue;
import ctldsim.controller.queue.QueueEntry;
import ctldsim.controller.state.Context;
import ctldsim.protocol.job.ArrayPlace;
import ctldsim.protocol.job.JobStatus;
import java.util.Comparator;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * The order of the queue under {@code bf_hetjob_prio}: all components of a heterogeneous job count
 * as having the least, the mean or the highest of their tiers and priorities.
 */
final class HetJobOrder {
  private enum Summary {
    MIN,
    AVG,
    MAX;

    long of(LongStream values) {
      LongSummaryStatistics all = values.summaryStatistics();
      return switch (this) {
        case MIN -> all.getMin();
        case AVG -> all.getSum() / all.getCount();
        case MAX -> all.getMax();
      };
    }
  }

  private record Rank(QueueEntry entry, boolean reserved, long tier, long priority) {
    JobStatus leader() {
      return entry.job().leader().status();
    }

    long arrayOrLeaderId() {
      ArrayPlace array = leader().array();
      return array == null ? leader().id() : array.arrayId();
    }
  }

  private static final Comparator<Rank> ORDER =
      (first, second) ->
          ComparisonChain.start()
              .compare(second.entry.preemptionRank(), first.entry.preemptionRank())
              .compareTrueFirst(first.reserved, second.reserved)
              .compare(second.tier, first.tier)
              .compare(second.priority, first.priority)
              .compare(first.leader().submitTime(), second.leader().submitTime())
              .compare(first.arrayOrLeaderId(), second.arrayOrLeaderId())
              .result();

  private HetJobOrder() {}

  /**
   * Empty if the queue's own order holds. With {@code bf_hetjob_immediate} the default is the
   * least.
   */
  static Optional<List<QueueEntry>> of(Context context, JobQueue queue) {
    SlurmConf conf = context.conf();
    Optional<Summary> summary =
        conf.text(ConfWord.BF_HETJOB_PRIO)
            .flatMap(
                word -> Enums.getIfPresent(Summary.class, Ascii.toUpperCase(word)).toJavaUtil())
            .or(
                () ->
                    conf.has(ConfWord.BF_HETJOB_IMMEDIATE)
                        ? Optional.of(Summary.MIN)
                        : Optional.empty());
    return summary.filter(unused -> context.jobs().hasHetJobs()).map(how -> sorted(queue, how));
  }

  private static List<QueueEntry> sorted(JobQueue queue, Summary summary) {
    return Stream.iterate(queue.first(), Objects::nonNull, queue::after)
        .map(entry -> rank(entry, queue, summary))
        .sorted(ORDER)
        .map(Rank::entry)
        .toList();
  }

  private static Rank rank(QueueEntry entry, JobQueue queue, Summary summary) {
    List<QueueEntry> all =
        entry.job().status().het() == null
            ? List.of(entry)
            : entry.job().components().stream()
                .flatMap(job -> queue.entriesOf(job).stream())
                .toList();
    return new Rank(
        entry,
        all.stream().anyMatch(each -> each.reservation() != null),
        summary.of(all.stream().mapToLong(each -> each.partition().conf().priorityTier())),
        summary.of(
            all.stream().mapToLong(each -> each.inQos().priorityIn(each.partition().name()))));
  }
}
