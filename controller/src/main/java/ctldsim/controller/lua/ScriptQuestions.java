package ctldsim.controller.lua;

import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Answers what a script's library asks with {@code box.ask}. */
public interface ScriptQuestions {
  /** The values to return. An exception stops the script, and is thrown to whoever ran it. */
  List<@Nullable Object> answer(String question, ScriptValues arguments);

  /** An answer of one value, which may be nil. */
  static List<@Nullable Object> just(@Nullable Object value) {
    return Collections.singletonList(value);
  }
}
