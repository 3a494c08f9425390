package ctldsim.common.message;

import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.ConfWord;
import ctldsim.common.conf.SlurmConf;
import org.jspecify.annotations.Nullable;

/** The site's scripts whose end a job's state waits for. */
public enum JobScript {
  PROLOG_SLURMCTLD(ConfKey.PROLOG_SLURMCTLD),
  /** Under {@code PrologFlags=Alloc}, on all of the job's nodes. */
  PROLOG(ConfKey.PROLOG),
  EPILOG_SLURMCTLD(ConfKey.EPILOG_SLURMCTLD);

  private final ConfKey key;

  JobScript(ConfKey key) {
    this.key = key;
  }

  /** Its key in slurm.conf. */
  public String key() {
    return key.spelling();
  }

  /** This script, if jobs wait for it under {@code conf}. */
  public @Nullable JobScript ifAwaited(SlurmConf conf) {
    boolean awaited =
        conf.isSet(key)
            && (this != PROLOG
                || (conf.has(ConfWord.PROLOG_ALLOC) && !conf.has(ConfWord.PROLOG_NO_HOLD)));
    return awaited ? this : null;
  }
}
