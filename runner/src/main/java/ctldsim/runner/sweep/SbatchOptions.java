package ctldsim.runner.sweep;

import com.google.common.collect.ImmutableList;
import ctldsim.common.error.InputException;
import ctldsim.common.error.Notice;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The options of {@code --sbatch}, in sbatch's short, long or abbreviated spelling. */
public record SbatchOptions(ImmutableList<String> words) {
  private static final Pattern CLUSTERS = Pattern.compile("(?:-M|--clusters?=)(.+)");
  private static final Pattern ARRAY = Pattern.compile("-a.*|--ar(r(ay?)?)?(=.*)?");
  private static final Pattern SET_BY_SWEEP =
      Pattern.compile("-[JoD].*|--(job[-a-z]*|out[a-z]*|chd[a-z]*)(=.*)?");

  /** Refuses what is no option or would undo the sharding, and warns of what is overridden. */
  public List<Notice> check() {
    for (String word : words) {
      if (!word.startsWith("-")) {
        throw new InputException(
            null,
            "--sbatch needs one whole option, not \"" + word + "\"",
            "write it like --sbatch=--partition=short");
      }
      if (ARRAY.matcher(word).matches()) {
        throw new InputException(
            null,
            "--submit makes the array itself, so it cannot pass on " + word,
            "give its size with --shards, and the most tasks at a time with --throttle");
      }
    }
    return matching(SET_BY_SWEEP)
        .map(found -> Notice.warning(null, found.group() + " has no effect: --submit sets it"))
        .toList();
  }

  /** What squeue must be told to find the job. It heeds SLURM_CLUSTERS by itself. */
  Optional<String> clusters() {
    return matching(CLUSTERS)
        .map(found -> found.group(1))
        .reduce((earlier, later) -> later)
        .or(() -> Optional.ofNullable(System.getenv("SBATCH_CLUSTERS")))
        .filter(clusters -> !clusters.isEmpty());
  }

  private Stream<Matcher> matching(Pattern option) {
    return words.stream().map(option::matcher).filter(Matcher::matches);
  }
}
