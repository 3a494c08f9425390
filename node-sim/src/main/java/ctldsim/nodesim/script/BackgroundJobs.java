package ctldsim.nodesim.script;

import com.google.common.collect.Iterables;
import ctldsim.common.process.ExitStatus;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** The children that a shell started with {@code &}, and its {@code wait} for them. */
final class BackgroundJobs {
  private static final int NO_SUCH_CHILD = 127;

  private final Set<Integer> running = new LinkedHashSet<>();
  private final Map<Integer, Integer> statuses = new HashMap<>();
  private List<Integer> awaited = List.of();
  private @Nullable IntConsumer waiter;

  void start(Frame frame, ScriptCommand command) {
    int processId = frame.shell().group.nextProcessId();
    frame.shell().fork(command, frame.streams(), status -> ended(processId, status));
    running.add(processId);
    frame.variables().set("!", Integer.toString(processId));
  }

  /** Waits for these children, or for all if none is named. */
  void await(List<Integer> processIds, IntConsumer then) {
    awaited = processIds;
    waiter = then;
    wakeIfDone();
  }

  void interruptWait(int status) {
    IntConsumer woken = waiter;
    waiter = null;
    if (woken != null) {
      woken.accept(status);
    }
  }

  private void ended(int processId, ExitStatus status) {
    running.remove(processId);
    statuses.put(processId, status.shellCode());
    wakeIfDone();
  }

  private void wakeIfDone() {
    if (awaited.isEmpty() && running.isEmpty()) {
      statuses.clear();
      interruptWait(0);
    } else if (!awaited.isEmpty() && Collections.disjoint(running, awaited)) {
      interruptWait(statuses.getOrDefault(Iterables.getLast(awaited), NO_SUCH_CHILD));
    }
  }
}
