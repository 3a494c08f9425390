package ctldsim.common.conf;

import com.google.common.collect.ImmutableSet;
import com.google.common.primitives.Doubles;
import ctldsim.common.version.Behaviour;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is modelled of cgroup.conf.
 *
 * @param ramSpace null if memory is not constrained
 */
public record CgroupConf(
    boolean constrainDevices, boolean constrainDeviceMemory, @Nullable RamSpace ramSpace) {
  private static final ImmutableSet<String> STILL_ACCEPTED =
      ImmutableSet.of("AllowedDevicesFile", "CgroupAutomount");

  static CgroupConf read(ConfigFiles files, Reading reading) {
    List<Setting> written = new ArrayList<>();
    files
        .read(SiteConfig.CGROUP_CONF)
        .ifPresent(
            text ->
                ConfLines.read(
                    SiteConfig.CGROUP_CONF,
                    text,
                    files,
                    reading,
                    line -> written.add(line.only())));
    boolean devices = false;
    boolean deviceMemory = false;
    for (Setting setting : written) {
      Vocabulary.Word key = LineKeys.CGROUP.keyOf(setting);
      if (STILL_ACCEPTED.contains(key.spelling())) {
        reading.outdated(setting, Cures.REMOVE);
      } else if (key.keyClass() == KeyClass.OUTDATED) {
        reading.refuseOutdated(setting, Reading.unrecognized(setting), Cures.REMOVE);
      } else if (setting.hasKey("ConstrainDevices")) {
        devices = setting.flag();
      } else if (setting.hasKey("ConstrainDeviceMemory")) {
        deviceMemory = reading.knows(setting, Behaviour.LIMITS_DEVICE_MEMORY) && setting.flag();
      } else {
        review(setting.withKey(key.spelling()), reading);
      }
    }
    return new CgroupConf(devices, deviceMemory, RamSpace.of(written));
  }

  /** Slurm refuses a value of the wrong type even where the simulation has no use for it. */
  private static void review(Setting setting, Reading reading) {
    switch (setting.key()) {
      case "SignalChildrenProcesses" -> {
        if (setting.flag()) {
          reading.notModelled(setting.location(), setting.toString());
        }
      }
      case "CgroupJobIdPaths",
          "ConstrainCores",
          "ConstrainRAMSpace",
          "ConstrainSwapSpace",
          "EnableControllers",
          "IgnoreSystemd",
          "IgnoreSystemdOnFailure",
          "MemoryLimitEnforcement" ->
          setting.flag();
      case "MemorySwappiness", "MinRAMSpace", "SystemdTimeout" -> setting.number(Setting.MAX_LARGE);
      case "AllowedRAMSpace",
          "AllowedSwapSpace",
          "MaxRAMPercent",
          "MaxSwapPercent",
          "MemoryLimitThreshold" -> {
        if (Doubles.tryParse(setting.value()) == null
            && !setting.hasValue("UNLIMITED")
            && !setting.hasValue("INFINITE")) {
          throw setting.refusal(
              setting.key() + " value (" + setting.value() + ") is not a valid number",
              "write a percentage with no sign, such as 101.5");
        }
      }
      default -> {}
    }
  }
}
