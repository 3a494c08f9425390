package ctldsim.nodesim.script;

import static java.util.Objects.requireNonNull;

/** The script has come to something whose effect the simulator cannot know. */
final class Uninterpretable extends RuntimeException {
  /** Names {@code what} for a note, such as "a here-document". */
  Uninterpretable(String what) {
    super(what, null, false, false);
  }

  String what() {
    return requireNonNull(getMessage());
  }
}
