package ctldsim.protocol.job;

import com.google.common.base.Ascii;
import ctldsim.common.kernel.Clock;
import java.util.Optional;

/**
 * The unique id of one run of a job, written as an s and 13 digits in base 32. Slurm makes it from
 * the wall clock. Ours holds the submit time, the job's id and its number of restarts.
 */
public record Sluid(long bits) {
  private static final String DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
  private static final int LENGTH = 13;
  private static final int DIGIT_BITS = 5;
  private static final int RESTART_BITS = 6;
  private static final int ID_BITS = 26;

  public static Sluid of(JobStatus job) {
    return madeAt(job.submitTime(), job);
  }

  /** Accounting gives a job a new one with each resize. Elsewhere the job keeps its first. */
  public static Sluid ofRecord(JobStatus job) {
    return job.resizeTime() == Clock.UNSET ? of(job) : madeAt(job.resizeTime() + 1, job);
  }

  private static Sluid madeAt(long time, JobStatus job) {
    long timeAndId = (time << ID_BITS) | low(job.id(), ID_BITS);
    return new Sluid((timeAndId << RESTART_BITS) | low(job.restarts(), RESTART_BITS));
  }

  static Optional<Sluid> parse(String text) {
    if (text.length() != LENGTH + 1 || text.charAt(0) != 's') {
      return Optional.empty();
    }
    long bits = 0;
    for (int place = 1; place <= LENGTH; place++) {
      int digit = DIGITS.indexOf(Ascii.toUpperCase(text.charAt(place)));
      if (digit < 0) {
        return Optional.empty();
      }
      bits = (bits << DIGIT_BITS) | digit;
    }
    return Optional.of(new Sluid(bits));
  }

  long jobId() {
    return low(bits >>> RESTART_BITS, ID_BITS);
  }

  private static long low(long value, int width) {
    return value & ((1L << width) - 1);
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder("s");
    for (int place = LENGTH - 1; place >= 0; place--) {
      text.append(DIGITS.charAt((int) low(bits >>> (place * DIGIT_BITS), DIGIT_BITS)));
    }
    return text.toString();
  }
}
