package ctldsim.controller.node;

/** The moments from which a node's timers count. One that has not come is {@code Clock.UNSET}. */
public final class NodeClocks {
  /** When its last job ended, or it came up. SuspendTime counts from here. */
  public long lastBusy;

  /** When it last answered; brought up to date only once it is suspected of silence. */
  public long lastResponse;

  /** When ResumeProgram or SuspendProgram was last called for it. */
  public long powerCall;

  /** When {@code ResumeAfter} returns it to service. */
  public long resumeAfter;

  public NodeClocks copy() {
    NodeClocks copy = new NodeClocks();
    copy.lastBusy = lastBusy;
    copy.lastResponse = lastResponse;
    copy.powerCall = powerCall;
    copy.resumeAfter = resumeAfter;
    return copy;
  }
}
