package ctldsim.common.message;

import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.PowerAction;
import ctldsim.common.conf.SlurmConf;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The programs through which the controller switches machines on and off. */
public enum PowerProgram {
  RESUME(ConfKey.RESUME_PROGRAM),
  SUSPEND(ConfKey.SUSPEND_PROGRAM),
  RESUME_FAIL(ConfKey.RESUME_FAIL_PROGRAM),
  REBOOT(ConfKey.REBOOT_PROGRAM);

  private final ConfKey key;

  PowerProgram(ConfKey key) {
    this.key = key;
  }

  /** Its key in slurm.conf. */
  public String key() {
    return key.spelling();
  }

  /** What runs for it: the PowerAction that a request has {@code chosen}, or else its own. */
  public Optional<PowerAction> action(SlurmConf conf, @Nullable String chosen) {
    return chosen == null ? conf.program(key) : conf.powerAction(chosen);
  }
}
