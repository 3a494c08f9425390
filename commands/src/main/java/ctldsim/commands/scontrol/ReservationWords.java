package ctldsim.commands.scontrol;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Ints;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.CommandRun;
import ctldsim.commands.show.Words;
import ctldsim.common.format.Amounts;
import ctldsim.common.format.SlurmTime;
import ctldsim.protocol.reservation.ReservationSettings;
import ctldsim.protocol.reservation.ReservationSettingsBuilder;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Reads the {@code Key=value} words of scontrol create and update reservation. */
final class ReservationWords {
  private static final String NAME = "R[eservationName]";
  private static final String SKIP = "Sk[ip]";

  /** The keys that take += and -=. */
  private static final String WITH_SIGN =
      "A[ccounts]|Al[lowedPartitions]|Fl[ags]|G[roups]|U[sers]|Q[OS]|D[uration]|Nodes";

  static final Keywords<BiConsumer<ReservationWords, KeyValueWord>> KEYS =
      new Keywords<BiConsumer<ReservationWords, KeyValueWord>>("scontrol create ReservationName")
          .add(NAME, "Its name", (to, word) -> to.settings.name(word.value()))
          .add(
              "St[artTime]",
              "When it begins",
              (to, word) -> to.settings.start(to.moment("start", word)))
          .add("E[ndTime]", "When it ends", (to, word) -> to.settings.end(to.moment("end", word)))
          .add(
              "D[uration]",
              "How long it lasts; += and -= change that",
              ReservationWords::setDuration)
          .add("NodeC[nt]|NodeC[ount]", "How many nodes to pick", ReservationWords::setNodeCount)
          .add(
              "CoreC[nt]|CoreC[ount]|CPUCn[t]|CPUCo[unt]",
              "How many cores to pick",
              ReservationWords::setCoreCount)
          .add(
              "Nodes",
              "Its nodes, or ALL; += and -= change them",
              (to, word) -> to.settings.nodes(signedNodes(word)))
          .add(
              "P[artitionName]",
              "Where its nodes come from",
              (to, word) -> to.settings.partition(word.value()))
          .add(
              "Fe[atures]",
              "What the nodes to pick must have",
              (to, word) -> to.settings.features(word.value()))
          .add("Li[censes]", "Its licenses", (to, word) -> to.settings.licenses(word.value()))
          .add("T[RES]", "Its cores, nodes, GRES and licenses", ReservationWords::setTres)
          .add(
              "TRESP[erNode]",
              "Its cores and GRES on each node",
              (to, word) -> to.setTresPerNode(word))
          .add(
              "Bu[rstBuffer]",
              "Stored and shown only",
              (to, word) -> to.settings.burstBuffer(word.value()))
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
          .add(
              "Q[OS]",
              "The same for QOS",
              (to, word) -> to.settings.qos(names(word, to.settings.qos())))
          .add(
              "Al[lowedPartitions]",
              "The same for partitions",
              (to, word) ->
                  to.settings.allowedPartitions(names(word, to.settings.allowedPartitions())))
          .add("Fl[ags]", "Flags to add, or with a minus to remove", ReservationWords::setFlags)
          .add(
              "Ma[xStartDelay]",
              "How long a job with --signal=R may keep its jobs waiting",
              ReservationWords::setMaxStartDelay)
          .add("Com[ment]", "Its comment", ReservationWords::setComment)
          .add(
              SKIP,
              "Without a value: go on to the next time of a repeating one",
              ReservationWords::refuse);

  private final CommandRun run;
  private final String outcome;
  private final ReservationSettingsBuilder settings = ReservationSettings.builder();

  /** {@code outcome} ends each error, such as "No reservation created." */
  ReservationWords(CommandRun run, String outcome) {
    this.run = run;
    this.outcome = outcome;
  }

  ReservationSettings read(List<String> words) {
    for (String word : words) {
      KeyValueWord.parse(word).ifPresentOrElse(this::readSetting, () -> readBareWord(word));
    }
    return settings.build();
  }

  private void readBareWord(String word) {
    if (Keywords.matches(SKIP, word)) {
      settings.skip(true);
    } else if (!Ascii.toLowerCase(word).startsWith("res")) {
      throw error("Misformatted parameter '" + word + "', most options have a parameter after '='");
    }
  }

  private void readSetting(KeyValueWord word) {
    KEYS.find(word.key()).orElse(ReservationWords::refuse).accept(this, word);
    if (word.sign() != 0 && !Keywords.matches(WITH_SIGN, word.key())) {
      throw error("The +=/-= notation is not supported when updating " + word.key());
    }
  }

  private void refuse(KeyValueWord word) {
    throw error("Unknown parameter " + word.word());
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
    settings
        .duration(SlurmTime.parseLimit(word.value()).orElseThrow(() -> invalidDuration(word)))
        .durationSign(word.sign());
  }

  private void setMaxStartDelay(KeyValueWord word) {
    settings.maxStartDelay(
        SlurmTime.parseSeconds(word.value()).stream()
            .filter(seconds -> seconds < SlurmTime.INFINITE)
            .findFirst()
            .orElseThrow(() -> invalidDuration(word)));
  }

  private CommandFailure invalidDuration(KeyValueWord word) {
    return error("Invalid duration " + word.word());
  }

  private void setNodeCount(KeyValueWord word) {
    requireOneCount(word, "NodeCnt");
    settings.nodeCount(
        Ints.saturatedCast(
            Amounts.parseCount(word.value())
                .orElseThrow(
                    () ->
                        CommandFailure.error(
                            "\"" + word.value() + "\" is not a valid node count"))));
  }

  /** Slurm reads the digits at the front, and none as 0. */
  private void setCoreCount(KeyValueWord word) {
    requireOneCount(word, "CoreCnt");
    settings.coreCount(
        Ints.saturatedCast(Amounts.parseCount(word.value().replaceFirst("\\D.*", "")).orElse(0)));
  }

  private static void requireOneCount(KeyValueWord word, String key) {
    if (word.value().contains(",")) {
      throw CommandFailure.error(
          "Using a comma separated array for " + key + " is no longer valid.");
    }
  }

  private void setTres(KeyValueWord word) {
    requireFirst(word, settings.tres());
    if (word.sign() != 0) {
      throw CommandFailure.error(
          "Parameter " + word.word() + " specified a plus or minus. This is not allowed.");
    }
    settings.tres(word.value());
  }

  private void setTresPerNode(KeyValueWord word) {
    setTres(word);
    settings.tresIsPerNode(true);
  }

  private void setComment(KeyValueWord word) {
    requireFirst(word, settings.comment());
    settings.comment(word.value());
  }

  private void setFlags(KeyValueWord word) {
    String list = String.join(",", names(word, null));
    if (!ReservationFlagWords.read(list, settings)) {
      throw error("Error parsing flags " + list);
    }
  }

  /** The items of a list, each behind the sign of a += or a -=. */
  private static ImmutableList<String> names(KeyValueWord word, @Nullable List<String> earlier) {
    requireFirst(word, earlier);
    return Words.of(word.value()).stream()
        .map(name -> sign(word) + name)
        .collect(toImmutableList());
  }

  /** The sign goes before each part of the host list, but not between brackets. */
  private static String signedNodes(KeyValueWord word) {
    return sign(word) + word.value().replaceAll(",(?![^\\[]*])", "," + sign(word));
  }

  private static String sign(KeyValueWord word) {
    return switch (word.change()) {
      case REPLACE -> "";
      case ADD -> "+";
      case REMOVE -> "-";
    };
  }

  private static void requireFirst(KeyValueWord word, @Nullable Object earlier) {
    if (earlier != null) {
      throw CommandFailure.error("Parameter " + word.word() + " specified more than once");
    }
  }

  CommandFailure error(String text) {
    return CommandFailure.error(text + ".  " + outcome);
  }
}
