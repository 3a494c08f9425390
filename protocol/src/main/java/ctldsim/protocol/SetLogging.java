package ctldsim.protocol;

/**
 * Changes a setting of the controller's logging until its next start. For administrators.
 *
 * @param value as {@code scontrol show config} prints it; of DebugFlags, the changes as typed
 */
public record SetLogging(SetLogging.Target target, String value) implements SlurmRequest<Done> {
  /** What is set. */
  public enum Target {
    DEBUG_LEVEL,
    DEBUG_FLAGS,
    SCHEDULER_LOG_LEVEL
  }
}
