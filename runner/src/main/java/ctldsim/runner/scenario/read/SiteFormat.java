package ctldsim.runner.scenario.read;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.ImmutableSetMultimap;
import com.google.common.collect.Iterables;
import ctldsim.common.error.InputException;
import ctldsim.common.kernel.ClockStart;
import ctldsim.runner.scenario.yaml.Fields;
import ctldsim.runner.scenario.yaml.Key;
import ctldsim.runner.scenario.yaml.Shapes;
import ctldsim.runner.scenario.yaml.YamlNode.Scalar;
import ctldsim.simulation.ClusterSetup;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.regex.Pattern;

/** The keys of a scenario that say what a site has beside Slurm's files. */
final class SiteFormat {
  private static final Pattern OPTION = Pattern.compile("\\w[\\w-]+=?");

  static final Key<ClockStart> START =
      new Key<>(
          "start",
          Values.NAME.map(SiteFormat::start),
          "the first moment of the clock, as 2026-03-01T09:00:00+01:00");
  static final Key<ImmutableMap<Scalar, ImmutableList<String>>> GROUPS =
      new Key<>(
          "groups",
          Shapes.mapOf(Values.WORDS),
          "Unix group to its users, for AllowGroups and reservations");
  static final Key<ImmutableList<String>> SPANK_OPTIONS =
      new Key<>(
          "spank_options",
          Shapes.listOf(Values.NAME.map(SiteFormat::option)),
          "options that the site's plugins add; they are accepted and have no effect");

  private SiteFormat() {}

  static ImmutableSetMultimap<String, String> groups(Fields fields, ClusterSetup base) {
    ImmutableSetMultimap.Builder<String, String> members = ImmutableSetMultimap.builder();
    members.putAll(base.groups());
    fields
        .find(GROUPS)
        .orElse(ImmutableMap.of())
        .forEach(
            (group, users) ->
                users.forEach(
                    list ->
                        members.putAll(
                            Values.NAME.read(group, "a group's name"),
                            Splitter.on(',').trimResults().omitEmptyStrings().split(list))));
    return members.build();
  }

  static ImmutableSet<String> spankOptions(Fields fields, ClusterSetup base) {
    return ImmutableSet.copyOf(
        Iterables.concat(
            base.spankOptions(), fields.find(SPANK_OPTIONS).orElse(ImmutableList.of())));
  }

  /** The zone may be written as {@code date +%z} prints it, or be left out for UTC. */
  private static ClockStart start(String text) {
    String zoned =
        text.matches(".*T[\\d:]+")
            ? text + "Z"
            : text.replaceFirst("([+-]\\d\\d)(\\d\\d)$", "$1:$2");
    OffsetDateTime time;
    try {
      time = OffsetDateTime.parse(zoned);
    } catch (DateTimeParseException malformed) {
      throw new InputException(
          null,
          "start must be a date and a time, not \"" + text + "\"",
          "write it like 2026-03-01T09:00:00+01:00");
    }
    if (time.getYear() < 1971 || time.getYear() > 2999) {
      throw new InputException("start must lie in the years 1971 to 2999");
    }
    return ClockStart.of(time);
  }

  private static String option(String text) {
    String name = CharMatcher.is('-').trimLeadingFrom(text);
    if (!OPTION.matcher(name).matches()) {
      throw new InputException(
          null,
          "\"" + text + "\" is not the name of a long option",
          "write it like container-image, or like license= if the next word may be its value");
    }
    return name;
  }
}
