package ctldsim.common.process;

import ctldsim.common.error.InputException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The simulated file system that commands and all nodes share. It never touches the host's. */
public final class SharedFiles {
  /** The folder in which commands and jobs run. */
  public static final String WORKING_FOLDER = "/work";

  private static final String NULL_DEVICE = "/dev/null";

  private static final int MOST_CHARACTERS = 500_000_000;

  private final Map<String, CapturedOutput> contents = new HashMap<>();
  private long characters;

  /** The absolute path that {@code path} means in {@code folder}. */
  public static String resolve(String folder, String path) {
    String whole = path.startsWith("/") ? path : folder + "/" + path;
    boolean isSimple = !whole.contains("/.") && !whole.contains("//") && !whole.endsWith("/");
    return isSimple ? whole : com.google.common.io.Files.simplifyPath(whole);
  }

  public Optional<String> read(String path) {
    String absolute = resolve(WORKING_FOLDER, path);
    return absolute.equals(NULL_DEVICE)
        ? Optional.of("")
        : Optional.ofNullable(contents.get(absolute)).map(CapturedOutput::text);
  }

  public void write(String path, String text) {
    open(path, /* append= */ false).write(text);
  }

  /** Creates the file if it is missing, and empties it unless {@code append}. */
  public Output open(String path, boolean append) {
    String absolute = resolve(WORKING_FOLDER, path);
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
