package ctldsim.commands.stored;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import ctldsim.commands.show.Words;
import ctldsim.protocol.job.StoredOption;
import ctldsim.protocol.job.Submission;
import java.util.List;
import java.util.Optional;

/** The kinds of data that {@code --profile} names. */
public final class ProfileKinds {
  private static final ImmutableList<String> KINDS =
      ImmutableList.of("Energy", "Lustre", "Network", "Task");

  private ProfileKinds() {}

  /** The list as squeue shows it; empty if it names no kind. */
  public static Optional<String> normalize(String list) {
    if (Words.contain(list, "None")) {
      return Optional.of("None");
    }
    String kinds =
        KINDS.stream()
            .filter(kind -> Words.contain(list, kind) || Words.contain(list, "All"))
            .collect(joining(","));
    return Optional.ofNullable(Strings.emptyToNull(kinds));
  }

  /** The job's kinds as the JSON names them. */
  public static List<String> dataNames(Submission submission) {
    return Words.of(
        Ascii.toUpperCase(requireNonNullElse(submission.text(StoredOption.PROFILE), "NOT_SET")));
  }
}
