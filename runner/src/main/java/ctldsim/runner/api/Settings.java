package ctldsim.runner.api;

import com.google.common.collect.ImmutableMap;
import ctldsim.common.version.SlurmVersion;
import ctldsim.runner.scenario.read.HostFiles;
import ctldsim.simulation.Overrides;
import java.nio.file.Path;
import java.util.OptionalLong;

/**
 * What {@code --slurm}, {@code --seed}, {@code --set}, {@code --limits} and {@code --root} say on
 * the command line. It is immutable.
 */
public final class Settings {
  /** Changes nothing of what the files say. */
  public static final Settings DEFAULT = new Settings(Overrides.NONE, HostFiles.ANYWHERE);

  final Overrides overrides;
  final HostFiles hostFiles;

  private Settings(Overrides overrides, HostFiles hostFiles) {
    this.overrides = overrides;
    this.hostFiles = hostFiles;
  }

  /** Behaves as this version of Slurm, such as "26.05". */
  public Settings slurm(String version) {
    SlurmVersion chosen = Failures.translating(() -> Overrides.versionLabelled(version));
    return new Settings(overrides.withVersion(chosen), hostFiles);
  }

  /** Seeds everything random. */
  public Settings seed(long seed) {
    return new Settings(overrides.withSeed(OptionalLong.of(seed)), hostFiles);
  }

  /** Overrides a global key of slurm.conf. */
  public Settings set(String key, String value) {
    ImmutableMap<String, String> settings =
        ImmutableMap.<String, String>builder()
            .putAll(overrides.settings())
            .put(key, value)
            .buildKeepingLast();
    return new Settings(overrides.withSettings(settings), hostFiles);
  }

  /** Lets a story go {@code factor} times as far as its usual limits. */
  public Settings limits(int factor) {
    return new Settings(Failures.translating(() -> overrides.withLimits(factor)), hostFiles);
  }

  /** Confines {@code conf} and {@code Include} to a folder. */
  public Settings root(Path folder) {
    return new Settings(overrides, Failures.translating(() -> HostFiles.within(folder)));
  }
}
