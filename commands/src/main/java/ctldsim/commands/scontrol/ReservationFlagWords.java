package ctldsim.commands.scontrol;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import ctldsim.commands.show.Words;
import ctldsim.common.format.SlurmTime;
import ctldsim.protocol.reservation.ReservationFlag;
import ctldsim.protocol.reservation.ReservationSettingsBuilder;
import java.util.Optional;
import java.util.Set;

/** Reads the {@code Flags=} of a reservation. */
final class ReservationFlagWords {
  /** In the order in which Slurm tries them, so that {@code W} is WEEKDAY. */
  static final Keywords<ReservationFlag> FLAGS =
      new Keywords<ReservationFlag>("scontrol create ReservationName Flags")
          .add("MAI[NTENANCE]", "Its nodes are under maintenance", ReservationFlag.MAINT)
          .add("O[VERLAP]", "It may share nodes with other reservations", ReservationFlag.OVERLAP)
          .add("F[LEX]", "Its jobs may use other nodes, and other times", ReservationFlag.FLEX)
          .add("I[GNORE_JOBS]", "It may take nodes on which jobs run", ReservationFlag.IGNORE_JOBS)
          .add("H[OURLY]", "It repeats every hour", ReservationFlag.HOURLY)
          .add("D[AILY]", "It repeats every day", ReservationFlag.DAILY)
          .add("W[EEKDAY]", "It repeats from Monday to Friday", ReservationFlag.WEEKDAY)
          .add("W[EEKEND]", "It repeats on Saturday and Sunday", ReservationFlag.WEEKEND)
          .add("W[EEKLY]", "It repeats every week", ReservationFlag.WEEKLY)
          .add("A[NY_NODES]|L[ICENSE_ONLY]", "Its jobs may use any node", ReservationFlag.ANY_NODES)
          .add("S[TATIC_ALLOC]", "It keeps nodes that go out of service", ReservationFlag.STATIC)
          .add("PA[RT_NODES]", "It has all nodes of its partition", ReservationFlag.PART_NODES)
          .add(
              "MAG[NETIC]|PR[OMISCUOUS]",
              "It draws in jobs that name no reservation",
              ReservationFlag.MAGNETIC)
          .add(
              "PU[RGE_COMP]",
              "It ends after 5 minutes without jobs, or after =TIME",
              ReservationFlag.PURGE_COMP)
          .add("T[IME_FLOAT]", "Its start stays ahead of the present", ReservationFlag.TIME_FLOAT)
          .add("R[EPLACE]", "It exchanges nodes that get a job", ReservationFlag.REPLACE)
          .add(
              "REPLACE_[DOWN]",
              "It exchanges nodes that go out of service",
              ReservationFlag.REPLACE_DOWN)
          .add(
              "N[O_HOLD_JOBS_AFTER_END]",
              "Its pending jobs are not held when it ends",
              ReservationFlag.NO_HOLD_JOBS_AFTER_END)
          .add("U[SER_DELETE]", "Its users may delete it", ReservationFlag.USER_DELETE)
          .add(
              "F[ORCE_START]",
              "A repeating one may start in the past",
              ReservationFlag.FORCE_START);

  private ReservationFlagWords() {}

  /**
   * Adds the flags of {@code list} to the settings. A sign holds until the next. False if one is
   * bad.
   */
  static boolean read(String list, ReservationSettingsBuilder settings) {
    char sign = ' ';
    for (String written : Words.of(list)) {
      boolean hasSign = written.startsWith("+") || written.startsWith("-");
      sign = hasSign ? written.charAt(0) : sign;
      String word = hasSign ? written.substring(1) : written;
      ReservationFlag flag = FLAGS.find(KeyValueWord.keyOf(word)).orElse(null);
      if (flag == null || !takes(flag, sign) || !readTime(flag, word, settings)) {
        return false;
      }
      if (sign == '-') {
        settings.removedFlags(plus(settings.removedFlags(), flag));
      } else {
        settings.addedFlags(plus(settings.addedFlags(), flag));
      }
    }
    return true;
  }

  private static boolean takes(ReservationFlag flag, char sign) {
    return switch (flag) {
      case OVERLAP, REPLACE, REPLACE_DOWN, NO_HOLD_JOBS_AFTER_END -> sign != '-';
      case TIME_FLOAT, FORCE_START -> sign == ' ';
      default -> true;
    };
  }

  private static boolean readTime(
      ReservationFlag flag, String word, ReservationSettingsBuilder settings) {
    Optional<KeyValueWord> timed = KeyValueWord.parse(word);
    timed.ifPresent(given -> SlurmTime.parseSeconds(given.value()).ifPresent(settings::purgeAfter));
    return timed.isEmpty() || flag == ReservationFlag.PURGE_COMP;
  }

  private static ImmutableSet<ReservationFlag> plus(
      Set<ReservationFlag> flags, ReservationFlag flag) {
    return Sets.immutableEnumSet(Sets.union(flags, ImmutableSet.of(flag)));
  }
}
