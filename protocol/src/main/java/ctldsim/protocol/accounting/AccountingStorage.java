package ctldsim.protocol.accounting;

import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.ConfWord;
import ctldsim.common.conf.SlurmConf;

/** What slurm.conf says of where accounting is kept. */
public final class AccountingStorage {
  private AccountingStorage() {}

  public static boolean isSlurmdbd(SlurmConf conf) {
    return conf.text(ConfKey.ACCOUNTING_STORAGE_TYPE).orElse("").endsWith("slurmdbd");
  }

  public static boolean tracksWckeys(SlurmConf conf) {
    return conf.flag(ConfKey.TRACK_WCKEY) || conf.has(ConfWord.ENFORCE_WCKEYS);
  }
}
