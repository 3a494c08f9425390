package ctldsim.protocol.accounting;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.ImmutableSet;
import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

/**
 * A remote license, as {@code sacctmgr add resource} keeps it.
 *
 * @param id 0 until it is stored
 * @param lastConsumed how many its license server last said were in use, anywhere
 * @param allowed the cluster's share, in percent unless it is ABSOLUTE; null if it has none
 */
@RecordBuilder
public record LicenseResource(
    int id,
    String name,
    String server,
    String serverType,
    String description,
    long count,
    long lastConsumed,
    ImmutableSet<LicenseResource.Flag> flags,
    @Nullable Long allowed,
    long lastUpdate) {

  /** Its flags, in the order in which sacctmgr prints them. */
  public enum Flag {
    ABSOLUTE("Absolute"),
    SHARED_POOL("SharedPool");

    private final String title;

    Flag(String title) {
      this.title = title;
    }

    public String title() {
      return title;
    }
  }

  public LicenseResourceBuilder toBuilder() {
    return LicenseResourceBuilder.builder(this);
  }

  /** The name by which jobs ask for it. */
  public String fullName() {
    return name + "@" + server;
  }

  /** The value of {@code allowed} that gives the cluster every license. */
  public long wholeShare() {
    return flags.contains(Flag.ABSOLUTE) ? count : 100;
  }

  /** How many licenses the cluster has. */
  public long clusterCount() {
    long share = requireNonNullElse(allowed, 0L);
    return flags.contains(Flag.ABSOLUTE) ? share : count * share / 100;
  }
}
