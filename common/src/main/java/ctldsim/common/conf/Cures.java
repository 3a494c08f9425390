package ctldsim.common.conf;

/** Words a change to slurm.conf so that it loses nothing else that the file says. */
final class Cures {
  static final String REMOVE = "remove it";

  private Cures() {}

  static String write(Setting setting) {
    return "write " + setting;
  }

  /** A second line for a key would replace the first, so the word joins the line that is there. */
  static String addWord(GlobalSettings settings, ConfKey key, String word) {
    return settings.written(key).isPresent()
        ? "add " + word + " to " + key.spelling()
        : "add the line " + key.spelling() + "=" + word;
  }

  /** Slurm refuses a key without a value, so the last word takes its line with it. */
  static String removeWord(Setting list, String word) {
    return list.list().size() == 1 ? REMOVE : "remove " + word + " from " + list.key();
  }
}
