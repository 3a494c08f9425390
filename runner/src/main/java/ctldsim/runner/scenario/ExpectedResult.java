package ctldsim.runner.scenario;

import com.google.common.collect.ImmutableList;
import ctldsim.simulation.CommandResult;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a command should give. An absent stream is not checked.
 *
 * @param fragments each is somewhere in stdout, as each of {@code errorFragments} is in stderr
 */
public record ExpectedResult(
    int exit,
    Optional<ExpectedText> stdout,
    Optional<ExpectedText> stderr,
    ImmutableList<String> fragments,
    ImmutableList<String> errorFragments) {

  /** Status 0, whatever is printed. */
  public static final ExpectedResult SUCCESS = of(0, null, null);

  /** A status and the whole text of each stream that is not null. */
  public static ExpectedResult of(int exit, @Nullable String stdout, @Nullable String stderr) {
    return new ExpectedResult(
        exit,
        Optional.ofNullable(stdout).map(ExpectedText::of),
        Optional.ofNullable(stderr).map(ExpectedText::of),
        ImmutableList.of(),
        ImmutableList.of());
  }

  /** Status 0, and {@code fragment} somewhere in stdout. */
  public static ExpectedResult containing(String fragment) {
    return new ExpectedResult(
        0, Optional.empty(), Optional.empty(), ImmutableList.of(fragment), ImmutableList.of());
  }

  public boolean isMetBy(CommandResult result) {
    return result.exit() == exit
        && (stdout.isEmpty() || stdout.get().matches(result.stdout()))
        && (stderr.isEmpty() || stderr.get().matches(result.stderr()))
        && hasFragmentsIn(result);
  }

  public boolean hasFragmentsIn(CommandResult result) {
    return missingFromStdout(result).isEmpty() && missingFromStderr(result).isEmpty();
  }

  public List<String> missingFromStdout(CommandResult result) {
    return missing(fragments, result.stdout());
  }

  public List<String> missingFromStderr(CommandResult result) {
    return missing(errorFragments, result.stderr());
  }

  private static List<String> missing(List<String> fragments, String text) {
    return fragments.stream().filter(fragment -> !ExpectedText.occursIn(fragment, text)).toList();
  }
}
