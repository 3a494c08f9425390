package ctldsim.common.conf;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.io.Files;
import ctldsim.common.error.InputException;
import ctldsim.common.error.SourceLocation;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a file into lines: drops comments, joins continued lines, and follows Include. */
final class ConfLines {
  static final int MAX_INCLUDE_DEPTH = 16;
  static final int MAX_INCLUDES = 10_000;
  static final int MAX_CHARACTERS = 16 << 20;
  static final int MAX_SETTINGS = 500_000;

  private static final Pattern INCLUDE =
      Pattern.compile("\\s*+include\\s++(\\S++)\\s*+", Pattern.CASE_INSENSITIVE);
  private static final Splitter LINE_ENDS = Splitter.onPattern("\\r\\n?|\\n");

  private final ConfigFiles files;
  private final Reading reading;
  private final Consumer<ConfLine> consumer;
  private final List<String> openFiles = new ArrayList<>();
  private final Deque<SourceLocation> openIncludes = new ArrayDeque<>();
  private @Nullable String clusterName;
  private int includes;
  private long characters;
  private long settings;

  private ConfLines(ConfigFiles files, Reading reading, Consumer<ConfLine> consumer) {
    this.files = files;
    this.reading = reading;
    this.consumer = consumer;
  }

  static void read(
      String name,
      ConfigText text,
      ConfigFiles files,
      Reading reading,
      Consumer<ConfLine> consumer) {
    new ConfLines(files, reading, consumer).read(name, text);
  }

  /** Why the file cannot be cut into settings, and then each Include that fails with it. */
  static ImmutableList<String> syntaxErrors(String name, ConfigFiles files, Reading reading) {
    ConfLines lines = new ConfLines(files, reading, line -> {});
    ImmutableList.Builder<String> errors = ImmutableList.builder();
    try {
      files.read(name).ifPresent(text -> lines.read(name, text));
    } catch (InputException malformed) {
      errors.add(malformed.problem());
      lines.openIncludes.forEach(include -> errors.add(includeFailed(include)));
    }
    return errors.build();
  }

  private void read(String name, ConfigText file) {
    characters += file.text().length();
    if (characters > MAX_CHARACTERS) {
      throw new InputException(
          SourceLocation.of(file.file()),
          name + " takes the configuration past " + (MAX_CHARACTERS >> 20) + " MiB");
    }
    openFiles.add(name);
    StringBuilder joined = new StringBuilder();
    SourceLocation start = null;
    int number = file.firstLine();
    for (String line : LINE_ENDS.split(file.text())) {
      if (start == null) {
        start = new SourceLocation(file.file(), number, line.stripTrailing());
      }
      number++;
      if (!appendContinued(line, joined)) {
        accept(joined.toString(), start);
        joined.setLength(0);
        start = null;
      }
    }
    if (start != null) {
      accept(joined.toString(), start);
    }
    openFiles.remove(name);
  }

  /** Appends the line without its comment and escapes, and says whether the next continues it. */
  private static boolean appendContinued(String line, StringBuilder joined) {
    for (int index = 0; index < line.length() && line.charAt(index) != '#'; index++) {
      if (line.charAt(index) == '\\') {
        index++;
        if (onlyCommentFrom(line, index)) {
          return true;
        }
      }
      joined.append(line.charAt(index));
    }
    return false;
  }

  private static boolean onlyCommentFrom(String line, int start) {
    int next = CharMatcher.whitespace().negate().indexIn(line, start);
    return next < 0 || (next > start && line.charAt(next) == '#');
  }

  private void accept(String text, SourceLocation location) {
    if (text.isBlank()) {
      return;
    }
    Matcher include = INCLUDE.matcher(text);
    if (include.matches()) {
      include(include.group(1), location);
      return;
    }
    settings += CharMatcher.is('=').countIn(text);
    if (settings > MAX_SETTINGS) {
      throw new InputException(
          location, "the configuration has more than " + MAX_SETTINGS + " settings");
    }
    ConfLine line = ConfLine.parse(text, location);
    if (line.head().hasKey("ClusterName")) {
      clusterName = Ascii.toLowerCase(line.head().value());
    }
    reading.counted(line, openFiles.get(0).equals(SiteConfig.SLURM_CONF)).ifPresent(consumer);
  }

  private void include(String written, SourceLocation location) {
    if (written.contains("*")) {
      throw failedInclude(location, "Slurm does not expand *; include each file by its name");
    }
    if (written.contains("%c") && clusterName == null) {
      throw failedInclude(location, "%c needs a ClusterName on an earlier line");
    }
    if (openFiles.size() > MAX_INCLUDE_DEPTH || ++includes > MAX_INCLUDES) {
      throw failedInclude(
          location,
          "at most "
              + MAX_INCLUDES
              + " files may be included, at most "
              + MAX_INCLUDE_DEPTH
              + " deep");
    }
    String path = clusterName == null ? written : written.replace("%c", clusterName);
    for (String name : placesFor(path)) {
      if (openFiles.contains(name)) {
        throw failedInclude(
            location,
            "the files include each other: " + String.join(" -> ", openFiles) + " -> " + name);
      }
      Optional<ConfigText> text = open(name, location);
      if (text.isPresent()) {
        if (path.startsWith("/")) {
          String note = "Include " + path + " is read from " + name + " beside slurm.conf";

          reading.remark(Remark.Kind.READ_ELSEWHERE, location, note);
        }
        openIncludes.push(location);
        read(name, text.get());
        openIncludes.pop();
        return;
      }
    }
    String wanted = Iterables.getLast(placesFor(path));
    throw failedInclude(
        location,
        "there is no "
            + wanted
            + " beside slurm.conf"
            + (path.startsWith("/")
                ? ", where an absolute path is looked for; copy or link the file there"
                : ""));
  }

  private Optional<ConfigText> open(String name, SourceLocation include) {
    try {
      return files.read(name);
    } catch (InputException refused) {
      throw refused.at(include);
    }
  }

  /** An absolute path belongs to the site's machine, so its tails are tried, the longest first. */
  private static List<String> placesFor(String path) {
    String simple = Files.simplifyPath(path);
    if (!simple.startsWith("/")) {
      return List.of(simple);
    }
    List<String> tails = new ArrayList<>();
    for (int slash = 0; slash >= 0; slash = simple.indexOf('/', slash + 1)) {
      tails.add(simple.substring(slash + 1));
    }
    return tails;
  }

  private static InputException failedInclude(SourceLocation location, String hint) {
    return new InputException(location, includeFailed(location), hint);
  }

  private static String includeFailed(SourceLocation location) {
    return "\"Include\" failed in file " + location.file() + " line " + location.line();
  }
}
