package ctldsim.common.conf;

import com.google.common.base.Ascii;
import com.google.common.primitives.Ints;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.kernel.Clock;
import ctldsim.common.version.SlurmVersion;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** Lays the global keys out as {@code scontrol show config} does. */
final class ShownConfig {
  private static final String UNSET = "(null)";

  private final SlurmConf conf;
  private final Map<String, String> lines = new LinkedHashMap<>();

  private ShownConfig(SlurmConf conf) {
    this.conf = conf;
  }

  static Map<String, String> of(SlurmConf conf, SlurmVersion version) {
    ShownConfig shown = new ShownConfig(conf);
    for (ConfKey key : ConfKey.values()) {
      if (key.type() == ValueType.REPEATED) {
        List<String> values = conf.list(key);
        for (int index = 0; index < values.size(); index++) {
          shown.lines.put(key.spelling() + "[" + index + "]", values.get(index));
        }
      } else if (shown.isShown(key)) {
        shown.lines.put(key.spelling(), shown.value(key));
      }
      shown.addLinesAfter(key, version);
    }
    return shown.lines;
  }

  private boolean isShown(ConfKey key) {
    return switch (key) {
      case ACCOUNTING_STORAGE_PASS, BURST_BUFFER_PARAMETERS, JOB_COMP_PASS_SCRIPT, POWER_ACTION ->
          false;
      case DEF_CPU_PER_GPU, DEF_MEM_PER_GPU -> false;
      case DEF_MEM_PER_CPU, MAX_MEM_PER_CPU -> conf.isSet(key);
      case DEF_MEM_PER_NODE -> !conf.isSet(ConfKey.DEF_MEM_PER_CPU);
      case MAX_MEM_PER_NODE -> !conf.isSet(ConfKey.MAX_MEM_PER_CPU);
      case PROLOG_EPILOG_TIMEOUT -> !scriptTimeoutsDiffer();
      case EPILOG_TIMEOUT -> false;
      case PROLOG_TIMEOUT -> scriptTimeoutsDiffer();
      case FAIR_SHARE_DAMPENING_FACTOR,
          PRIORITY_DECAY_HALF_LIFE,
          PRIORITY_CALC_PERIOD,
          PRIORITY_FAVOR_SMALL,
          PRIORITY_FLAGS,
          PRIORITY_MAX_AGE,
          PRIORITY_USAGE_RESET_PERIOD,
          PRIORITY_WEIGHT_AGE,
          PRIORITY_WEIGHT_ASSOC,
          PRIORITY_WEIGHT_FAIRSHARE,
          PRIORITY_WEIGHT_JOB_SIZE,
          PRIORITY_WEIGHT_PARTITION,
          PRIORITY_WEIGHT_QOS,
          PRIORITY_WEIGHT_TRES ->
          !text(ConfKey.PRIORITY_TYPE).equals("priority/basic");
      default -> true;
    };
  }

  /** Adds the lines that are not keys, or not in the place of their key. */
  private void addLinesAfter(ConfKey key, SlurmVersion version) {
    switch (key) {
      case BCAST_PARAMETERS -> lines.put("BOOT_TIME", SlurmTime.moment(Clock.START));
      case GROUP_UPDATE_TIME -> lines.put("HASH_VAL", "Match");
      case JOB_COMP_USER -> lines.put("JobDefaults", jobDefaults());
      case NAMESPACE_TYPE -> lines.put("NEXT_JOB_ID", value(ConfKey.FIRST_JOB_ID));
      case PROLOG_EPILOG_TIMEOUT -> {
        if (scriptTimeoutsDiffer()) {
          lines.put("EpilogTimeout", value(ConfKey.EPILOG_TIMEOUT));
        }
      }
      case SLURMCTLD_PID_FILE -> {
        lines.put("SLURM_CONF", "/etc/slurm/slurm.conf");
        lines.put("SLURM_VERSION", version.release());
      }
      default -> {}
    }
  }

  private String value(ConfKey key) {
    return switch (key) {
      case ACCOUNTING_STORAGE_ENFORCE, PRIVATE_DATA -> conf.text(key).orElse("none");
      case ACCOUNTING_STORAGE_PORT ->
          !conf.isSet(key) && conf.isSet(ConfKey.ACCOUNTING_STORAGE_TYPE) ? "6819" : byType(key);
      case DEF_MEM_PER_NODE, MAX_MEM_PER_NODE -> conf.number(key) == 0 ? "UNLIMITED" : byType(key);
      case EPILOG_MSG_TIME -> byType(key) + " usec";
      case EPILOG_TIMEOUT, PROLOG_TIMEOUT -> Long.toString(scriptTimeout(key));
      case PROLOG_EPILOG_TIMEOUT -> Long.toString(scriptTimeout(ConfKey.PROLOG_TIMEOUT));
      case MAX_NODE_COUNT -> Long.toString(conf.maxNodeCount());
      case PRIORITY_FLAGS -> conf.text(key).orElse("");
      case PROPAGATE_RESOURCE_LIMITS ->
          conf.isSet(ConfKey.PROPAGATE_RESOURCE_LIMITS_EXCEPT) ? UNSET : text(key);
      case SLURM_USER, SLURMD_USER -> text(key).equals("root") ? "root(0)" : text(key);
      case SLURMCTLD_DEBUG, SLURMD_DEBUG, SLURMCTLD_SYSLOG_DEBUG, SLURMD_SYSLOG_DEBUG ->
          logLevel(key);
      case TASK_PLUGIN_PARAM -> conf.text(key).orElse("(null type)");
      case VSIZE_FACTOR -> byType(key) + " percent";
      default -> byType(key);
    };
  }

  private String byType(ConfKey key) {
    ValueType type = key.type();
    if (type.isText()) {
      return text(key);
    }
    long number = conf.number(key);
    if (number == SlurmTime.INFINITE) {
      return switch (type) {
        case IDLE_TIME -> "INFINITE";
        case SHORT, RATE, SECONDS -> Setting.MAX_SHORT + type.unit();
        case NUMBER, LONG_SECONDS -> Setting.MAX_NUMBER + type.unit();
        default -> "UNLIMITED";
      };
    }
    return switch (type) {
      case FLAG -> number == 0 ? "no" : "yes";
      case DURATION, EXACT_DURATION -> SlurmTime.padded(number);
      case MINUTES -> number / 60 + type.unit();
      default -> number + type.unit();
    };
  }

  private String text(ConfKey key) {
    return conf.text(key).orElse(UNSET);
  }

  private String logLevel(ConfKey key) {
    Integer level = Ints.tryParse(text(key));
    return level == null
        ? Ascii.toLowerCase(text(key))
        : ValueRules.LOG_LEVELS.get(
            Ints.constrainToRange(level, 0, ValueRules.LOG_LEVELS.size() - 1));
  }

  private String jobDefaults() {
    StringJoiner defaults = new StringJoiner(",").setEmptyValue(UNSET);
    for (ConfKey key : List.of(ConfKey.DEF_CPU_PER_GPU, ConfKey.DEF_MEM_PER_GPU)) {
      if (conf.isSet(key)) {
        defaults.add(key.spelling() + "=" + conf.number(key));
      }
    }
    return defaults.toString();
  }

  private boolean scriptTimeoutsDiffer() {
    return scriptTimeout(ConfKey.PROLOG_TIMEOUT) != scriptTimeout(ConfKey.EPILOG_TIMEOUT);
  }

  private long scriptTimeout(ConfKey key) {
    return Math.min(
        conf.number(conf.isSet(key) ? key : ConfKey.PROLOG_EPILOG_TIMEOUT), Setting.MAX_SHORT);
  }
}
