package ctldsim.protocol.accounting;

import com.google.common.collect.ImmutableList;
import ctldsim.protocol.Done;
import ctldsim.protocol.SlurmError;

/** What sacctmgr asks of slurmdbd about remote licenses. */
public final class ResourceRequests {
  public static final SlurmError OVER_ALLOCATED =
      new SlurmError("You can not allocate more than 100% of a resource");
  public static final SlurmError PARTLY_SHARED =
      new SlurmError(
          "Invalid value for Allowed field when SharedPool enabled, must be 0 or 100% (without Absolute) or Count (with Absolute).");

  /** Every remote license, oldest first. */
  public record ListResources() implements DbdRequest<ImmutableList<LicenseResource>> {}

  /**
   * Adds or replaces some remote licenses, and removes others. For administrators.
   *
   * @param isPreview whether only to refuse what would be refused
   */
  public record ChangeResources(
      ImmutableList<LicenseResource> stored,
      ImmutableList<LicenseResource> removed,
      boolean isPreview)
      implements DbdRequest<Done> {}

  private ResourceRequests() {}
}
