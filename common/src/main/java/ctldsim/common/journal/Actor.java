package ctldsim.common.journal;

/** Who caused an event. */
public record Actor(Kind kind, String name) {
  public static final Actor CONTROLLER = new Actor(Kind.CONTROLLER, "slurmctld");
  public static final Actor SCHEDULER = new Actor(Kind.SCHEDULER, "the main scheduler");
  public static final Actor BACKFILL = new Actor(Kind.SCHEDULER, "backfill");
  public static final Actor POWER_SAVING = new Actor(Kind.POWER_SAVING, "power saving");

  /** The sorts of actor. */
  public enum Kind {
    USER,
    CONTROLLER,
    SCHEDULER,
    POWER_SAVING,
    NODE,
    CLOUD
  }

  public static Actor user(String name) {
    return new Actor(Kind.USER, name);
  }

  public static Actor node(String name) {
    return new Actor(Kind.NODE, name);
  }

  /** The cloud, or a script such as ResumeProgram. */
  public static Actor cloud(String name) {
    return new Actor(Kind.CLOUD, name);
  }
}
