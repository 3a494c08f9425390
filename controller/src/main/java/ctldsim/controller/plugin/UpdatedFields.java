package ctldsim.controller.plugin;

import static ctldsim.controller.plugin.DescField.ACCOUNT;
import static ctldsim.controller.plugin.DescField.ARRAY_INX;
import static ctldsim.controller.plugin.DescField.BEGIN_TIME;
import static ctldsim.controller.plugin.DescField.BITFLAGS;
import static ctldsim.controller.plugin.DescField.COMMENT;
import static ctldsim.controller.plugin.DescField.CONTIGUOUS;
import static ctldsim.controller.plugin.DescField.CORES_PER_SOCKET;
import static ctldsim.controller.plugin.DescField.CPUS_PER_TASK;
import static ctldsim.controller.plugin.DescField.DEPENDENCY;
import static ctldsim.controller.plugin.DescField.END_TIME;
import static ctldsim.controller.plugin.DescField.EXC_NODES;
import static ctldsim.controller.plugin.DescField.FEATURES;
import static ctldsim.controller.plugin.DescField.LICENSES;
import static ctldsim.controller.plugin.DescField.MAX_CPUS;
import static ctldsim.controller.plugin.DescField.MAX_NODES;
import static ctldsim.controller.plugin.DescField.MIN_CPUS;
import static ctldsim.controller.plugin.DescField.MIN_NODES;
import static ctldsim.controller.plugin.DescField.NAME;
import static ctldsim.controller.plugin.DescField.NICE;
import static ctldsim.controller.plugin.DescField.NTASKS_PER_NODE;
import static ctldsim.controller.plugin.DescField.NUM_TASKS;
import static ctldsim.controller.plugin.DescField.PARTITION;
import static ctldsim.controller.plugin.DescField.PN_MIN_CPUS;
import static ctldsim.controller.plugin.DescField.PN_MIN_MEMORY;
import static ctldsim.controller.plugin.DescField.PN_MIN_TMP_DISK;
import static ctldsim.controller.plugin.DescField.PREFER;
import static ctldsim.controller.plugin.DescField.PRIORITY;
import static ctldsim.controller.plugin.DescField.QOS;
import static ctldsim.controller.plugin.DescField.REQUEUE;
import static ctldsim.controller.plugin.DescField.REQ_NODES;
import static ctldsim.controller.plugin.DescField.REQ_SWITCH;
import static ctldsim.controller.plugin.DescField.RESERVATION;
import static ctldsim.controller.plugin.DescField.SHARED;
import static ctldsim.controller.plugin.DescField.SOCKETS_PER_NODE;
import static ctldsim.controller.plugin.DescField.STD_ERR;
import static ctldsim.controller.plugin.DescField.STD_OUT;
import static ctldsim.controller.plugin.DescField.THREADS_PER_CORE;
import static ctldsim.controller.plugin.DescField.TIME_LIMIT;
import static ctldsim.controller.plugin.DescField.TIME_MIN;
import static ctldsim.controller.plugin.DescField.TRES_PER_NODE;
import static ctldsim.controller.plugin.DescField.WAIT4SWITCH;
import static ctldsim.controller.plugin.DescField.WCKEY;
import static ctldsim.controller.plugin.DescField.WORK_DIR;
import static ctldsim.controller.plugin.ScriptRecord.bitIf;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableBiMap;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.kernel.ClockStart;
import ctldsim.common.process.User;
import ctldsim.protocol.admin.JobUpdate;
import ctldsim.protocol.admin.RequestEdit;
import ctldsim.protocol.job.GresItem;
import ctldsim.protocol.job.ResourceRequest.Sharing;
import ctldsim.protocol.plugin.LuaConstants;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Describes an update to the plugins: only the fields that it names are set. */
final class UpdatedFields {
  /** The values of the field {@code shared}. */
  static final ImmutableBiMap<Sharing, Long> SHARINGS =
      ImmutableBiMap.of(
          Sharing.EXCLUSIVE,
          0L,
          Sharing.OVERSUBSCRIBE,
          1L,
          Sharing.EXCLUSIVE_USER,
          2L,
          Sharing.EXCLUSIVE_MCS,
          3L,
          Sharing.EXCLUSIVE_TOPO,
          4L);

  private UpdatedFields() {}

  static JobDesc of(JobUpdate update, User owner, ClockStart clock) {
    JobDesc desc = new JobDesc(owner);
    RequestEdit edit = update.edit();
    give(desc, TIME_LIMIT, update.timeLimit(), ScriptRecord::minutes);
    give(desc, TIME_MIN, update.timeMin(), ScriptRecord::minutes);
    give(desc, BEGIN_TIME, edit.begin(), clock::unixTime);
    give(desc, END_TIME, update.endTime(), clock::unixTime);
    give(desc, NICE, update.nice(), nice -> LuaConstants.NICE_OFFSET + nice);
    give(desc, ARRAY_INX, update.throttle(), String::valueOf);
    give(desc, REQUEUE, edit.requeue(), requeue -> bitIf(requeue, 0));
    desc.give(PRIORITY, update.priority());
    giveNames(desc, edit);
    giveSize(desc, edit);
    StoredFields.give(desc, edit.stored());
    desc.give(BITFLAGS, defaultsToUse(desc));
    return desc;
  }

  private static void giveNames(JobDesc desc, RequestEdit edit) {
    desc.give(NAME, edit.name());
    desc.give(COMMENT, edit.comment());
    give(desc, PARTITION, edit.partitions(), names -> String.join(",", names));
    desc.give(ACCOUNT, edit.account());
    desc.give(QOS, edit.qos());
    desc.give(RESERVATION, edit.reservation());
    desc.give(DEPENDENCY, edit.dependency());
    desc.give(LICENSES, edit.licenses());
    desc.give(FEATURES, edit.constraint());
    desc.give(PREFER, edit.prefer());
    give(desc, REQ_NODES, edit.requiredNodes(), HostList::compressSorted);
    give(desc, EXC_NODES, edit.excludedNodes(), HostList::compress);
    desc.give(STD_OUT, edit.stdout());
    desc.give(STD_ERR, edit.stderr());
    desc.give(WORK_DIR, edit.workDir());
  }

  private static void giveSize(JobDesc desc, RequestEdit edit) {
    desc.give(MIN_NODES, edit.minNodes());
    desc.give(MAX_NODES, edit.maxNodes());
    desc.give(NUM_TASKS, edit.tasks());
    desc.give(MIN_CPUS, edit.cpus());
    give(desc, MAX_CPUS, edit.maxCpus(), cpus -> cpus > 0 ? cpus : LuaConstants.NO_VAL);
    desc.give(CPUS_PER_TASK, edit.cpusPerTask());
    desc.give(NTASKS_PER_NODE, edit.tasksPerNode());
    desc.give(PN_MIN_CPUS, edit.minCpusPerNode());
    desc.give(SOCKETS_PER_NODE, edit.socketsPerNode());
    desc.give(CORES_PER_SOCKET, edit.coresPerSocket());
    desc.give(THREADS_PER_CORE, edit.threadsPerCore());
    desc.give(PN_MIN_MEMORY, ScriptRecord.memoryBits(edit.memory()));
    desc.give(PN_MIN_TMP_DISK, edit.tmpDisk());
    give(
        desc,
        TRES_PER_NODE,
        edit.gres(),
        items -> items.stream().map(GresItem::withPrefix).collect(joining(",")));
    give(desc, CONTIGUOUS, edit.contiguous(), contiguous -> bitIf(contiguous, 0));
    desc.give(SHARED, SHARINGS.get(edit.sharing()));
    desc.give(REQ_SWITCH, edit.switches());
    desc.give(WAIT4SWITCH, edit.switchWait());
  }

  /** A bit for each of the four names that the request leaves out. */
  private static long defaultsToUse(JobDesc desc) {
    return bitIf(desc.text(ACCOUNT).isEmpty(), 25)
        | bitIf(desc.text(PARTITION).isEmpty(), 26)
        | bitIf(desc.text(QOS).isEmpty(), 27)
        | bitIf(desc.text(WCKEY).isEmpty(), 28);
  }

  private static <T> void give(
      JobDesc desc, DescField field, @Nullable T value, Function<T, Object> form) {
    if (value != null) {
      desc.give(field, form.apply(value));
    }
  }
}
