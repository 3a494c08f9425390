package ctldsim.protocol.job;

import java.util.function.Supplier;

/**
 * What keeps a job from running: squeue's word and the sentence that explains it, in one value.
 *
 * @param evidence made only when read, from values that do not change. It names the setting that
 *     decided, where one did
 */
public record Obstacle(PendingReason reason, Supplier<String> evidence) {
  public static final Obstacle NONE =
      new Obstacle(PendingReason.NONE, () -> "no scheduling pass has found anything in its way");
}
