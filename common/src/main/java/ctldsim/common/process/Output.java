package ctldsim.common.process;

/** Where a process writes. */
public interface Output {
  Output DISCARD = text -> {};

  void write(String text);

  default void line(String text) {
    write(text + "\n");
  }
}
