package ctldsim.controller.plugin;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import com.google.common.primitives.Longs;
import ctldsim.protocol.job.StoredOption;
import ctldsim.protocol.plugin.LuaConstants;
import java.util.EnumMap;
import java.util.Map;
import java.util.stream.Stream;

/** The fields of a {@link JobDesc} that are kept as a {@link StoredOption}. */
final class StoredFields {
  static final ImmutableMap<DescField, StoredOption> TEXTS =
      ImmutableMap.of(
          DescField.ADMIN_COMMENT, StoredOption.ADMIN_COMMENT,
          DescField.CONTAINER, StoredOption.CONTAINER,
          DescField.EXTRA, StoredOption.EXTRA,
          DescField.MAIL_USER, StoredOption.MAIL_USER,
          DescField.MCS_LABEL, StoredOption.MCS_LABEL,
          DescField.NETWORK, StoredOption.NETWORK,
          DescField.STD_IN, StoredOption.STDIN,
          DescField.WCKEY, StoredOption.WCKEY);

  static final ImmutableMap<DescField, StoredOption> NUMBERS =
      ImmutableMap.of(
          DescField.REBOOT,
          StoredOption.REBOOT,
          DescField.DELAY_BOOT,
          StoredOption.DELAY_BOOT,
          DescField.NTASKS_PER_TRES,
          StoredOption.TASKS_PER_GPU);

  private StoredFields() {}

  static void give(JobDesc desc, Map<StoredOption, String> stored) {
    TEXTS.forEach((field, option) -> desc.give(field, stored.get(option)));
    NUMBERS.forEach(
        (field, option) -> desc.give(field, Longs.tryParse(stored.getOrDefault(option, ""))));
    String events = stored.get(StoredOption.MAIL_TYPE);
    if (events != null) {
      desc.give(
          DescField.MAIL_TYPE,
          RewrittenUpdate.items(events).stream().mapToLong(LuaConstants::mailBit).sum());
    }
    if (stored.containsKey(StoredOption.CPU_FREQ)) {
      Stream.of(DescField.CPU_FREQ_MIN, DescField.CPU_FREQ_MAX, DescField.CPU_FREQ_GOV)
          .forEach(field -> desc.give(field, ScriptRecord.NOT_MODELLED));
    }
  }

  /** The options that plugins have changed. Empty text clears one. */
  static Map<StoredOption, String> takeChanges(JobDesc desc) {
    Map<StoredOption, String> changes = new EnumMap<>(StoredOption.class);
    Maps.filterKeys(TEXTS, desc::takeChange)
        .forEach((field, option) -> changes.put(option, desc.text(field)));
    Maps.filterKeys(NUMBERS, desc::takeChange)
        .forEach(
            (field, option) ->
                changes.put(option, desc.isUnset(field) ? "" : Long.toString(desc.number(field))));
    if (desc.takeChange(DescField.QOS)) {
      changes.put(StoredOption.QOS, desc.text(DescField.QOS));
    }
    if (desc.takeChange(DescField.MAIL_TYPE)) {
      long bits = desc.isUnset(DescField.MAIL_TYPE) ? 0 : desc.number(DescField.MAIL_TYPE);
      changes.put(
          StoredOption.MAIL_TYPE,
          LuaConstants.MAIL_EVENTS.stream()
              .filter(event -> (bits & LuaConstants.mailBit(event)) != 0)
              .collect(joining(",")));
    }
    return changes;
  }
}
