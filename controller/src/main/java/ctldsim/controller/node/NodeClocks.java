package ctldsim.controller.node;

/**
 * The moments from which a node's timers count. One that has not come is {@code Clock.UNSET}.
 *
 * @param lastBusy when its last job ended, or it came up; SuspendTime counts from here
 * @param lastResponse when it last answered; kept up to date only once its pings can matter
 * @param powerCall when a power program was last called for it
 * @param resumeAfter when {@code ResumeAfter} returns it to service
 */
public record NodeClocks(long lastBusy, long lastResponse, long powerCall, long resumeAfter) {}
