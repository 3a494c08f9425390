package ctldsim.common.conf;

/**
 * The text of a configuration file, and where the user wrote it.
 *
 * @param file the file to name in a message, which may be a scenario that holds this text
 * @param firstLine the line of that file on which the text begins, counted from 1
 * @param liesOutside whether a link or its path leads out of the folder of slurm.conf
 */
public record ConfigText(String text, String file, int firstLine, boolean liesOutside) {
  public ConfigText(String text, String file, int firstLine) {
    this(text, file, firstLine, /* liesOutside= */ false);
  }
}
