package ctldsim.protocol.job;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import ctldsim.common.process.SharedFiles;
import ctldsim.common.process.User;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The parts of a request that scheduling hardly reads: they are shown, or handed to the job.
 *
 * @param group the user whose group it runs in; null for its own user
 * @param command the script's absolute path or srun's program; null for {@code --wrap}
 * @param stdout the pattern as given, or null for the default; so is {@code stderr}
 * @param environment what the submitting command exports to the job
 * @param tres the lines of {@code scontrol show job} that repeat the request as typed, such as
 *     TresPerNode, TresPerJob, TresPerTask and TresBind, in the order in which it prints them
 * @param given noted by the controller before it fills in its defaults
 */
@RecordBuilder
public record Submission(
    String submitLine,
    @Nullable User group,
    @Nullable String command,
    String workDir,
    @Nullable String stdout,
    @Nullable String stderr,
    boolean append,
    @Nullable String comment,
    ImmutableMap<String, String> environment,
    ImmutableMap<String, String> tres,
    ImmutableMap<StoredOption, String> stored,
    ImmutableSet<Given> given) {

  /** The parts of a request that the controller fills in unless the user gives them. */
  public enum Given {
    PARTITION,
    ACCOUNT,
    QOS,
    MEMORY;

    /** Each set of them, at the place whose bits say which it has. */
    private static final ImmutableList<ImmutableSet<Given>> SETS =
        IntStream.range(0, 1 << values().length)
            .mapToObj(Given::withBits)
            .collect(toImmutableList());

    @SuppressWarnings("EnumOrdinal") // The bits never leave this enum.
    private static ImmutableSet<Given> withBits(int bits) {
      return Arrays.stream(values())
          .filter(part -> ((bits >> part.ordinal()) & 1) == 1)
          .collect(Sets.toImmutableEnumSet());
    }

    public static ImmutableSet<Given> setOf(
        boolean partition, boolean account, boolean qos, boolean memory) {
      return SETS.get((partition ? 1 : 0) + (account ? 2 : 0) + (qos ? 4 : 0) + (memory ? 8 : 0));
    }
  }

  public static final Submission DEFAULT =
      SubmissionBuilder.builder()
          .submitLine("")
          .workDir(SharedFiles.WORKING_FOLDER)
          .environment(ImmutableMap.of())
          .tres(ImmutableMap.of())
          .stored(ImmutableMap.of())
          .given(ImmutableSet.of())
          .build();

  public SubmissionBuilder toBuilder() {
    return SubmissionBuilder.builder(this);
  }

  public Submission with(StoredOption option, String value) {
    Map<StoredOption, String> next = new LinkedHashMap<>(stored);
    next.put(option, value);
    return toBuilder().stored(Maps.immutableEnumMap(next)).build();
  }

  /** Null if the option was not given. */
  public @Nullable String text(StoredOption option) {
    return stored.get(option);
  }

  /** Zero if the option was not given. */
  public long number(StoredOption option) {
    return Long.parseLong(stored.getOrDefault(option, "0"));
  }
}
