package ctldsim.controller.accounting;

import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.Options;
import ctldsim.common.conf.SlurmConf;
import java.util.function.Predicate;

/** What AccountingStorageEnforce turns on, each word with those that it implies. */
public record Enforcement(
    boolean database, boolean associations, boolean limits, boolean qos, boolean safe) {

  public static Enforcement of(SlurmConf conf) {
    boolean database = conf.text(ConfKey.ACCOUNTING_STORAGE_TYPE).orElse("").endsWith("slurmdbd");
    Options words = conf.options(ConfKey.ACCOUNTING_STORAGE_ENFORCE);
    Predicate<String> on = word -> database && words.has(word);
    return new Enforcement(
        database, on.test("associations"), on.test("limits"), on.test("qos"), on.test("safe"));
  }
}
