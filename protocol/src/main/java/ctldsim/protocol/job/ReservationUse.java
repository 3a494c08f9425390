package ctldsim.protocol.job;

/**
 * The reservation in which a job runs, where its request alone does not tell.
 *
 * @param isMagnetic whether the job had named none, and names this one only until it is requeued
 */
public record ReservationUse(String name, boolean isMagnetic) {}
