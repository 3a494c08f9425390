package ctldsim.runner.live;

import static java.nio.charset.StandardCharsets.UTF_8;

import ctldsim.common.process.ExitStatus;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** All that a live cluster has started, so that none of it outlives the cluster. */
final class StartedProcesses {
  /** How long a process has between SIGTERM and SIGKILL. */
  private static final Duration GRACE = Duration.ofSeconds(2);

  private static final Duration POLL = Duration.ofMillis(5);

  private final String mark;
  private final Signaller signaller = new Signaller();
  private final Set<Process> leaders = ConcurrentHashMap.newKeySet();

  StartedProcesses(LiveFolder folder) {
    this.mark = LiveFolder.MARK + "=" + folder.root() + "\0";
  }

  /** This process's variables, but for those of a real job or another cluster around it. */
  static Map<String, String> inheritedEnvironment() {
    Map<String, String> environment = new LinkedHashMap<>(System.getenv());
    dropOuterJob(environment);
    return environment;
  }

  /** With the variables of a real job, srun would look for that job here. */
  static void dropOuterJob(Map<String, String> environment) {
    if (environment.containsKey("SLURM_JOB_ID")) {
      environment.keySet().removeIf(name -> name.startsWith("SLURM_"));
    }
    environment.remove(CallRequest.PROCESS);
  }

  Signaller signaller() {
    return signaller;
  }

  void add(Process leader) {
    leaders.add(leader);
  }

  void killGroup(Process leader) {
    signaller.toGroup(leader.pid(), ExitStatus.SIGKILL);
    leaders.remove(leader);
  }

  /** Ends every process: by SIGTERM, and then those that are left by SIGKILL. */
  void endAll() throws IOException, InterruptedException {
    List<ProcessHandle> found = find();
    signalGroups(ExitStatus.SIGTERM);
    found.forEach(ProcessHandle::destroy);
    awaitEnd(found, GRACE);
    signalGroups(ExitStatus.SIGKILL);
    // A process may start another while it is being killed.
    for (int round = 0; round < 3 && !found.isEmpty(); round++) {
      found =
          Stream.concat(found.stream().filter(StartedProcesses::runs), find().stream()).toList();
      found.forEach(ProcessHandle::destroyForcibly);
      awaitEnd(found, GRACE);
    }
  }

  /** The id of a leader that has ended may have gone to a stranger, whose group is spared. */
  private void signalGroups(int signal) throws IOException, InterruptedException {
    for (Process leader : leaders) {
      if (leader.isAlive() || ProcessHandle.of(leader.pid()).isEmpty()) {
        signaller.toGroup(leader.pid(), signal);
      }
    }
    signaller.close();
  }

  /** The descendants, and on Linux also those that have left their parents and their groups. */
  private List<ProcessHandle> find() {
    Stream<ProcessHandle> descendants =
        leaders.stream()
            .filter(Process::isAlive)
            .flatMap(leader -> Stream.concat(Stream.of(leader.toHandle()), leader.descendants()));
    return Stream.concat(descendants, ProcessHandle.allProcesses().filter(this::isMarked))
        .filter(StartedProcesses::runs)
        .toList();
  }

  private boolean isMarked(ProcessHandle process) {
    return fromProc(process, "environ").contains(mark);
  }

  /** Java takes a process that has ended for alive until its parent has waited for it. */
  private static boolean runs(ProcessHandle process) {
    String status = fromProc(process, "stat");
    return process.isAlive() && !status.startsWith(") Z", status.lastIndexOf(')'));
  }

  /** Empty if the process has ended, is another user's, or the system has no /proc. */
  private static String fromProc(ProcessHandle process, String file) {
    try (InputStream in = Files.newInputStream(Path.of("/proc/" + process.pid(), file))) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException unreadable) {
      return "";
    }
  }

  private static void awaitEnd(List<ProcessHandle> processes, Duration longest)
      throws InterruptedException {
    long began = System.nanoTime();
    while (processes.stream().anyMatch(StartedProcesses::runs)
        && System.nanoTime() - began < longest.toNanos()) {
      Thread.sleep(POLL.toMillis());
    }
  }
}
