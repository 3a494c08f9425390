package ctldsim.protocol;

/** The {@link Shortcut}s that a simulation takes. The journal is the same whichever they are. */
public final class Shortcuts {
  /** Everything is worked out in full, each time. The others are tested against this. */
  public static final Shortcuts NONE = new Shortcuts(0);

  /** All of them, for a run in which nobody looks at backfill's plans. */
  public static final Shortcuts UNSEEN_PLANS = new Shortcuts(~0);

  /** All that no command can tell. */
  public static final Shortcuts FUTILE_PASSES = UNSEEN_PLANS.without(Shortcut.PUT_OFF_PLANS);

  private final int taken;

  private Shortcuts(int taken) {
    this.taken = taken;
  }

  public Shortcuts without(Shortcut shortcut) {
    return new Shortcuts(taken & ~bitOf(shortcut));
  }

  public boolean takes(Shortcut shortcut) {
    return (taken & bitOf(shortcut)) != 0;
  }

  public boolean skipsRepeatedWork() {
    return takes(Shortcut.SKIP_REPEATED_WORK);
  }

  public boolean showsPlans() {
    return !takes(Shortcut.PUT_OFF_PLANS);
  }

  @SuppressWarnings("EnumOrdinal") // The bits never leave this class.
  private static int bitOf(Shortcut shortcut) {
    return 1 << shortcut.ordinal();
  }
}
