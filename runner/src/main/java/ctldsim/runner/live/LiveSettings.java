package ctldsim.runner.live;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.error.InputException;
import ctldsim.common.error.SourceLocation;
import ctldsim.common.kernel.ClockStart;
import ctldsim.simulation.ClusterSetup;
import ctldsim.simulation.ClusterSetupBuilder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.OffsetDateTime;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What the command line says about a live cluster. Nothing else can make a program run.
 *
 * @param speed simulated seconds for each real second
 * @param executes whether batch scripts and tasks really run
 * @param programs the real programs, by their key in slurm.conf
 */
public record LiveSettings(double speed, boolean executes, ImmutableMap<String, Path> programs) {
  private static final int FASTEST = 1_000_000;
  private static final ImmutableList<String> PROGRAM_KEYS =
      ImmutableList.of(
          "ResumeProgram",
          "SuspendProgram",
          "ResumeFailProgram",
          "RebootProgram",
          "HealthCheckProgram",
          "Prolog",
          "Epilog",
          "UnkillableStepProgram",
          "PrologSlurmctld",
          "EpilogSlurmctld",
          "ResvProlog",
          "ResvEpilog");

  /** Checks the options. Each of {@code programs} is {@code KEY=PATH}. */
  public static LiveSettings of(double speed, boolean executes, List<String> programs) {
    if (Double.isNaN(speed) || speed < 0 || speed > FASTEST) {
      throw new InputException("--speed must be from 0 to " + FASTEST);
    }
    if (speed == 0 && executes) {
      throw new InputException(
          null,
          "--execute needs a clock that runs, since real jobs take real time",
          "leave out --speed 0");
    }
    ImmutableMap.Builder<String, Path> byKey = ImmutableMap.builder();
    for (String program : programs) {
      int sign = program.indexOf('=');
      if (sign < 1 || sign == program.length() - 1) {
        throw new InputException(
            null,
            "--program needs KEY=PATH, not \"" + program + "\"",
            "write it like --program ResumeProgram=./resume.sh");
      }
      byKey.put(programKey(program.substring(0, sign)), executable(program.substring(sign + 1)));
    }
    return new LiveSettings(speed, executes, byKey.buildKeepingLast());
  }

  private static String programKey(String word) {
    return PROGRAM_KEYS.stream()
        .filter(key -> Ascii.equalsIgnoreCase(key, word))
        .findFirst()
        .orElseThrow(
            () ->
                new InputException(
                    null,
                    "--program cannot stand for " + word,
                    "choose from " + String.join(", ", PROGRAM_KEYS)));
  }

  private static Path executable(String name) {
    Path file = Path.of(name).toAbsolutePath();
    if (!Files.isRegularFile(file)) {
      throw new InputException(SourceLocation.of(name), "there is no such program");
    }
    if (!Files.isExecutable(file)) {
      throw new InputException(
          SourceLocation.of(name), "the program is not executable", "use chmod +x");
    }
    return file;
  }

  /** The cluster as it begins: now, unless it has a start, and with a key for each program. */
  @SuppressWarnings("ReferenceEquality") // A cluster may give the very date that is the default.
  ClusterSetup applyTo(ClusterSetup cluster, OffsetDateTime now) {
    Map<String, String> settings = new LinkedHashMap<>(cluster.settings());
    if (!programs.isEmpty()) {
      SlurmConf conf = cluster.readConfig().slurm();
      for (ConfKey key : ConfKey.values()) {
        if (programs.containsKey(key.spelling()) && !conf.isSet(key)) {
          settings.put(key.spelling(), "/" + key.spelling());
        }
      }
    }
    return ClusterSetupBuilder.builder(cluster)
        .start(cluster.start() == ClockStart.DEFAULT ? ClockStart.of(now) : cluster.start())
        .settings(ImmutableMap.copyOf(settings))
        .build();
  }
}
