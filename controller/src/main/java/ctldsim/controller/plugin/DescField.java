package ctldsim.controller.plugin;

import static ctldsim.protocol.plugin.LuaConstants.NO_VAL;
import static ctldsim.protocol.plugin.LuaConstants.NO_VAL16;
import static ctldsim.protocol.plugin.LuaConstants.NO_VAL64;

import com.google.common.base.Ascii;

/** The fields of a {@link JobDesc}, under the names that a script knows in lower case. */
enum DescField {
  ACCOUNT,
  ACCTG_FREQ,
  ADMIN_COMMENT,
  ARRAY_INX,
  BATCH_FEATURES,
  BURST_BUFFER,
  CLUSTERS,
  COMMENT,
  CONTAINER,
  CPUS_PER_TRES,
  DEPENDENCY,
  EXC_NODES,
  EXTRA,
  FEATURES,
  LICENSES,
  MAIL_USER,
  MCS_LABEL,
  MEM_PER_TRES,
  NAME,
  PARTITION,
  PREFER,
  QOS,
  REQ_NODES,
  RESERVATION,
  SCRIPT,
  SELINUX_CONTEXT,
  STD_ERR,
  STD_IN,
  STD_OUT,
  TRES_BIND,
  TRES_FREQ,
  TRES_PER_JOB,
  TRES_PER_NODE,
  TRES_PER_SOCKET,
  TRES_PER_TASK,
  WCKEY,
  WORK_DIR,

  CONTIGUOUS(16, NO_VAL16),
  CORES_PER_SOCKET(16, NO_VAL16),
  CORE_SPEC(16, NO_VAL16),
  CPUS_PER_TASK(16, NO_VAL16),
  MAIL_TYPE(16, NO_VAL16),
  NTASKS_PER_NODE(16, NO_VAL16),
  NTASKS_PER_SOCKET(16, NO_VAL16),
  NTASKS_PER_TRES(16, NO_VAL16),
  PN_MIN_CPUS(16, NO_VAL16),
  REBOOT(16, NO_VAL16),
  REQUEUE(16, NO_VAL16),
  SHARED(16, NO_VAL16),
  SOCKETS_PER_NODE(16, NO_VAL16),
  THREADS_PER_CORE(16, NO_VAL16),
  THREAD_SPEC(16, NO_VAL16),
  IMMEDIATE(16, 0),
  SEGMENT_SIZE(16, 0),

  CPU_FREQ_GOV(32, NO_VAL),
  CPU_FREQ_MAX(32, NO_VAL),
  CPU_FREQ_MIN(32, NO_VAL),
  DELAY_BOOT(32, NO_VAL),
  MAX_CPUS(32, NO_VAL),
  MAX_NODES(32, NO_VAL),
  MIN_CPUS(32, NO_VAL),
  MIN_NODES(32, NO_VAL),
  NICE(32, NO_VAL),
  NUM_TASKS(32, NO_VAL),
  PN_MIN_TMP_DISK(32, NO_VAL),
  PRIORITY(32, NO_VAL),
  REQ_SWITCH(32, NO_VAL),
  SITE_FACTOR(32, NO_VAL),
  TIME_LIMIT(32, NO_VAL),
  TIME_MIN(32, NO_VAL),
  WAIT4SWITCH(32, NO_VAL),

  BEGIN_TIME(64, 0),
  BITFLAGS(64, 0),
  END_TIME(64, 0),
  PN_MIN_MEMORY(64, NO_VAL64),

  ALLOC_NODE,
  ARGV,
  NETWORK,
  REQ_CONTEXT,
  ARGC(32, 0),
  BOARDS_PER_NODE(16, 0),
  GROUP_ID(32, 99),
  HET_JOB_OFFSET(32, 0),
  NTASKS_PER_BOARD(16, 0),
  NTASKS_PER_CORE(16, NO_VAL16),
  SOCKETS_PER_BOARD(16, 0),
  SPANK_JOB_ENV_SIZE(32, 0),
  USER_ID(32, 0),
  USER_NAME;

  private final int bits;
  private final long unset;

  /** A field of text. */
  DescField() {
    this(0, 0);
  }

  /** A field for an unsigned number, which is {@code unset} unless the user gives it. */
  DescField(int bits, long unset) {
    this.bits = bits;
    this.unset = unset;
  }

  boolean isNumber() {
    return bits > 0;
  }

  /** Those from ALLOC_NODE on can only be read. */
  boolean isWritable() {
    return compareTo(ALLOC_NODE) < 0;
  }

  long unset() {
    return unset;
  }

  /** What remains of a number that is stored in it: no fraction, and no bits beyond its width. */
  long fitted(double number) {
    if (bits < Long.SIZE) {
      return (long) number & ((1L << bits) - 1);
    }
    return number >= 0x1p64 ? unset : number >= 0x1p63 ? (long) (number - 0x1p64) : (long) number;
  }

  String label() {
    return Ascii.toLowerCase(name());
  }
}
