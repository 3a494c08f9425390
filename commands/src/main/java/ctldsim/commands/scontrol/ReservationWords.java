package ctldsim.commands.scontrol;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import com.google.common.primitives.Ints;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.CommandRun;
import ctldsim.commands.show.Words;
import ctldsim.common.error.NotModelledException;
import ctldsim.common.format.Amounts;
import ctldsim.common.format.SlurmTime;
import ctldsim.protocol.ListChange;
import ctldsim.protocol.reservation.ReservationFlag;
import ctldsim.protocol.reservation.ReservationSettings;
import ctldsim.protocol.reservation.ReservationSettingsBuilder;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Reads the {@code Key=value} words of scontrol create and update reservation. */
final class ReservationWords {
  private static final String NAME = "Res[ervationName]";

  static final Keywords<BiConsumer<ReservationWords, KeyValueWord>> KEYS =
      new Keywords<BiConsumer<ReservationWords, KeyValueWord>>("scontrol create ReservationName")
          .add(NAME, "Its name", (to, word) -> to.settings.name(word.value()))
          .add(
              "St[artTime]",
              "When it begins",
              (to, word) -> to.settings.start(to.moment("start", word)))
          .add("E[ndTime]", "When it ends", (to, word) -> to.settings.end(to.moment("end", word)))
          .add("D[uration]", "How long it lasts", ReservationWords::setDuration)
          .add("NodeC[nt]|NodeC[ount]", "How many nodes to pick", ReservationWords::setNodeCount)
          .add("Nodes", "Its nodes, or ALL", (to, word) -> to.settings.nodes(whole(word)))
          .add(
              "P[artitionName]",
              "Where its nodes come from",
              (to, word) -> to.settings.partition(word.value()))
          .add(
              "U[sers]",
              "Who may use it; += and -= change them",
              (to, word) -> to.settings.users(names(word, to.settings.users())))
          .add(
              "G[roups]",
              "The same for Unix groups",
              (to, word) -> to.settings.groups(names(word, to.settings.groups())))
          .add(
              "A[ccounts]",
              "The same for accounts",
              (to, word) -> to.settings.accounts(names(word, to.settings.accounts())))
          .add("Fl[ags]", "Flags to add, or with a minus to remove", ReservationWords::setFlags)
          .add("Com[ment]", "Its comment", (to, word) -> to.settings.comment(word.value()))
          .notModelled(
              "Al[lowedPartitions] Bu[rstBuffer] CoreC[nt]|CoreC[ount] CPUCn[t]|CPUCo[unt] Fe[atures]"
                  + " L[icenses] Ma[xStartDelay] Q[OS] Sk[ip] T[RES] TRESP[erNode]");

  /** In the order in which Slurm tries them, so that {@code W} is WEEKDAY. */
  static final Keywords<ReservationFlag> FLAGS =
      new Keywords<ReservationFlag>("scontrol create ReservationName Flags")
          .add("MAI[NTENANCE]", "Its nodes are under maintenance", ReservationFlag.MAINT)
          .add("O[VERLAP]", "It may share nodes with other reservations", ReservationFlag.OVERLAP)
          .add("I[GNORE_JOBS]", "It may take nodes on which jobs run", ReservationFlag.IGNORE_JOBS)
          .add("H[OURLY]", "It repeats every hour", ReservationFlag.HOURLY)
          .add("D[AILY]", "It repeats every day", ReservationFlag.DAILY)
          .notModelled("W[EEKDAY] W[EEKEND]")
          .add("W[EEKLY]", "It repeats every week", ReservationFlag.WEEKLY)
          .add("PA[RT_NODES]", "It has all nodes of its partition", ReservationFlag.PART_NODES)
          .add(
              "N[O_HOLD_JOBS_AFTER_END]",
              "Its pending jobs are not held when it ends",
              ReservationFlag.NO_HOLD_JOBS_AFTER_END)
          .notModelled(
              "A[NY_NODES] F[LEX] F[ORCE_START] L[ICENSE_ONLY] MAG[NETIC]|PR[OMISCUOUS] PU[RGE_COMP] R[EPLACE]"
                  + " R[EPLACE_DOWN] S[TATIC_ALLOC] T[IME_FLOAT] U[SER_DELETE]");

  private static final ImmutableSet<ReservationFlag> NOT_REMOVABLE =
      ImmutableSet.of(ReservationFlag.OVERLAP, ReservationFlag.NO_HOLD_JOBS_AFTER_END);

  private final CommandRun run;
  private final String outcome;
  private final ReservationSettingsBuilder settings = ReservationSettingsBuilder.builder();
  private final Set<ReservationFlag> addedFlags = EnumSet.noneOf(ReservationFlag.class);
  private final Set<ReservationFlag> removedFlags = EnumSet.noneOf(ReservationFlag.class);

  /** {@code outcome} ends each error, such as "No reservation created." */
  ReservationWords(CommandRun run, String outcome) {
    this.run = run;
    this.outcome = outcome;
  }

  ReservationSettings read(List<String> words) {
    for (String word : words) {
      Optional<KeyValueWord> setting = KeyValueWord.parse(word);
      Optional<BiConsumer<ReservationWords, KeyValueWord>> key =
          KEYS.find(KeyValueWord.keyOf(word));
      if (key.isPresent() && setting.isPresent()) {
        key.get().accept(this, setting.get());
      } else if (!Keywords.matches(NAME, word)) {
        throw error("Unknown parameter " + word);
      }
    }
    return settings
        .addedFlags(Sets.immutableEnumSet(addedFlags))
        .removedFlags(Sets.immutableEnumSet(removedFlags))
        .build();
  }

  private long moment(String which, KeyValueWord word) {
    OptionalLong moment = SlurmTime.parseMoment(word.value(), run.now());
    if (moment.isEmpty()) {
      run.stderr().line("Invalid time specification (pos=0): " + word.value());
      throw error("Invalid " + which + " time " + word.word());
    }
    return moment.getAsLong();
  }

  private void setDuration(KeyValueWord word) {
    settings.duration(
        SlurmTime.parseLimit(whole(word))
            .orElseThrow(() -> error("Invalid duration " + word.word())));
  }

  private void setNodeCount(KeyValueWord word) {
    long count =
        Amounts.parseCount(word.value())
            .orElseThrow(() -> error("Invalid node count " + word.value()));
    settings.nodeCount(Ints.saturatedCast(count));
  }

  /** The value of a key for which Slurm also takes += and -=, and the simulator does not. */
  private static String whole(KeyValueWord word) {
    if (word.change() != ListChange.REPLACE) {
      throw new NotModelledException("a reservation with " + word.word());
    }
    return word.value();
  }

  private static ReservationSettings.Names names(
      KeyValueWord word, ReservationSettings.@Nullable Names earlier) {
    if (earlier != null) {
      throw CommandFailure.error("Parameter " + word.word() + " specified more than once");
    }
    return new ReservationSettings.Names(word.change(), Words.of(word.value()));
  }

  private void setFlags(KeyValueWord word) {
    for (String written : Words.of(word.value())) {
      boolean removes = word.change() == ListChange.REMOVE || written.startsWith("-");
      String name = CharMatcher.anyOf("+-").trimLeadingFrom(written);
      ReservationFlag flag =
          FLAGS
              .find(KeyValueWord.keyOf(name))
              .filter(found -> !removes || !NOT_REMOVABLE.contains(found))
              .orElseThrow(() -> error("Error parsing flags " + (removes ? "-" + name : written)));
      (removes ? removedFlags : addedFlags).add(flag);
    }
  }

  CommandFailure error(String text) {
    return CommandFailure.error(text + ".  " + outcome);
  }
}
