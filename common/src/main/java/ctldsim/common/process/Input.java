package ctldsim.common.process;

import java.util.function.Consumer;

/** A process's standard input. */
public interface Input {
  Input EMPTY = of("");

  /** An input that is complete before its process starts. */
  record Text(String text) implements Input {
    @Override
    public void readAll(Consumer<String> onEnd) {
      onEnd.accept(text);
    }
  }

  static Input of(String text) {
    return new Text(text);
  }

  /** Hands {@code onEnd} the whole text: within this call, or in a later event. */
  void readAll(Consumer<String> onEnd);
}
