package ctldsim.commands.submit.options;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import ctldsim.commands.stored.CpuFrequency;
import ctldsim.commands.stored.MailEvent;
import ctldsim.commands.stored.ProfileKinds;
import ctldsim.common.format.SlurmTime;
import ctldsim.protocol.job.StoredOption;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.Function;

/** Gathers the options that the controller only keeps and shows. */
final class StoredOptions {

  private static final ImmutableMap<JobOption, StoredOption> AS_TYPED =
      ImmutableMap.of(
          JobOption.CONTAINER, StoredOption.CONTAINER,
          JobOption.CONTAINER_ID, StoredOption.CONTAINER_ID,
          JobOption.CONTAINER_TYPE, StoredOption.CONTAINER_TYPE,
          JobOption.EXTRA, StoredOption.EXTRA,
          JobOption.INPUT, StoredOption.STDIN,
          JobOption.MAIL_USER, StoredOption.MAIL_USER,
          JobOption.MCS_LABEL, StoredOption.MCS_LABEL,
          JobOption.NETWORK, StoredOption.NETWORK,
          JobOption.QOS, StoredOption.QOS,
          JobOption.WCKEY, StoredOption.WCKEY);

  private final JobOptions options;
  private final Map<StoredOption, String> stored = new EnumMap<>(StoredOption.class);

  private StoredOptions(JobOptions options) {
    this.options = options;
  }

  static ImmutableMap<StoredOption, String> of(JobOptions options) {
    return new StoredOptions(options).gather();
  }

  private ImmutableMap<StoredOption, String> gather() {
    AS_TYPED.forEach((option, key) -> put(option, key, text -> text));
    put(JobOption.CPU_FREQ, StoredOption.CPU_FREQ, text -> CpuFrequency.parse(text).text());
    put(
        JobOption.DELAY_BOOT,
        StoredOption.DELAY_BOOT,
        text -> SlurmTime.parseSeconds(text).orElseThrow());
    put(
        JobOption.MAIL_TYPE,
        StoredOption.MAIL_TYPE,
        text -> MailEvent.normalize(text).orElseThrow());
    put(
        JobOption.PROFILE,
        StoredOption.PROFILE,
        text -> ProfileKinds.normalize(text).orElseThrow());
    put(
        JobOption.TASKS_PER_GPU,
        StoredOption.TASKS_PER_GPU,
        text -> options.count(JobOption.TASKS_PER_GPU));
    if (options.has(JobOption.REBOOT)) {
      stored.put(StoredOption.REBOOT, "1");
    }
    if (options.has(JobOption.OOM_KILL_STEP)) {
      stored.put(StoredOption.OOM_KILL_STEP, options.isOn(JobOption.OOM_KILL_STEP) ? "1" : "0");
    }
    if (options.hasGresFlag("multiple-tasks-per-sharing")) {
      stored.put(StoredOption.ONE_TASK_PER_SHARING, "No");
    }
    if (options.text(JobOption.REQUEUE).isPresent()) {
      stored.put(StoredOption.EXPEDITED_REQUEUE, "Yes");
    }
    if (options.hasGresFlag("disable-binding")) {
      stored.put(StoredOption.DISABLE_BINDING, "Yes");
    }
    stored.values().removeIf(String::isEmpty);
    return Maps.immutableEnumMap(stored);
  }

  private void put(JobOption option, StoredOption key, Function<String, Object> normalize) {
    options.text(option).ifPresent(text -> stored.put(key, normalize.apply(text).toString()));
  }
}
