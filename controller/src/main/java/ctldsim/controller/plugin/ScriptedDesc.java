package ctldsim.controller.plugin;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import ctldsim.protocol.job.GresItem;
import ctldsim.protocol.plugin.LuaConstants;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A {@link JobDesc} under a script's names, among which some fields have several. */
final class ScriptedDesc {
  private static final String PER_CPU = "min_mem_per_cpu";
  private static final String PER_NODE = "min_mem_per_node";

  private static final ImmutableMap<String, DescField> FIELDS =
      ImmutableMap.<String, DescField>builder()
          .putAll(Maps.uniqueIndex(Arrays.asList(DescField.values()), DescField::label))
          .put("gres", DescField.TRES_PER_NODE)
          .put("ntasks_per_gpu", DescField.NTASKS_PER_TRES)
          .put("oversubscribe", DescField.SHARED)
          .put("pack_job_offset", DescField.HET_JOB_OFFSET)
          .put(PER_CPU, DescField.PN_MIN_MEMORY)
          .put(PER_NODE, DescField.PN_MIN_MEMORY)
          .buildOrThrow();

  private ScriptedDesc() {}

  static @Nullable Object read(JobDesc desc, String name) {
    DescField field = FIELDS.get(name);
    if (field == null) {
      return name.equals("cron_job") ? false : null;
    }
    if (!(desc.get(field) instanceof Long number)) {
      return desc.get(field).equals("") ? null : desc.get(field);
    }
    boolean isPerCpu = (number & LuaConstants.MEM_PER_CPU) != 0;
    boolean isNil =
        switch (name) {
          case PER_CPU -> desc.isUnset(field) || !isPerCpu;
          case PER_NODE -> isPerCpu;
          case "core_spec", "thread_spec" -> desc.isUnset(field);
          default -> false;
        };
    return isNil
        ? null
        : ScriptRecord.unsigned(name.equals(PER_CPU) ? number & Long.MAX_VALUE : number);
  }

  /** Lua's name of the type that the field takes, or null if it cannot be written. */
  static @Nullable String kindOf(String name) {
    DescField field = FIELDS.get(name);
    if (field == null || !field.isWritable()) {
      return null;
    }
    return field.isNumber() ? "number" : "string";
  }

  static void write(JobDesc desc, String name, Object value) {
    DescField field = requireNonNull(FIELDS.get(name));
    if (value instanceof Double number) {
      desc.write(
          field, field.fitted(number) | (name.equals(PER_CPU) ? LuaConstants.MEM_PER_CPU : 0));
    } else if (name.equals("gres")) {
      desc.write(
          field,
          RewrittenUpdate.items(value.toString()).stream()
              .map(GresItem::withPrefix)
              .collect(joining(",")));
    } else {
      desc.write(field, value);
    }
  }
}
