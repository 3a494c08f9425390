package ctldsim.controller.rpc;

import com.google.common.collect.ImmutableMap;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.process.User;
import ctldsim.controller.license.Licenses;
import ctldsim.controller.power.PowerSettings;
import ctldsim.controller.slurmdbd.Privileges;
import ctldsim.controller.state.Context;
import ctldsim.protocol.AdminErrors;
import ctldsim.protocol.Done;
import ctldsim.protocol.ListSettings;
import ctldsim.protocol.Reconfigure;
import ctldsim.protocol.SetLogging;
import ctldsim.protocol.ShowConfig;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.license.ListLicenses;
import ctldsim.protocol.node.SetPowerExclusion;
import java.util.LinkedHashMap;
import java.util.Map;

/** Answers the requests that concern the controller itself, and its licenses. */
final class ConfigHandler {
  private static final SlurmError PERMISSION_DENIED = new SlurmError("Permission denied");

  private final Context context;
  private final Licenses licenses;
  private final Privileges privileges;
  private final PowerSettings power;
  private final Runnable reconfigure;
  private final long bootTime;

  /** What scontrol has set since the start, by the keys of {@code scontrol show config}. */
  private final Map<String, String> logSettings = new LinkedHashMap<>();

  ConfigHandler(ControllerParts parts) {
    this.context = parts.context();
    this.licenses = parts.licenses();
    this.privileges = parts.privileges();
    this.reconfigure = parts.reconfigure();
    this.power = parts.power();
    this.bootTime = context.now();
  }

  void addTo(RequestTable table) {
    table.on(ShowConfig.class, (caller, request) -> context.config());
    table.on(ListSettings.class, (caller, request) -> settings());
    table.on(ListLicenses.class, (caller, request) -> licenses.all());
    table.on(SetLogging.class, this::setLogging);
    table.onOrder(SetPowerExclusion.class, this::exclude);
    table.on(
        Reconfigure.class,
        AdminAccess.onlyFor(privileges::isAdministrator, request -> reconfigure.run()));
  }

  private ImmutableMap<String, String> settings() {
    Map<String, String> settings = context.conf().shown();
    settings.put("BOOT_TIME", SlurmTime.moment(bootTime));
    settings.put("NEXT_JOB_ID", Long.toString(context.jobs().nextId()));
    settings.putAll(logSettings);
    power
        .changedExclusions()
        .forEach((key, value) -> settings.put(key.spelling(), value.isEmpty() ? "(null)" : value));
    return ImmutableMap.copyOf(settings);
  }

  private void exclude(User caller, SetPowerExclusion request) {
    requireAdministrator(caller);
    power.exclude(request);
  }

  private void requireAdministrator(User caller) {
    if (!privileges.isAdministrator(caller)) {
      throw new SlurmRefusal(PERMISSION_DENIED);
    }
  }

  /** The simulated log has one level and no flags, so a level is only stored and shown. */
  private Done setLogging(User caller, SetLogging request) {
    requireAdministrator(caller);
    switch (request.target()) {
      case DEBUG_LEVEL -> logSettings.put("SlurmctldDebug", request.value());
      case SCHEDULER_LOG_LEVEL -> {
        if (!context.conf().isSet(ConfKey.SLURM_SCHED_LOG_FILE)) {
          throw new SlurmRefusal(AdminErrors.DISABLED);
        }
        logSettings.put("SlurmSchedLogLevel", request.value());
      }
      case DEBUG_FLAGS -> {}
    }
    return Done.DONE;
  }
}
