package ctldsim.common.conf;

import com.google.common.primitives.Longs;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.gres.GresSpec;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The bounds on global keys, and the rules between them, that slurmctld applies at its start. */
final class GlobalRules {
  /** Matches SelectTypeParameters that name a unit of allocation. */
  static final String WITH_UNIT = "CR_(CPU|CORE|SOCKET)(_MEMORY)?(,.*)?";

  /** HealthCheckTimeout's default, which {@code scontrol show config} prints as 0. */
  static final long HEALTH_CHECK_TIMEOUT = 60;

  private static final long HIGHEST_JOB_ID = (1 << 26) - 1;
  private static final long LARGEST_ARRAY_SIZE = 4_000_001;

  private final GlobalSettings settings;
  private final Reading reading;

  private GlobalRules(GlobalSettings settings, Reading reading) {
    this.settings = settings;
    this.reading = reading;
  }

  static void enforce(GlobalSettings settings, Reading reading) {
    GlobalRules rules = new GlobalRules(settings, reading);
    rules.preferPerNode(ConfKey.DEF_MEM_PER_NODE, ConfKey.DEF_MEM_PER_CPU);
    rules.preferPerNode(ConfKey.MAX_MEM_PER_NODE, ConfKey.MAX_MEM_PER_CPU);
    rules.boundJobIds();
    rules.boundTimers();
    rules.checkHealthCheckTimeout();
    rules.checkPreemption();
    rules.checkSelection();
  }

  static String ignoredInFavourOf(String loser, String winner) {
    return loser + " ignored, since it's mutually exclusive with " + winner;
  }

  private void preferPerNode(ConfKey perNode, ConfKey perCpu) {
    if (settings.written(perNode).isPresent() && settings.written(perCpu).isPresent()) {
      reading.error(
          settings.get(perCpu).location(),
          ignoredInFavourOf(perCpu.spelling(), perNode.spelling()));
      settings.remove(perCpu);
    }
  }

  private void boundJobIds() {
    if (settings.number(ConfKey.MAX_JOB_ID) > HIGHEST_JOB_ID) {
      reading.error(
          settings.get(ConfKey.MAX_JOB_ID).location(),
          "MaxJobId can not exceed MAX_JOB_ID, resetting value");
      settings.reset(ConfKey.MAX_JOB_ID, HIGHEST_JOB_ID);
    }
    long first = settings.number(ConfKey.FIRST_JOB_ID);
    long ids = settings.number(ConfKey.MAX_JOB_ID) - first + 1;
    long jobs = settings.number(ConfKey.MAX_JOB_COUNT);
    refuseIf(first == 0, ConfKey.FIRST_JOB_ID, "FirstJobId cannot be zero", null);
    refuseIf(ids < 1, ConfKey.FIRST_JOB_ID, "FirstJobId > MaxJobId", null);
    refuseIf(jobs == 0, ConfKey.MAX_JOB_COUNT, "MaxJobCount=0, No jobs permitted", null);
    if (jobs > ids) {
      reading.info(
          "Resetting MaxJobCount from "
              + Math.min(jobs, Setting.MAX_NUMBER)
              + " to "
              + ids
              + " (MaxJobId - FirstJobId + 1)");
      settings.reset(ConfKey.MAX_JOB_COUNT, ids);
    }
    long arraySize = Math.min(settings.number(ConfKey.MAX_ARRAY_SIZE), Setting.MAX_NUMBER);
    if (arraySize > LARGEST_ARRAY_SIZE) {
      reading.error(
          settings.get(ConfKey.MAX_ARRAY_SIZE).location(),
          "MaxArraySize value (" + arraySize + ") is greater than " + LARGEST_ARRAY_SIZE);
    }
    if (settings.number(ConfKey.JOB_REQUEUE) > 1) {
      settings.reset(ConfKey.JOB_REQUEUE, 1);
    }
  }

  private void boundTimers() {
    if (settings.number(ConfKey.MIN_JOB_AGE) < 2) {
      reading.error(settings.get(ConfKey.MIN_JOB_AGE).location(), "MinJobAge must be at least 2");
      settings.reset(ConfKey.MIN_JOB_AGE, 2);
    }
    long messageTimeout = Math.min(settings.number(ConfKey.MESSAGE_TIMEOUT), Setting.MAX_SHORT);
    if (messageTimeout > 100) {
      reading.error("MessageTimeout is too high for effective fault-tolerance");
    }
    if (settings.written(ConfKey.UNKILLABLE_STEP_TIMEOUT).isEmpty()
        && 5 * messageTimeout > settings.number(ConfKey.UNKILLABLE_STEP_TIMEOUT)) {
      settings.reset(
          ConfKey.UNKILLABLE_STEP_TIMEOUT, Math.min(5 * messageTimeout, Setting.MAX_SHORT));
    }
    if (settings.number(ConfKey.PRIORITY_CALC_PERIOD) == 0) {
      throw settings.get(ConfKey.PRIORITY_CALC_PERIOD).badValue("it must be at least a minute");
    }
    refuseIf(
        settings.number(ConfKey.PRIORITY_DECAY_HALF_LIFE) == 0
            && settings.written(ConfKey.PRIORITY_USAGE_RESET_PERIOD).isEmpty(),
        ConfKey.PRIORITY_DECAY_HALF_LIFE,
        "You have to either have PriorityDecayHalfLife != 0 or PriorityUsageResetPeriod set to"
            + " something or the priority plugin will result in rolling over.",
        null);
    Setting suspendTime = settings.get(ConfKey.SUSPEND_TIME);
    if (suspendTime.idleTime() != SlurmTime.INFINITE
        && Longs.tryParse(suspendTime.value()) == null) {
      reading.misread(
          suspendTime.location(),
          "Slurm reads " + suspendTime + " as " + suspendTime.idleTime() + " seconds");
    }
  }

  private void checkHealthCheckTimeout() {
    Setting timeout = settings.get(ConfKey.HEALTH_CHECK_TIMEOUT);
    long seconds = settings.number(ConfKey.HEALTH_CHECK_TIMEOUT);
    if (seconds == 0 && settings.written(ConfKey.HEALTH_CHECK_TIMEOUT).isPresent()) {
      reading.error(
          timeout.location(),
          "HealthCheckTimeout 0 invalid, resetting to default (" + HEALTH_CHECK_TIMEOUT + ").");
    }
    seconds = seconds == 0 ? HEALTH_CHECK_TIMEOUT : seconds;
    long interval = settings.number(ConfKey.HEALTH_CHECK_INTERVAL);
    if (interval > 0 && seconds >= interval) {
      reading.error(
          settings.get(ConfKey.HEALTH_CHECK_INTERVAL).location(),
          "HealthCheckTimeout ("
              + Math.min(seconds, Setting.MAX_SHORT)
              + ") must be less than HealthCheckInterval ("
              + Math.min(interval, Setting.MAX_SHORT)
              + "), please review.");
    }
  }

  private void checkPreemption() {
    Setting mode = settings.get(ConfKey.PREEMPT_MODE);
    refuseIf(
        mode.hasValue("SUSPEND"),
        ConfKey.PREEMPT_MODE,
        "PreemptMode=SUSPEND requires GANG too",
        null);
    boolean preempts = PreemptModes.modeOf(mode.value()) != PreemptMode.OFF;
    refuseIf(
        preempts != settings.written(ConfKey.PREEMPT_TYPE).isPresent(),
        preempts ? ConfKey.PREEMPT_MODE : ConfKey.PREEMPT_TYPE,
        "PreemptType and PreemptMode values incompatible",
        "preemption needs both a PreemptType and a global PreemptMode other than OFF");
  }

  private void checkSelection() {
    List<String> types = settings.get(ConfKey.GRES_TYPES).list();
    refuseIf(
        types.stream().anyMatch(GresSpec::sharesGpus) && !types.contains(GresSpec.GPU),
        ConfKey.GRES_TYPES,
        "GresTypes: gres/'shared' requires that gres/gpu also be configured",
        "add gpu to GresTypes");
    String parameters = settings.get(ConfKey.SELECT_TYPE_PARAMETERS).value();
    refuseIf(
        settings.get(ConfKey.SELECT_TYPE).hasValue("select/cons_tres")
            && !parameters.matches(WITH_UNIT),
        ConfKey.SELECT_TYPE_PARAMETERS,
        "Invalid SelectTypeParameters: " + parameters + ", You need at least CR_(CPU|CORE|SOCKET)*",
        "add the unit of allocation, such as CR_Core_Memory");
  }

  private void refuseIf(boolean wrong, ConfKey key, String problem, @Nullable String hint) {
    if (wrong) {
      throw settings.get(key).refusal(problem, hint);
    }
  }
}
