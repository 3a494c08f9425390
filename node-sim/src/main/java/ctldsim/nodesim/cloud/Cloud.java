package ctldsim.nodesim.cloud;

import static ctldsim.nodesim.machine.Keys.either;

import com.google.common.collect.ImmutableList;
import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

/**
 * A scenario's {@code cloud}: what the provider and the site's scripts do. Whatever is null follows
 * the preset, or else the first constant of its type.
 *
 * @param onSoldOut a script, run for the nodes that got no machine from their pool
 * @param onNotice a script, run for a node whose machine is about to be reclaimed
 */
@RecordBuilder
public record Cloud(
    @Nullable Preset preset,
    @Nullable ImmutableList<Pool> pools,
    @Nullable Launch launch,
    @Nullable OldMachine oldMachine,
    @Nullable StoppedBy stoppedBy,
    @Nullable String onSoldOut,
    @Nullable String onNotice,
    @Nullable ImmutableList<Watchdog> watchdogs) {

  /** A cloud that never sells out, and has no watchdog. */
  public static final Cloud PLAIN = new Cloud(null, null, null, null, null, null, null, null);

  /** What a pool gives when it has too few machines. */
  public enum Launch {
    BEST_EFFORT,
    /** A job gets all of its machines or none. */
    ALL_OR_NOTHING
  }

  /** What ResumeProgram does for a node whose last machine still exists. */
  public enum OldMachine {
    /** Shuts the old machine down, and launches another at once. */
    REPLACE,
    /** If the old machine is stopping, launches once it is gone. Otherwise does nothing. */
    WAIT,
    /** Launches nothing, and leaves the old machine alone. */
    KEEP
  }

  /** Who shuts down the machine of a node that powers down. */
  public enum StoppedBy {
    PROGRAM,
    WATCHDOG
  }

  /** This cloud, with each key that {@code later} has taken from there. */
  public Cloud overriddenBy(Cloud later) {
    return new Cloud(
        either(later.preset, preset),
        either(later.pools, pools),
        either(later.launch, launch),
        either(later.oldMachine, oldMachine),
        either(later.stoppedBy, stoppedBy),
        either(later.onSoldOut, onSoldOut),
        either(later.onNotice, onNotice),
        either(later.watchdogs, watchdogs));
  }

  /** This cloud, with the keys that it leaves to its preset filled in. */
  public Cloud completed() {
    return preset == null ? this : preset.cloud().overriddenBy(this);
  }

  public ImmutableList<Pool> allPools() {
    return pools == null ? ImmutableList.of() : pools;
  }

  public ImmutableList<Watchdog> allWatchdogs() {
    return watchdogs == null ? ImmutableList.of() : watchdogs;
  }
}
