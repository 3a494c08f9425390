package ctldsim.controller.submit;

import com.google.common.base.Ascii;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.SlurmConf;

/** EnforcePartLimits: how many of a new job's partitions must have no limit that it breaks. */
enum PartEnforcement {
  NO,
  ANY,
  ALL;

  static PartEnforcement of(SlurmConf conf) {
    return switch (Ascii.toUpperCase(conf.text(ConfKey.ENFORCE_PART_LIMITS).orElse("NO"))) {
      case "NO" -> NO;
      case "ALL" -> ALL;
      default -> ANY;
    };
  }
}
