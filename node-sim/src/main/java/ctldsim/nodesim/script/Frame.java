package ctldsim.nodesim.script;

import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * What surrounds a command as it runs.
 *
 * @param tested whether its status is a condition, which {@code set -e} leaves alone
 * @param onReturn where {@code return} goes
 */
record Frame(
    ShellProcess shell,
    Streams streams,
    boolean tested,
    @Nullable Loop loop,
    @Nullable IntConsumer onReturn) {
  /** Where {@code break} and {@code continue} go. */
  record Loop(Runnable onBreak, Runnable onContinue) {}

  Frame with(Streams redirected) {
    return new Frame(shell, redirected, tested, loop, onReturn);
  }

  Frame asCondition() {
    return new Frame(shell, streams, true, loop, onReturn);
  }

  Frame inLoop(Runnable onBreak, Runnable onContinue) {
    return new Frame(shell, streams, tested, new Loop(onBreak, onContinue), onReturn);
  }

  Frame returningTo(IntConsumer caller) {
    return new Frame(shell, streams, tested, null, caller);
  }

  Variables variables() {
    return shell.variables();
  }

  Call call(List<String> words) {
    return new Call(shell.group, words, variables().environment(), streams);
  }
}
