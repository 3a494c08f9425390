package ctldsim.common.conf;

import java.util.Optional;

/** The folder of slurm.conf. */
public interface ConfigFiles {
  /** The file with this relative {@code name}, if there is one. */
  Optional<ConfigText> read(String name);
}
