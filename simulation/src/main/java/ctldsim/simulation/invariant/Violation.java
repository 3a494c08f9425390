package ctldsim.simulation.invariant;

/** An invariant is broken, which is a bug in the simulator. */
public final class Violation extends RuntimeException {
  private final String rule;

  Violation(String rule, String evidence) {
    super("the invariant \"" + rule + "\" is broken: " + evidence);
    this.rule = rule;
  }

  /** The invariant, in words that are the same for every breach of it. */
  public String rule() {
    return rule;
  }
}
