package ctldsim.runner.scenario;

import com.google.common.collect.ImmutableList;
import ctldsim.simulation.CommandResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What a command should give. An absent stream is not checked. */
public record ExpectedResult(
    int exit,
    Optional<ExpectedText> stdout,
    Optional<ExpectedText> stderr,
    ImmutableList<String> fragments) {

  public boolean isMetBy(CommandResult result) {
    return result.exit() == exit
        && (stdout.isEmpty() || stdout.get().matches(result.stdout()))
        && (stderr.isEmpty() || stderr.get().matches(result.stderr()))
        && missingFragments(result).isEmpty();
  }

  public List<String> missingFragments(CommandResult result) {
    List<String> missing = new ArrayList<>();
    for (String fragment : fragments) {
      if (!ExpectedText.occursIn(fragment, result.stdout())) {
        missing.add(fragment);
      }
    }
    return missing;
  }
}
