package ctldsim.protocol.plugin;

import static com.google.common.collect.ImmutableMap.toImmutableMap;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import java.util.Arrays;

/** The numbers in a job_submit.lua's table {@code slurm}. Those of 64 bits are unsigned. */
public final class LuaConstants {
  public static final long NO_VAL16 = 0xfffeL;
  public static final long NO_VAL = 0xffff_fffeL;
  public static final long NO_VAL64 = -2;
  public static final long INFINITE = 0xffff_ffffL;
  public static final long MEM_PER_CPU = Long.MIN_VALUE;
  public static final long NICE_OFFSET = 0x8000_0000L;
  public static final long SHARED_FORCE = 0x8000L;

  /** The events of {@code --mail-type}, in the order of their bits. */
  public static final ImmutableList<String> MAIL_EVENTS =
      ImmutableList.of(
          "BEGIN",
          "END",
          "FAIL",
          "REQUEUE",
          "TIME_LIMIT",
          "TIME_LIMIT_90",
          "TIME_LIMIT_80",
          "TIME_LIMIT_50",
          "STAGE_OUT",
          "ARRAY_TASKS",
          "INVALID_DEPEND");

  /** The bits of {@code job_desc.bitflags} that a script can name. */
  public enum Flag {
    KILL_INV_DEP(0),
    NO_KILL_INV_DEP(1),
    GRES_ENFORCE_BIND(4),
    SPREAD_JOB(8),
    USE_MIN_NODES(9),
    GRES_DISABLE_BIND(19),
    GRES_ONE_TASK_PER_SHARING(38),
    GRES_MULT_TASKS_PER_SHARING(39),
    GRES_ALLOW_TASK_SHARING(40),
    STEPMGR_ENABLED(41),
    SPREAD_SEGMENTS(43),
    CONSOLIDATE_SEGMENTS(44),
    EXPEDITED_REQUEUE(45);

    private final int place;

    Flag(int place) {
      this.place = place;
    }

    public long bit() {
      return 1L << place;
    }

    public long bitIf(boolean isSet) {
      return isSet ? bit() : 0;
    }

    public boolean isIn(long flags) {
      return (flags & bit()) != 0;
    }
  }

  /** By name. Slurm has MAIL_JOB_TIME890 where MAIL_JOB_TIME90 would be. */
  public static final ImmutableMap<String, Long> ALL =
      ImmutableMap.<String, Long>builder()
          .putAll(ErrorCodes.numbersByName())
          .putAll(Arrays.stream(Flag.values()).collect(toImmutableMap(Flag::name, Flag::bit)))
          .put("SUCCESS", 0L)
          .put("ERROR", -1L)
          .put("FAILURE", -1L)
          .put("NO_VAL8", 0xfeL)
          .put("NO_VAL16", NO_VAL16)
          .put("NO_VAL", NO_VAL)
          .put("NO_VAL64", NO_VAL64)
          .put("INFINITE", INFINITE)
          .put("INFINITE64", -1L)
          .put("MEM_PER_CPU", MEM_PER_CPU)
          .put("NICE_OFFSET", NICE_OFFSET)
          .put("SHARED_FORCE", SHARED_FORCE)
          .put("JOB_SHARED_NONE", 0L)
          .put("JOB_SHARED_OK", 1L)
          .put("JOB_SHARED_USER", 2L)
          .put("JOB_SHARED_MCS", 3L)
          .put("ALLOC_SID_ADMIN_HOLD", 1L)
          .put("ALLOC_SID_USER_HOLD", 2L)
          .put("MAIL_JOB_BEGIN", mailBit("BEGIN"))
          .put("MAIL_JOB_END", mailBit("END"))
          .put("MAIL_JOB_FAIL", mailBit("FAIL"))
          .put("MAIL_JOB_REQUEUE", mailBit("REQUEUE"))
          .put("MAIL_JOB_TIME100", mailBit("TIME_LIMIT"))
          .put("MAIL_JOB_TIME890", mailBit("TIME_LIMIT_90"))
          .put("MAIL_JOB_TIME80", mailBit("TIME_LIMIT_80"))
          .put("MAIL_JOB_TIME50", mailBit("TIME_LIMIT_50"))
          .put("MAIL_JOB_STAGE_OUT", mailBit("STAGE_OUT"))
          .put("MAIL_INVALID_DEPEND", mailBit("INVALID_DEPEND"))
          .buildOrThrow();

  private LuaConstants() {}

  public static long mailBit(String event) {
    return 1L << MAIL_EVENTS.indexOf(event);
  }
}
