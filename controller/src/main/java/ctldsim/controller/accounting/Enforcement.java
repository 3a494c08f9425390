package ctldsim.controller.accounting;

import ctldsim.common.conf.ConfWord;
import ctldsim.common.conf.SlurmConf;
import ctldsim.protocol.accounting.AccountingStorage;
import java.util.function.Predicate;

/** What AccountingStorageEnforce turns on, each word with those that it implies. */
public record Enforcement(
    boolean database, boolean associations, boolean limits, boolean qos, boolean safe) {

  public static Enforcement of(SlurmConf conf) {
    boolean database = AccountingStorage.isSlurmdbd(conf);

    Predicate<ConfWord> on = word -> database && conf.has(word);
    return new Enforcement(
        database,
        on.test(ConfWord.ENFORCE_ASSOCIATIONS),
        on.test(ConfWord.ENFORCE_LIMITS),
        on.test(ConfWord.ENFORCE_QOS),
        on.test(ConfWord.ENFORCE_SAFE));
  }
}
