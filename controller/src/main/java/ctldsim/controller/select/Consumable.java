package ctldsim.controller.select;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.ConfWord;
import ctldsim.common.conf.PartitionConf;
import ctldsim.common.conf.SlurmConf;
import java.util.List;

/**
 * What SelectTypeParameters makes the unit of allocation.
 *
 * @param memory whether memory is counted too
 * @param packsCores CR_CORE_DEFAULT_DIST_BLOCK: fill one socket before the next
 */
record Consumable(
    Unit unit, boolean memory, boolean oneTaskPerCore, boolean packsCores, boolean leastLoaded) {
  /** Cores are occupied whole under all three. They differ in what a job is charged. */
  enum Unit {
    CPU,
    CORE,
    SOCKET
  }

  static Consumable of(SlurmConf conf, PartitionConf partition) {

    String own = partition.selectTypeParameters();
    String words =
        Ascii.toUpperCase(own != null ? own : conf.text(ConfKey.SELECT_TYPE_PARAMETERS).orElse(""));
    List<String> list = Splitter.on(',').splitToList(words);
    Unit unit =
        names(list, "CR_CPU") ? Unit.CPU : names(list, "CR_SOCKET") ? Unit.SOCKET : Unit.CORE;
    boolean namesUnit = unit != Unit.CORE || names(list, "CR_CORE");
    return new Consumable(
        unit,
        !namesUnit || words.contains("_MEMORY"),
        conf.has(ConfWord.CR_ONE_TASK_PER_CORE),
        conf.has(ConfWord.CR_CORE_DEFAULT_DIST_BLOCK),
        conf.has(ConfWord.CR_LLN) || partition.leastLoaded());
  }

  private static boolean names(List<String> words, String unit) {
    return words.contains(unit) || words.contains(unit + "_MEMORY");
  }
}
