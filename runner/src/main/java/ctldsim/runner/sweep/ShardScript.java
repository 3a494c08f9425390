package ctldsim.runner.sweep;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** The batch script of a job array, in which each task makes one shard with this very ctldsim. */
final class ShardScript {
  private static final Pattern PLAIN_WORD = Pattern.compile("[\\w@%+=:,./-]+");

  private ShardScript() {}

  /**
   * The script of an array whose task 0 makes the shard {@code first}.
   *
   * @param arguments those of Java that follow its options
   */
  static String text(List<String> arguments, int first, int shards) {
    String shard = first == 0 ? "$SLURM_ARRAY_TASK_ID" : "$((SLURM_ARRAY_TASK_ID + " + first + "))";
    String classPath =
        Splitter.on(File.pathSeparatorChar)
            .splitToStream(System.getProperty("java.class.path"))
            .map(entry -> Path.of(entry).toAbsolutePath().toString())
            .collect(joining(File.pathSeparator));
    return String.join(
        "\n",
        "#!/bin/sh",
        "# One shard of a sweep. `ctldsim sweep --submit` writes this file anew each time.",
        "java=" + quoted(Path.of(System.getProperty("java.home"), "bin", "java").toString()),
        "[ -x \"$java\" ] || java=java",
        "set -f",
        "exec \"$java\" -XX:+UseParallelGC -XX:-UsePerfData ${CTLDSIM_JAVA_OPTIONS:-} \\",
        "  -cp " + quoted(classPath) + " \\",
        "  " + arguments.stream().map(ShardScript::quoted).collect(joining(" ")) + " \\",
        "  --shard \"" + shard + "/" + shards + "\" --threads \"${SLURM_CPUS_ON_NODE:-1}\"",
        "");
  }

  private static String quoted(String word) {
    return PLAIN_WORD.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'";
  }
}
