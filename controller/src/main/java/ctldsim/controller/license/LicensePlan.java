package ctldsim.controller.license;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.ImmutableMap;
import ctldsim.common.kernel.Clock;
import ctldsim.controller.job.Job;
import ctldsim.protocol.job.Obstacle;
import ctldsim.protocol.job.PendingReason;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * The licenses that running jobs hold until their limits, and those that one backfill pass has
 * planned under {@code bf_licenses}.
 */
public final class LicensePlan {
  public static final Obstacle IN_THE_WAY =
      new Obstacle(
          PendingReason.LICENSES,
          () ->
              "licenses that it needs are in use, or planned by bf_licenses for a job ahead of it");

  private record Loan(ImmutableMap<String, Long> counts, long start, long end) {}

  private final Licenses licenses;
  private final List<Loan> planned = new ArrayList<>();

  LicensePlan(Licenses licenses) {
    this.licenses = licenses;
  }

  /**
   * The first moment, from {@code from} on, at which one of the job's lists of licenses is free for
   * {@code length} seconds; {@code Clock.NEVER} if no job's end frees enough.
   */
  public long firstFree(Job job, @Nullable String reservation, long from, long length) {
    List<ImmutableMap<String, Long>> lists = Licenses.wantedBy(job.request());
    if (lists.isEmpty()) {
      return from;
    }
    List<Loan> loans = loans();
    return LongStream.concat(
            LongStream.of(from),
            loans.stream().mapToLong(Loan::end).filter(end -> end > from).sorted())
        .filter(
            start ->
                lists.stream()
                    .anyMatch(
                        list -> fits(new Loan(list, start, start + length), reservation, loans)))
        .findFirst()
        .orElse(Clock.NEVER);
  }

  /** Keeps the job's licenses for it, from {@code start} to {@code end}. */
  public void add(Job job, @Nullable String reservation, long start, long end) {
    Licenses.wantedBy(job.request()).stream()
        .map(list -> new Loan(list, start, end))
        .filter(loan -> fits(loan, reservation, loans()))
        .findFirst()
        .ifPresent(planned::add);
  }

  private List<Loan> loans() {
    List<Loan> loans = new ArrayList<>(planned);
    licenses
        .holders()
        .forEach(job -> loans.add(new Loan(licenses.takenBy(job), 0, licenses.dueBack(job))));
    return loans;
  }

  /** Use only rises where a loan starts, so those moments are all that need a look. */
  private boolean fits(Loan wanted, @Nullable String reservation, List<Loan> loans) {
    long[] moments =
        LongStream.concat(
                LongStream.of(wanted.start()),
                planned.stream()
                    .mapToLong(Loan::start)
                    .filter(start -> wanted.start() < start && start < wanted.end()))
            .toArray();
    return wanted.counts().entrySet().stream()
        .allMatch(
            each ->
                Arrays.stream(moments)
                            .map(moment -> inUse(each.getKey(), moment, loans))
                            .max()
                            .orElse(0)
                        + each.getValue()
                    <= licenses.openTo(reservation, each.getKey(), wanted.start(), wanted.end()));
  }

  private static long inUse(String license, long moment, List<Loan> loans) {
    return loans.stream()
        .filter(loan -> loan.start() <= moment && moment < loan.end())
        .mapToLong(loan -> requireNonNullElse(loan.counts().get(license), 0L))
        .sum();
  }
}
