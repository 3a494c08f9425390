package ctldsim.controller.plugin;

import static com.google.common.base.Strings.emptyToNull;
import static ctldsim.controller.plugin.DescField.ACCOUNT;
import static ctldsim.controller.plugin.DescField.BEGIN_TIME;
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
import static ctldsim.controller.plugin.DescField.WORK_DIR;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.primitives.Ints;
import com.google.common.primitives.Longs;
import ctldsim.common.conf.ConfWord;
import ctldsim.common.conf.MemorySpec;
import ctldsim.common.error.InputException;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.kernel.ClockStart;
import ctldsim.controller.state.Context;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.admin.JobUpdate;
import ctldsim.protocol.admin.JobUpdateBuilder;
import ctldsim.protocol.admin.RequestEdit;
import ctldsim.protocol.admin.RequestEditBuilder;
import ctldsim.protocol.job.ResourceRequest.Sharing;
import ctldsim.protocol.job.StoredOption;
import ctldsim.protocol.plugin.LuaConstants;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** Puts what the plugins wrote into an update. */
final class RewrittenUpdate {
  static final JobUpdate NOTHING =
      JobUpdateBuilder.builder()
          .edit(
              RequestEditBuilder.builder()
                  .words("by job_submit.lua")
                  .stored(ImmutableMap.of())
                  .build())
          .build();

  private final JobDesc desc;
  private final ClockStart clock;
  private final long longestSwitchWait;
  private final boolean ofNewJob;

  /** A field that was unset takes a key out of an update, and clears an option of a new job. */
  RewrittenUpdate(JobDesc desc, Context context, boolean ofNewJob) {
    this.desc = desc;
    this.clock = context.clock().start();
    this.longestSwitchWait = context.conf().number(ConfWord.MAX_SWITCH_WAIT);
    this.ofNewJob = ofNewJob;
  }

  static ImmutableList<String> items(String list) {
    return ImmutableList.copyOf(Splitter.on(',').omitEmptyStrings().split(list));
  }

  JobUpdate of(JobUpdate asked) {
    JobUpdateBuilder update = JobUpdateBuilder.builder(asked).edit(editOf(asked.edit()));
    number(TIME_LIMIT, RewrittenUpdate::seconds, update::timeLimit);
    number(TIME_MIN, RewrittenUpdate::seconds, update::timeMin);
    number(END_TIME, this::moment, update::endTime);
    number(PRIORITY, priority -> priority, update::priority);
    number(NICE, nice -> (int) (nice - LuaConstants.NICE_OFFSET), update::nice);
    return update.build();
  }

  RequestEdit editOf(RequestEdit asked) {
    RequestEditBuilder edit = RequestEditBuilder.builder(asked);
    takeNames(edit);
    takeSize(edit);
    number(BEGIN_TIME, this::moment, edit::begin);
    number(REQUEUE, requeue -> requeue != 0, edit::requeue);
    Map<StoredOption, String> stored = new LinkedHashMap<>(asked.stored());
    StoredFields.takeChanges(desc)
        .forEach(
            (option, text) ->
                stored.compute(option, (same, old) -> ofNewJob ? text : emptyToNull(text)));
    return edit.stored(ImmutableMap.copyOf(stored)).build();
  }

  private void takeNames(RequestEditBuilder edit) {
    text(NAME, edit::name);
    text(COMMENT, edit::comment);
    text(ACCOUNT, edit::account);
    text(QOS, edit::qos);
    text(RESERVATION, edit::reservation);
    text(DEPENDENCY, edit::dependency);
    text(LICENSES, edit::licenses);
    text(FEATURES, edit::constraint);
    text(PREFER, edit::prefer);
    text(STD_OUT, edit::stdout);
    text(STD_ERR, edit::stderr);
    text(WORK_DIR, edit::workDir);
    list(PARTITION, RewrittenUpdate::items, edit::partitions);
    list(REQ_NODES, RewrittenUpdate::hosts, edit::requiredNodes);
    list(EXC_NODES, RewrittenUpdate::hosts, edit::excludedNodes);
  }

  private void takeSize(RequestEditBuilder edit) {
    count(MIN_NODES, edit::minNodes);
    count(MAX_NODES, edit::maxNodes);
    count(NUM_TASKS, edit::tasks);
    count(MIN_CPUS, edit::cpus);
    count(MAX_CPUS, edit::maxCpus);
    count(CPUS_PER_TASK, edit::cpusPerTask);
    count(NTASKS_PER_NODE, edit::tasksPerNode);
    count(PN_MIN_CPUS, edit::minCpusPerNode);
    count(SOCKETS_PER_NODE, edit::socketsPerNode);
    count(CORES_PER_SOCKET, edit::coresPerSocket);
    count(THREADS_PER_CORE, edit::threadsPerCore);
    count(PN_MIN_TMP_DISK, edit::tmpDisk);
    number(PN_MIN_MEMORY, RewrittenUpdate::memory, edit::memory);
    number(CONTIGUOUS, contiguous -> contiguous != 0, edit::contiguous);
    number(SHARED, this::sharing, edit::sharing);
    count(REQ_SWITCH, edit::switches);
    number(WAIT4SWITCH, seconds -> Math.min(seconds, longestSwitchWait), edit::switchWait);
    if (!ofNewJob) {
      list(TRES_PER_NODE, RewrittenUpdate::items, edit::gres);
    }
  }

  static long seconds(long minutes) {
    return minutes == LuaConstants.INFINITE ? SlurmTime.INFINITE : minutes * 60;
  }

  private long moment(long unixTime) {
    return Longs.constrainToRange(unixTime, 1, LuaConstants.INFINITE * 60) + clock.utcOffset();
  }

  private static MemorySpec memory(long bits) {
    long mebibytes = bits & Long.MAX_VALUE;
    boolean isPerCpu = mebibytes != bits && mebibytes > 0;
    return new MemorySpec(
        isPerCpu ? MemorySpec.Per.CPU : MemorySpec.Per.NODE,
        Math.min(mebibytes, LuaConstants.INFINITE));
  }

  private Sharing sharing(long value) {
    Sharing sharing = UpdatedFields.SHARINGS.inverse().get(value);
    if (sharing == null) {
      desc.ignore("shared = " + value);
    }
    return requireNonNullElse(sharing, Sharing.DEFAULT);
  }

  private static ImmutableList<String> hosts(String list) {
    try {
      return list.isEmpty()
          ? ImmutableList.of()
          : ImmutableSet.copyOf(HostList.expand(list)).asList();
    } catch (InputException malformed) {
      throw new SlurmRefusal(SlurmError.INVALID_NODE_NAME);
    }
  }

  private void text(DescField field, Consumer<@Nullable String> setter) {
    if (desc.takeChange(field)) {
      setter.accept(ofNewJob ? desc.text(field) : emptyToNull(desc.text(field)));
    }
  }

  private void list(
      DescField field,
      Function<String, ImmutableList<String>> parser,
      Consumer<@Nullable ImmutableList<String>> setter) {
    text(field, text -> setter.accept(text == null ? null : parser.apply(text)));
  }

  private void count(DescField field, Consumer<@Nullable Integer> setter) {
    number(
        field,
        Ints::saturatedCast,
        count -> setter.accept(count == null && ofNewJob ? Integer.valueOf(0) : count));
  }

  private <T> void number(DescField field, LongFunction<T> form, Consumer<@Nullable T> setter) {
    if (desc.takeChange(field)) {
      setter.accept(desc.isUnset(field) ? null : form.apply(desc.number(field)));
    }
  }
}
