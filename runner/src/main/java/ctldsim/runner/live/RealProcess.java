package ctldsim.runner.live;

import ctldsim.common.process.ExitStatus;
import ctldsim.common.process.RunningGroup;
import java.time.Duration;
import java.util.HashSet;
import java.util.Set;

/** A real process that leads a group, as the simulation sees it. It is used only within turns. */
final class RealProcess implements RunningGroup {
  /** For how long a jump of the clock waits for a process to act on a signal. */
  private static final Duration TIME_TO_REACT = Duration.ofSeconds(2);

  private final String name;
  private final Process process;
  private final Signaller signaller;
  private final Holds holds;
  private final Set<Integer> sent = new HashSet<>();

  RealProcess(String name, Process process, Signaller signaller, Holds holds) {
    this.name = name;
    this.process = process;
    this.signaller = signaller;
    this.holds = holds;
  }

  @Override
  public void signal(int signal) {
    if (process.isAlive()) {
      expect(signal);
      signaller.toProcess(process.pid(), signal);
    }
  }

  @Override
  public void signalAll(int signal) {
    if (process.isAlive()) {
      expect(signal);
      signaller.toNewGroup(process.pid(), signal);
    }
  }

  private void expect(int signal) {
    sent.add(signal);
    holds.add(name, TIME_TO_REACT);
  }

  /**
   * Java tells a death by a signal only as 128 more than its number, which a process may exit with.
   */
  ExitStatus end() {
    holds.remove(name);
    int code = process.exitValue();
    return sent.contains(code - 128) ? ExitStatus.killedBy(code - 128) : ExitStatus.of(code);
  }
}
