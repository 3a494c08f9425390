package ctldsim.protocol.job;

import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.SlurmConf;

/** A part of a multifactor priority, apart from the TRES. */
public enum Factor {
  AGE(ConfKey.PRIORITY_WEIGHT_AGE),
  ASSOCIATION(ConfKey.PRIORITY_WEIGHT_ASSOC),
  FAIR_SHARE(ConfKey.PRIORITY_WEIGHT_FAIRSHARE),
  JOB_SIZE(ConfKey.PRIORITY_WEIGHT_JOB_SIZE),
  PARTITION(ConfKey.PRIORITY_WEIGHT_PARTITION),
  QOS(ConfKey.PRIORITY_WEIGHT_QOS);

  private final ConfKey weightKey;

  Factor(ConfKey weightKey) {
    this.weightKey = weightKey;
  }

  public ConfKey weightKey() {
    return weightKey;
  }

  /** Its weight as slurm.conf gives it. */
  public long weightIn(SlurmConf conf) {
    return conf.number(weightKey);
  }
}
