package ctldsim.common.process;

import java.util.function.Consumer;

/** A process's standard input. */
public interface Input {
  Input EMPTY = of("");

  static Input of(String text) {
    return onEnd -> onEnd.accept(text);
  }

  /** Hands {@code onEnd} the whole text: within this call, or in a later event. */
  void readAll(Consumer<String> onEnd);
}
