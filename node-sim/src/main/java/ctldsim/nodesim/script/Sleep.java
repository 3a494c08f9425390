package ctldsim.nodesim.script;

import com.google.common.base.Ascii;
import com.google.common.primitives.Doubles;
import ctldsim.common.kernel.Clock;
import ctldsim.common.kernel.EventLoop;
import ctldsim.common.kernel.Scheduled;
import ctldsim.common.process.ExitStatus;
import ctldsim.common.process.Signals;
import java.util.HashSet;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Consumer;

/** A process that only lets time pass. */
final class Sleep extends SimulatedProcess {
  private Scheduled alarm;
  private boolean stopped;
  private final Set<Integer> ignored = new HashSet<>();

  Sleep(ProcessGroup group, long seconds, Consumer<ExitStatus> onExit) {
    super(group, onExit);
    alarm = group.setting().loop().after(seconds, () -> end(ExitStatus.SUCCESS));
  }

  /** The seconds of an argument such as {@code 90}, {@code 1.5m} or {@code infinity}. */
  static OptionalLong parse(String word) {
    if (Ascii.equalsIgnoreCase(word, "infinity") || Ascii.equalsIgnoreCase(word, "inf")) {
      return OptionalLong.of(Clock.NEVER);
    }
    int unit = word.isEmpty() ? -1 : "smhd".indexOf(word.charAt(word.length() - 1));
    Double number = Doubles.tryParse(unit < 0 ? word : word.substring(0, word.length() - 1));
    if (number == null || number.isNaN() || number < 0) {
      return OptionalLong.empty();
    }
    long[] units = {1, 60, 3600, 86_400};
    // Rounded up, so that a loop which polls every tenth of a second lets time pass.
    return OptionalLong.of(
        Math.min(Clock.NEVER, (long) Math.ceil(number * units[Math.max(0, unit)])));
  }

  @Override
  public void signal(int signal) {
    EventLoop loop = group.setting().loop();
    if (Signals.isFatal(signal) && !ignored.contains(signal)) {
      end(ExitStatus.killedBy(signal));
    } else if (Signals.stops(signal) && !ignored.contains(signal)) {
      stopped = true;
      alarm.cancel();
    } else if (signal == Signals.CONTINUE && stopped && !hasEnded()) {
      // As on Linux, the time for which it was stopped counts as slept.
      stopped = false;
      alarm = loop.after(Math.max(0, alarm.time() - loop.now()), () -> end(ExitStatus.SUCCESS));
    }
  }

  @Override
  void inheritIgnoring(int signal) {
    ignored.add(signal);
  }

  @Override
  void end(ExitStatus status) {
    alarm.cancel();
    super.end(status);
  }
}
