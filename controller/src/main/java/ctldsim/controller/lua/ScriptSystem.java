package ctldsim.controller.lua;

import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import ctldsim.common.conf.ConfigText;
import ctldsim.common.conf.SubmitPluginName;
import ctldsim.common.error.InputException;
import ctldsim.common.error.NotModelledException;
import ctldsim.common.error.Notice;
import ctldsim.common.error.SourceLocation;
import ctldsim.common.kernel.Clock;
import ctldsim.common.process.ScriptAnswers;
import java.time.DateTimeException;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Stands for the operating system under system.lua: files, programs and the clock. */
public final class ScriptSystem {
  /** Where a script sees the folder of slurm.conf. */
  public static final String FOLDER = "/etc/slurm/";

  private static final String NOWHERE = "/dev/null";

  private final ScriptHost host;
  private final Clock clock;
  private final Supplier<Optional<SourceLocation>> place;

  ScriptSystem(ScriptHost host, Clock clock, Supplier<Optional<SourceLocation>> place) {
    this.host = host;
    this.clock = clock;
    this.place = place;
  }

  /** Empty for a question on another subject. */
  Optional<List<@Nullable Object>> answer(String question, ScriptValues arguments) {
    String subject = arguments.text(0);
    return Optional.ofNullable(
        switch (question) {
          case "look" -> just(find(subject).map(ConfigText::text).orElse(null));
          case "read" -> just(read(subject));
          case "write" -> just(openToWrite(subject));
          case "run" -> run(subject);
          case "getenv" -> just(variable(subject));
          case "no module" -> missModule(subject);
          case "now" ->
              List.of(clock.start().unixTime(clock.now()), (long) clock.start().utcOffset());
          case "time" -> just(unixTime(arguments));
          case "lacks" -> throw lacks(subject, "no script is given it");
          default -> null;
        });
  }

  private static List<@Nullable Object> just(@Nullable Object value) {
    return ScriptQuestions.just(value);
  }

  /** A file outside the folder is looked for in the folder, under its last name. */
  private Optional<ConfigText> find(String path) {
    if (host.answers().isMissing(path) || CharMatcher.anyOf("\0\\:").matchesAnyOf(path)) {
      return Optional.empty();
    }
    String absolute = absolute(path);
    String name =
        absolute.startsWith(FOLDER) ? absolute.substring(FOLDER.length()) : lastName(absolute);
    Optional<ConfigText> file =
        name.isEmpty() || name.equals("..") ? Optional.empty() : host.files().read(name);
    if (file.filter(ConfigText::liesOutside).isPresent() && !name.equals(SubmitPluginName.SCRIPT)) {
      throw new InputException(
          SourceLocation.of(file.get().file()),
          "the script may not read this link, which leads out of the folder of slurm.conf",
          "put a copy of the file in its place");
    }
    return file;
  }

  private static String absolute(String path) {
    return com.google.common.io.Files.simplifyPath(path.startsWith("/") ? path : FOLDER + path);
  }

  private static String lastName(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  private @Nullable String read(String path) {
    Optional<ConfigText> file = path.equals(NOWHERE) ? Optional.empty() : find(path);
    if (file.isPresent() || path.equals(NOWHERE)) {
      return file.map(ConfigText::text).orElse("");
    }
    if (absolute(path).startsWith(FOLDER) || host.answers().isMissing(path)) {
      return null;
    }
    throw lacks(
        "reading " + path + ", outside the folder of slurm.conf,",
        "put a file named "
            + lastName(absolute(path))
            + " there, or "
            + adding("missing_files", path));
  }

  private @Nullable String openToWrite(String path) {
    if (host.answers().isMissing(path)) {
      return null;
    }
    if (path.equals(NOWHERE) || host.answers().isDiscarded(path)) {
      return "";
    }
    throw lacks("writing " + path, adding("discarded_files", path));
  }

  private static String adding(String key, String path) {
    return "add to the scenario  lua: {" + key + ": [" + quoted(path) + "]}";
  }

  private List<@Nullable Object> run(String command) {
    ScriptAnswers.Answer answer =
        host.answers()
            .to(command)
            .orElseThrow(
                () ->
                    lacks(
                        "running a program",
                        "add its answer to the scenario  lua: {commands: {"
                            + quoted(command)
                            + ": {stdout: \"\", exit: 0}}}"));
    return List.of(answer.stdout(), (long) answer.exit());
  }

  /** As a string of YAML. */
  private static String quoted(String text) {
    StringBuilder quoted = new StringBuilder("\"");
    for (char next : Lists.charactersOf(text)) {
      if (Character.isISOControl(next)) {
        quoted.append("\\x").append(Strings.padStart(Integer.toHexString(next), 2, '0'));
      } else {
        quoted.append(next == '"' || next == '\\' ? "\\" : "").append(next);
      }
    }
    return quoted.append('"').toString();
  }

  private @Nullable String variable(String name) {
    if (name.equals("SLURM_CONF")) {
      return FOLDER + "slurm.conf";
    }
    warn("slurmctld's environment is not modelled; the script finds no " + name);
    return null;
  }

  private List<@Nullable Object> missModule(String name) {
    warn(
        "the module "
            + name
            + " is not in the folder of slurm.conf; put it there, or a stand-in if it is native");
    return List.of();
  }

  private void warn(String text) {
    host.notices().accept(Notice.warning(place.get().orElse(null), text));
  }

  /** As with mktime, a field beyond its range carries over. */
  private @Nullable Long unixTime(ScriptValues date) {
    try {
      return LocalDateTime.of(0, 1, 1, 0, 0)
          .plusYears(date.number(0))
          .plusMonths(date.number(1) - 1)
          .plusDays(date.number(2) - 1)
          .plusHours(date.number(3))
          .plusMinutes(date.number(4))
          .plusSeconds(date.number(5))
          .toEpochSecond(ZoneOffset.ofTotalSeconds(clock.start().utcOffset()));
    } catch (DateTimeException | ArithmeticException beyondAnyCalendar) {
      return null;
    }
  }

  NotModelledException lacks(String feature, String cure) {
    return new NotModelledException(place.get().orElse(null), feature, cure);
  }

  /** Where the user wrote a line of the file that the script knows as {@code path}. */
  Optional<SourceLocation> locate(String path, int line) {
    return find(path)
        .map(
            file ->
                new SourceLocation(
                    file.file(),
                    file.firstLine() + line - 1,
                    file.text().lines().skip(Math.max(0, line - 1)).findFirst().orElse("")));
  }
}
