package ctldsim.common.process;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What a site's job_submit.lua is told when it reaches for its host. In a command or a path, {@code
 * [..]} stands for any text.
 *
 * @param commands for io.popen and os.execute; the first that matches is taken
 * @param missingFiles paths that do not exist
 * @param discardedFiles paths that may be written, and keep nothing
 */
public record ScriptAnswers(
    ImmutableMap<String, Answer> commands,
    ImmutableList<String> missingFiles,
    ImmutableList<String> discardedFiles) {

  /** What a command prints, and its exit status. */
  public record Answer(String stdout, int exit) {}

  public static final ScriptAnswers NONE =
      new ScriptAnswers(ImmutableMap.of(), ImmutableList.of(), ImmutableList.of());

  public Optional<Answer> to(String command) {
    return commands.entrySet().stream()
        .filter(entry -> matches(entry.getKey(), command))
        .map(Map.Entry::getValue)
        .findFirst();
  }

  public boolean isMissing(String path) {
    return missingFiles.stream().anyMatch(pattern -> matches(pattern, path));
  }

  public boolean isDiscarded(String path) {
    return discardedFiles.stream().anyMatch(pattern -> matches(pattern, path));
  }

  private static boolean matches(String pattern, String text) {
    List<String> parts = Splitter.on("[..]").splitToList(pattern);
    if (parts.size() == 1 || !text.startsWith(parts.get(0))) {
      return text.equals(pattern);
    }
    int from = parts.get(0).length();
    for (String part : parts.subList(1, parts.size() - 1)) {
      int found = text.indexOf(part, from);
      if (found < 0) {
        return false;
      }
      from = found + part.length();
    }
    return text.substring(from).endsWith(Iterables.getLast(parts));
  }
}
