package ctldsim.common.process;

import ctldsim.common.error.InputException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Files that exist only within a simulation. They never touch the host's. */
public final class SimulatedFiles implements SharedFiles {
  private static final String NULL_DEVICE = "/dev/null";
  private static final int MOST_CHARACTERS = 500_000_000;

  private final Map<String, CapturedOutput> contents = new HashMap<>();
  private long characters;

  @Override
  public Optional<String> read(String path) {
    String absolute = SharedFiles.resolve(WORKING_FOLDER, path);
    return absolute.equals(NULL_DEVICE)
        ? Optional.of("")
        : Optional.ofNullable(contents.get(absolute)).map(CapturedOutput::text);
  }

  @Override
  public Output open(String path, boolean append) {
    String absolute = SharedFiles.resolve(WORKING_FOLDER, path);
    if (absolute.equals(NULL_DEVICE)) {
      return Output.DISCARD;
    }
    CapturedOutput text = contents.computeIfAbsent(absolute, CapturedOutput::new);
    if (!append) {
      characters -= text.length();
      text.clear();
    }
    return addition -> {
      characters += addition.length();
      if (characters > MOST_CHARACTERS) {
        throw new InputException(
            "with "
                + absolute
                + ", the simulated files pass the limit of "
                + MOST_CHARACTERS
                + " characters");
      }
      text.write(addition);
    };
  }
}
