package ctldsim.controller.priority;

/**
 * Where an association stood at the end of the last period.
 *
 * @param normalizedUsage its part of the whole cluster's usage
 * @param effectiveUsage under Fair Tree, its part of its parent's usage
 * @param level under Fair Tree, its shares over its usage among its siblings
 * @param factor the fair-share factor of a user's jobs
 */
public record AssociationShare(
    double normalizedUsage, double effectiveUsage, double level, double factor) {
  /** The standing of an association that was added after the last period ended. */
  static final AssociationShare NEW = new AssociationShare(0, 0, 0, 0);
}
