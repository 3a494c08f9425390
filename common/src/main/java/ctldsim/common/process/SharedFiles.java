package ctldsim.common.process;

import java.util.Optional;

/** The file system that commands and all nodes share. */
public interface SharedFiles {
  /** The folder in which the commands of a scenario run. */
  String WORKING_FOLDER = "/work";

  /** The absolute path that {@code path} means in {@code folder}. */
  static String resolve(String folder, String path) {
    String whole = path.startsWith("/") ? path : folder + "/" + path;
    boolean isSimple = !whole.contains("/.") && !whole.contains("//") && !whole.endsWith("/");
    return isSimple ? whole : com.google.common.io.Files.simplifyPath(whole);
  }

  Optional<String> read(String path);

  /** Creates the file if it is missing, and empties it unless {@code append}. */
  Output open(String path, boolean append);

  /** The same for a redirection or a {@code tee} in an interpreted script. */
  default Output openForScript(String path, boolean append) {
    return open(path, append);
  }

  default void write(String path, String text) {
    open(path, /* append= */ false).write(text);
  }
}
