package ctldsim.nodesim.slurmd;

import com.google.common.base.Ascii;
import com.google.common.primitives.Longs;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.ConfWord;
import ctldsim.common.conf.RamSpace;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.message.NodeMessage;
import ctldsim.common.process.ExitStatus;
import java.util.Objects;

/**
 * The memory that one step has taken on one node, and the two ways of limiting it: the cgroup, in
 * which the kernel kills the process that asks for too much, and OverMemoryKill, which cancels the
 * step at the next sample of job accounting.
 */
final class StepMemory {
  private static final long MEBIBYTE = 1 << 20;
  private static final long DEFAULT_SAMPLING = 30;

  private final StepOnNode host;
  private final JobShare share;
  private final long allocated;
  private final long start;
  private long used;
  private int unreportedKills;
  private boolean ranOut;
  private boolean awaitsSample;

  /** With nothing {@code allocated}, as where memory is not counted, there is no limit. */
  StepMemory(StepOnNode host, long allocated) {
    this.host = host;
    this.share = host.share;
    this.allocated = allocated;
    this.start = host.loop().now();
  }

  boolean allocate(long mebibytes) {
    if (used + mebibytes > cgroupLimit(allocated)
        || share.memoryInUse + mebibytes > cgroupLimit(share.share.memory())) {
      ranOut = true;
      unreportedKills++;
      if (host.step.diesOfAnyOomKill()) {
        host.loop().post(() -> host.step.killSilently(share::equals));
      }
      return false;
    }
    used += mebibytes;
    share.memoryInUse += mebibytes;
    if (allocated > 0 && used > allocated && !awaitsSample) {
      awaitsSample = true;
      long period = samplingPeriod(share.startup.site.config().slurm());
      if (period > 0) {
        host.loop().after(period - (host.loop().now() - start) % period, this::sample);
      }
    }
    return true;
  }

  private long cgroupLimit(long given) {
    SlurmdConfig site = share.startup.site;
    RamSpace space = site.config().cgroup().ramSpace();
    return space == null || !site.hasCgroupTasks || given == 0
        ? Long.MAX_VALUE
        : space.limitFor(given, share.startup.node.realMemory());
  }

  /** The {@code task} interval of JobAcctGatherFrequency, or 0 if no sample kills. */
  private static long samplingPeriod(SlurmConf conf) {
    if (!conf.has(ConfWord.OVER_MEMORY_KILL)
        || conf.text(ConfKey.JOB_ACCT_GATHER_TYPE)
            .filter(type -> !type.endsWith("none"))
            .isEmpty()) {
      return 0;
    }
    return conf.list(ConfKey.JOB_ACCT_GATHER_FREQUENCY).stream()
        .map(word -> Longs.tryParse(Ascii.toLowerCase(word).replace("task=", "")))
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(DEFAULT_SAMPLING);
  }

  private void sample() {
    if (!host.isOver()) {
      host.complain(
          "StepId="
              + host.fullId()
              + " exceeded memory limit ("
              + used * MEBIBYTE
              + " > "
              + allocated * MEBIBYTE
              + "), being killed");
      host.complain("Exceeded job memory limit");
      host.send(new NodeMessage.MemoryExceeded(share.job.run, host.step.suffix()));
    }
  }

  /** Once the kernel has killed in the step, each task here ends out of memory, however it ends. */
  ExitStatus review(ExitStatus status) {
    if (unreportedKills > 0) {
      host.complain(
          "Detected "
              + unreportedKills
              + (unreportedKills == 1 ? " oom_kill event" : " oom_kill events")
              + " in StepId="
              + host.fullId()
              + ". Some of the step tasks have been OOM Killed.");
      unreportedKills = 0;
      if (host.step.diesOfAnyOomKill()) {
        host.loop()
            .post(
                () ->
                    host.step.signal(
                        ExitStatus.SIGKILL, other -> !other.equals(share), /* children= */ true));
      }
    }
    return ranOut ? ExitStatus.OUT_OF_MEMORY : status;
  }

  void release() {
    share.memoryInUse -= used;
  }
}
