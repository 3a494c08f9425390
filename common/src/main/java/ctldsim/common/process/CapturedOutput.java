package ctldsim.common.process;

import ctldsim.common.error.InputException;

/** Keeps what is written to it, up to a limit that a process which writes for ever soon meets. */
public final class CapturedOutput implements Output {
  private static final int MOST_CHARACTERS = 32_000_000;

  private final String name;
  private final StringBuilder text = new StringBuilder();

  /** The {@code name} is for the message at the limit, such as "a pipe". */
  public CapturedOutput(String name) {
    this.name = name;
  }

  @Override
  public void write(String addition) {
    if (addition.length() > MOST_CHARACTERS - text.length()) {
      throw new InputException(name + " passes the limit of " + MOST_CHARACTERS + " characters");
    }
    text.append(addition);
  }

  public String text() {
    return text.toString();
  }

  int length() {
    return text.length();
  }

  void clear() {
    text.setLength(0);
    text.trimToSize();
  }
}
