package ctldsim.nodesim.slurmd;

import com.google.common.collect.ImmutableList;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.ConfWord;
import ctldsim.common.message.NodeMessage;
import ctldsim.common.message.NodeShare;
import ctldsim.common.process.ExitStatus;
import ctldsim.common.process.Output;
import ctldsim.common.process.ProgramCall;
import ctldsim.common.process.RunningGroup;
import ctldsim.nodesim.device.DeviceMemoryLimit;
import ctldsim.nodesim.event.JobScriptFailed;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One run of a job on one node, from its booking through Prolog and work to its Epilog. */
final class JobShare {
  private static final String PROLOG = "Prolog";
  private static final String EPILOG = "Epilog";

  private enum Stage {
    BOOKED,
    IN_PROLOG,
    READY,
    PROLOG_FAILED,
    IN_EPILOG,
    GONE
  }

  final RunningJob job;
  final Slurmd slurmd;
  final Startup startup;
  final SlurmdConfig site;
  final NodeShare share;

  /** The MiB that its steps have taken here. */
  long memoryInUse;

  private Stage stage = Stage.BOOKED;
  private boolean terminating;
  private boolean reportsInAnswer;
  private int processes;
  private @Nullable Runnable afterProlog;
  private @Nullable RunningGroup nodeScript;
  private @Nullable DeviceMemoryLimit memory;

  JobShare(RunningJob job, Slurmd slurmd, NodeShare share) {
    this.job = job;
    this.slurmd = slurmd;
    this.startup = slurmd.startup();
    this.site = startup.site;
    this.share = slurmd.book(job.run, share);
    slurmd.add(this);
  }

  /** Whether a Prolog that takes time, or may fail, is still to end. */
  boolean awaitsProlog() {
    return stage == Stage.IN_PROLOG
        || (stage == Stage.BOOKED && site.hasProlog && job.scripts.has(PROLOG));
  }

  /**
   * Runs the Prolog unless it has begun, and {@code then} when it has ended or the node is gone.
   */
  void afterProlog(Runnable then) {
    if (!awaitsProlog()) {
      then.run();
      return;
    }
    Runnable earlier = afterProlog;
    afterProlog =
        earlier == null
            ? then
            : () -> {
              earlier.run();
              then.run();
            };
    if (stage == Stage.BOOKED) {
      stage = Stage.IN_PROLOG;
      runNodeScript(
          PROLOG,
          site.config().slurm().prologTimeout(),
          failed -> {
            stage = failed ? Stage.PROLOG_FAILED : Stage.READY;
            if (failed) {
              job.world.send(
                  new NodeMessage.Launched(job.run, ImmutableList.of(slurmd.receipt(failed))));
            }
            wakeWaiters();
            leaveIfIdle();
          });
    }
  }

  void skipProlog() {
    stage = Stage.READY;
  }

  /** Begins to end the share, of which a process lives on for so many {@code seconds}. */
  void leaveAfter(long seconds) {
    beginTermination();
    processStarted();
    job.world.loop().after(seconds, this::processEnded);
  }

  boolean prologFailed() {
    return stage == Stage.PROLOG_FAILED;
  }

  boolean acceptsWork() {
    return !terminating && (stage == Stage.BOOKED || stage == Stage.READY);
  }

  boolean isTerminating() {
    return terminating;
  }

  boolean isGone() {
    return stage == Stage.GONE;
  }

  /** The job's limit on device memory here. */
  DeviceMemoryLimit memory() {
    if (memory == null) {
      memory = new DeviceMemoryLimit(startup.devices, share.gres(), null);
    }
    return memory;
  }

  void processStarted() {
    processes++;
  }

  void processEnded() {
    processes--;
    leaveIfIdle();
  }

  /** The controller may hand the share out again from now on, so the ledger lets go of it. */
  void beginTermination() {
    terminating = true;
    slurmd.release(job.run);
  }

  /** Whether an order to end the run finds no process here, and no Epilog to run. */
  boolean hasNothingToEnd() {
    return processes == 0 && stage != Stage.IN_PROLOG && !site.hasEpilog;
  }

  /** The answer to the order says that the run has left, so no message of its own will. */
  void reportInAnswer() {
    reportsInAnswer = true;
  }

  void leaveIfIdle() {
    if (!terminating
        || processes > 0
        || stage == Stage.IN_PROLOG
        || stage == Stage.IN_EPILOG
        || isGone()) {
      return;
    }
    if (site.hasEpilog && job.scripts.has(EPILOG)) {
      stage = Stage.IN_EPILOG;
      runNodeScript(
          EPILOG, site.config().slurm().epilogTimeout(), failed -> leave(slurmd.receipt(failed)));
    } else {
      leave(reportsInAnswer ? null : slurmd.success);
    }
  }

  void vanish() {
    leave(null);
    killNodeScript();
    job.lose(this);
    wakeWaiters();
  }

  private void leave(NodeMessage.@Nullable Receipt receipt) {
    stage = Stage.GONE;
    slurmd.remove(this);
    job.shareLeft(receipt);
  }

  private void killNodeScript() {
    if (nodeScript != null) {
      nodeScript.signalAll(ExitStatus.SIGKILL);
    }
  }

  private void wakeWaiters() {
    Runnable waiters = afterProlog;
    afterProlog = null;
    if (waiters != null) {
      waiters.run();
    }
  }

  /** A script that outlasts its {@code timeout} is killed, and so fails. */
  private void runNodeScript(String key, long timeout, Consumer<Boolean> onEnd) {
    boolean isSerial = site.config().slurm().has(ConfWord.PROLOG_SERIAL);
    Scripts.Ending ending =
        (status, timedOut) -> {
          if (isSerial) {
            slurmd.serialScripts.next();
          }
          slurmd.whenAwake(() -> nodeScriptEnded(key, status, onEnd));
        };
    ProgramCall call = new ProgramCall(key, List.of(), Environments.ofNodeScript(this, key));
    Runnable start =
        () -> {
          nodeScript =
              job.scripts.runWithin(timeout, call, startup.hostname, Output.DISCARD, ending);
          if (stage == Stage.IN_PROLOG) {
            reportIfPrologHangs();
          }
        };
    if (isSerial) {
      slurmd.serialScripts.add(start);
    } else {
      start.run();
    }
  }

  private void reportIfPrologHangs() {
    long patience = Math.max(2, site.config().slurm().seconds(ConfKey.MESSAGE_TIMEOUT) - 2);
    job.world
        .loop()
        .after(
            patience,
            () ->
                slurmd.whenAwake(
                    () -> {
                      if (stage == Stage.IN_PROLOG) {
                        job.world.send(new NodeMessage.PrologHung(job.run, slurmd.node));
                      }
                    }));
  }

  private void nodeScriptEnded(String key, ExitStatus status, Consumer<Boolean> onEnd) {
    if (isGone()) {
      return;
    }
    if (!status.isSuccess()) {
      slurmd.record(new JobScriptFailed(slurmd.node, job.run, key, status));
    }
    onEnd.accept(!status.isSuccess());
  }
}
