package ctldsim.commands.scontrol.reservation;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import com.google.common.primitives.Ints;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.CommandRun;
import ctldsim.commands.report.Keyword;
import ctldsim.commands.show.Words;
import ctldsim.common.error.NotModelledException;
import ctldsim.common.format.Amounts;
import ctldsim.common.format.SlurmTime;
import ctldsim.controller.reservation.Reservation;
import ctldsim.protocol.reservation.ReservationFlag;
import ctldsim.protocol.reservation.ReservationRequest;
import ctldsim.protocol.reservation.ReservationRequestBuilder;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the {@code Key=value} words of scontrol create and update reservation. */
final class ReservationWords {
  private static final Pattern WORD = Pattern.compile("([^=]+?)([+-]?)=(.*)");
  private static final Keyword NAME = new Keyword("ReservationName/3");
  private static final Keyword KEYS_NOT_MODELLED =
      new Keyword(
          "AllowedPartitions/2 BurstBuffer/2 Comment/3 CoreCnt/5 CoreCount/5 CPUCnt/5 Features/2 Groups/1"
              + " Licenses/1 MaxStartDelay/2 QOS/1 Skip/2 TRES/1 TRESPerNode/5");
  private static final Keyword FLAGS_NOT_MODELLED =
      new Keyword(
          "ANY_NODES FLEX FORCE_START LICENSE_ONLY MAGNETIC PURGE_COMP REPLACE REPLACE_DOWN"
              + " STATIC_ALLOC TIME_FLOAT USER_DELETE WEEKDAY WEEKEND");

  private final CommandRun run;
  private final String outcome;
  private final ReservationRequestBuilder request;

  /**
   * Begins with the lists of {@code old}, which += and -= change.
   *
   * @param outcome what ends each error, such as "No reservation created."
   */
  ReservationWords(CommandRun run, Optional<Reservation> old, String outcome) {
    this.run = run;
    this.outcome = outcome;
    this.request =
        ReservationRequestBuilder.builder()
            .users(old.map(Reservation::users).orElse(ImmutableList.of()))
            .accounts(old.map(Reservation::accounts).orElse(ImmutableList.of()))
            .flags(old.map(Reservation::flags).orElse(ImmutableSet.of()));
  }

  static Optional<String> nameIn(List<String> words) {
    return words.stream()
        .map(WORD::matcher)
        .filter(word -> word.matches() && NAME.matches(word.group(1)))
        .map(word -> word.group(3))
        .findFirst();
  }

  ReservationRequest read(List<String> words) {
    for (String word : words) {
      Matcher parts = WORD.matcher(word);
      if (parts.matches()) {
        read(word, parts.group(1), parts.group(2), parts.group(3));
      } else if (!NAME.matches(word)) {
        throw KEYS_NOT_MODELLED.matches(word)
            ? new NotModelledException("a reservation with " + word)
            : error("Unknown parameter " + word);
      }
    }
    return request.build();
  }

  private void read(String word, String key, String sign, String value) {
    Predicate<String> is = form -> new Keyword(form).matches(key);
    if (NAME.matches(key)) {
      request.name(value);
    } else if (is.test("StartTime/2")) {
      request.start(moment("start", word, value));
    } else if (is.test("EndTime")) {
      request.end(moment("end", word, value));
    } else if (is.test("Duration") && sign.isEmpty()) {
      request.duration(
          SlurmTime.parseLimit(value).orElseThrow(() -> error("Invalid duration " + word)));
    } else if (is.test("NodeCnt/5 NodeCount/5")) {
      request.nodeCount(
          Ints.saturatedCast(
              Amounts.parseCount(value).orElseThrow(() -> error("Invalid node count " + value))));
    } else if (is.test("Nodes/5") && sign.isEmpty()) {
      request.nodes(value);
    } else if (is.test("PartitionName")) {
      request.partition(value);
    } else if (is.test("Users")) {
      request.users(edit(request.users(), sign, Words.of(value)));
    } else if (is.test("Accounts")) {
      request.accounts(edit(request.accounts(), sign, Words.of(value)));
    } else if (is.test("Flags/2")) {
      Words.of(value).forEach(flag -> readFlag(sign, flag));
    } else if (KEYS_NOT_MODELLED.matches(key) || is.test("Duration Nodes/5")) {
      throw new NotModelledException("a reservation with " + key + sign + "=");
    } else {
      throw error("Unknown parameter " + word);
    }
  }

  private long moment(String which, String word, String value) {
    OptionalLong moment = SlurmTime.parseMoment(value, run.now());
    if (moment.isEmpty()) {
      run.stderr().line("Invalid time specification (pos=0): " + value);
      throw error("Invalid " + which + " time " + word);
    }
    return moment.getAsLong();
  }

  /** Flags are added to those that it has, unless a minus takes them away. */
  private void readFlag(String sign, String written) {
    String word = CharMatcher.anyOf("+-").trimLeadingFrom(written);
    Optional<ReservationFlag> flag =
        Stream.of(ReservationFlag.values())
            .filter(
                each ->
                    new Keyword(each == ReservationFlag.MAINT ? "MAINTENANCE/3" : each.name())
                        .matches(word))
            .findFirst();
    if (flag.isEmpty()) {
      throw FLAGS_NOT_MODELLED.matches(word.replaceFirst("=.*", ""))
          ? new NotModelledException("the reservation flag " + word)
          : error("Error parsing flags " + written);
    }
    Set<ReservationFlag> given = ImmutableSet.of(flag.get());
    boolean removes = sign.equals("-") || written.startsWith("-");
    request.flags(
        Sets.immutableEnumSet(
            removes
                ? Sets.difference(request.flags(), given)
                : Sets.union(request.flags(), given)));
  }

  /** In a list of those who are shut out, to add a name is to take it off the list. */
  private static ImmutableList<String> edit(
      List<String> old, String sign, ImmutableList<String> names) {
    if (sign.isEmpty()) {
      return names;
    }
    boolean shutsOut = old.isEmpty() ? sign.equals("-") : old.get(0).startsWith("-");
    List<String> entries = Lists.transform(names, name -> shutsOut ? "-" + name : name);
    Set<String> next = new LinkedHashSet<>(old);
    if (sign.equals("-") == shutsOut) {
      next.addAll(entries);
    } else {
      entries.forEach(next::remove);
    }
    return ImmutableList.copyOf(next);
  }

  CommandFailure error(String text) {
    return CommandFailure.error(text + ".  " + outcome);
  }
}
