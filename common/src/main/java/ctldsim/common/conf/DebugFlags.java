package ctldsim.common.conf;

/** The words of DebugFlags. They change only what Slurm logs, so they are checked and no more. */
public final class DebugFlags {
  private DebugFlags() {}

  /** Whether Slurm has such a flag, in any letter case. */
  public static boolean isKnown(String flag) {
    return ParameterWords.of(ConfKey.DEBUG_FLAGS).flatMap(words -> words.find(flag)).isPresent();
  }
}
