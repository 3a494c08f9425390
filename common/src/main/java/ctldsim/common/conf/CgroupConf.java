package ctldsim.common.conf;

import com.google.common.collect.ImmutableSet;
import ctldsim.common.version.Behaviour;
import java.util.ArrayList;
import java.util.List;

/** What is modelled of cgroup.conf. */
public record CgroupConf(boolean constrainDevices, boolean constrainDeviceMemory) {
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
        reading.outdated(setting, "remove it");
      } else if (key.keyClass() == KeyClass.OUTDATED) {
        reading.refuseOutdated(setting, Reading.unrecognized(setting), "remove it");
      } else if (setting.hasKey("ConstrainDevices")) {
        devices = setting.flag();
      } else if (setting.hasKey("ConstrainDeviceMemory")) {
        deviceMemory = reading.knows(setting, Behaviour.LIMITS_DEVICE_MEMORY) && setting.flag();
      }
    }
    return new CgroupConf(devices, deviceMemory);
  }
}
