package ctldsim.common.conf;

import ctldsim.common.format.SlurmTime;

/** How the value of a global key is written. */
enum ValueType {
  TEXT(""),
  /** Text, where {@code none} or {@code kind/none} is as good as no value. */
  PLUGIN(""),
  /** Text; each line with the key adds one more. */
  REPEATED(""),
  FLAG(""),
  SHORT(""),
  NUMBER(""),
  LARGE(""),
  RATE(" nodes/min"),
  SECONDS(" sec"),
  LONG_SECONDS(" sec"),
  MINUTES(" min"),
  /** Seconds, or a word for never. */
  IDLE_TIME(" sec"),
  /** Written as a job's time limit is. */
  DURATION(""),
  /** The same, but not rounded up to minutes. */
  EXACT_DURATION("");

  private final String unit;

  ValueType(String unit) {
    this.unit = unit;
  }

  /** What {@code scontrol show config} puts after the number. */
  String unit() {
    return unit;
  }

  boolean isText() {
    return this == TEXT || this == PLUGIN || this == REPEATED;
  }

  /** The value as a number: seconds for any duration, and 1 or 0 for a flag. */
  long parse(Setting setting) {
    return switch (this) {
      case FLAG -> setting.flag() ? 1 : 0;
      case SHORT, RATE, SECONDS -> setting.number(Setting.MAX_SHORT);
      case NUMBER, LONG_SECONDS -> setting.number(Setting.MAX_NUMBER);
      case LARGE -> setting.number(Setting.MAX_LARGE);
      case MINUTES -> setting.minutes();
      case IDLE_TIME -> setting.idleTime();
      case DURATION -> setting.timeLimit();
      case EXACT_DURATION -> SlurmTime.parseSeconds(setting.value()).orElseGet(setting::timeLimit);
      case TEXT, PLUGIN, REPEATED ->
          throw new IllegalArgumentException(setting.key() + " is not a number");
    };
  }
}
