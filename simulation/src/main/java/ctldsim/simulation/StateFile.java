package ctldsim.simulation;

import java.util.Arrays;
import java.util.Locale;

/** A file of the folder {@code state/} beside slurm.conf: the output of a real site's command. */
public enum StateFile {
  ACCOUNTS,
  QOS,
  SHARES,
  TAKEN,
  NODES,
  PARTITIONS,
  RESERVATIONS,
  JOBS;

  /** Its path from the folder of slurm.conf, such as {@code state/jobs}. */
  public String path() {
    return "state/" + name().toLowerCase(Locale.ROOT);
  }

  public static boolean hasPath(String path) {
    return Arrays.stream(values()).anyMatch(file -> file.path().equals(path));
  }
}
