package ctldsim.commands.show;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Ascii;
import ctldsim.common.conf.PartitionConf;

/** The words for a partition's settings that sinfo, scontrol and their JSON have in common. */
public final class PartitionText {
  private PartitionText() {}

  /** Such as {@code FORCE:4}. EXCLUSIVE reads NO here, and shows in {@link #exclusive}. */
  public static String overSubscribe(PartitionConf partition) {
    return switch (partition.overSubscribe()) {
      case NO, EXCLUSIVE -> "NO";
      case YES, FORCE -> partition.overSubscribe() + ":" + partition.shareCount();
    };
  }

  public static String exclusive(PartitionConf partition) {
    if (partition.overSubscribe() == PartitionConf.OverSubscribe.EXCLUSIVE) {
      return partition.exclusiveTopo() ? "TOPO" : "NODE";
    }
    return partition.exclusiveUser() ? "USER" : "NO";
  }

  public static String selectType(PartitionConf partition) {
    return Ascii.toUpperCase(requireNonNullElse(partition.selectTypeParameters(), "NONE"));
  }
}
