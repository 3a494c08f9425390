package ctldsim.controller.plugin;

import static com.google.common.base.Strings.nullToEmpty;
import static ctldsim.controller.plugin.DescField.ALLOC_NODE;
import static ctldsim.controller.plugin.DescField.ARGC;
import static ctldsim.controller.plugin.DescField.ARGV;
import static ctldsim.controller.plugin.DescField.ARRAY_INX;
import static ctldsim.controller.plugin.DescField.BITFLAGS;
import static ctldsim.controller.plugin.DescField.CPUS_PER_TRES;
import static ctldsim.controller.plugin.DescField.GROUP_ID;
import static ctldsim.controller.plugin.DescField.HET_JOB_OFFSET;
import static ctldsim.controller.plugin.DescField.IMMEDIATE;
import static ctldsim.controller.plugin.DescField.MAIL_TYPE;
import static ctldsim.controller.plugin.DescField.MEM_PER_TRES;
import static ctldsim.controller.plugin.DescField.NTASKS_PER_CORE;
import static ctldsim.controller.plugin.DescField.NTASKS_PER_SOCKET;
import static ctldsim.controller.plugin.DescField.REQ_SWITCH;
import static ctldsim.controller.plugin.DescField.SCRIPT;
import static ctldsim.controller.plugin.DescField.SEGMENT_SIZE;
import static ctldsim.controller.plugin.DescField.STD_IN;
import static ctldsim.controller.plugin.DescField.TRES_BIND;
import static ctldsim.controller.plugin.DescField.TRES_FREQ;
import static ctldsim.controller.plugin.DescField.TRES_PER_JOB;
import static ctldsim.controller.plugin.DescField.TRES_PER_NODE;
import static ctldsim.controller.plugin.DescField.TRES_PER_SOCKET;
import static ctldsim.controller.plugin.DescField.TRES_PER_TASK;
import static ctldsim.controller.plugin.DescField.WAIT4SWITCH;
import static ctldsim.controller.plugin.ScriptRecord.bitIf;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import com.google.common.math.IntMath;
import com.google.common.primitives.Ints;
import ctldsim.common.conf.ConfWord;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.message.BatchWork;
import ctldsim.common.process.SharedFiles;
import ctldsim.controller.state.Context;
import ctldsim.protocol.admin.JobUpdate;
import ctldsim.protocol.admin.JobUpdateBuilder;
import ctldsim.protocol.admin.RequestEdit;
import ctldsim.protocol.admin.RequestEditBuilder;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.ResourceRequest;
import ctldsim.protocol.job.StoredOption;
import ctldsim.protocol.job.Submission;
import ctldsim.protocol.job.TopologyRequest;
import ctldsim.protocol.plugin.LuaConstants;
import ctldsim.protocol.plugin.LuaConstants.Flag;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Describes a new job to the plugins, as its command sent it: before any default. */
final class SubmittedFields {
  static final String SUBMIT_HOST = "localhost";

  /** The keys of {@link Submission#tres}, in their order. */
  static final ImmutableMap<DescField, String> TRES_LINES =
      ImmutableMap.of(
          CPUS_PER_TRES, "CpusPerTres",
          MEM_PER_TRES, "MemPerTres",
          TRES_BIND, "TresBind",
          TRES_FREQ, "TresFreq",
          TRES_PER_JOB, "TresPerJob",
          TRES_PER_NODE, "TresPerNode",
          TRES_PER_SOCKET, "TresPerSocket",
          TRES_PER_TASK, "TresPerTask");

  /** The script of a trace's job, of which only the length is known. */
  private static final String EMPTY_SCRIPT = "#!/bin/sh\n";

  private SubmittedFields() {}

  /** Only an operator's {@code --priority} reaches the plugins. */
  static JobDesc of(JobRequest request, Context context, boolean byOperator) {
    JobDesc desc =
        UpdatedFields.of(asUpdate(request, byOperator), request.user(), context.clock().start());
    ResourceRequest resources = request.resources();
    desc.give(GROUP_ID, request.group().uid());
    desc.give(ALLOC_NODE, SUBMIT_HOST);
    desc.give(HET_JOB_OFFSET, LuaConstants.NO_VAL);
    desc.give(ARRAY_INX, request.array());
    desc.give(IMMEDIATE, bitIf(request.immediate(), 0));
    desc.give(NTASKS_PER_SOCKET, given(resources.tasksPerSocket()));
    desc.give(NTASKS_PER_CORE, given(resources.tasksPerCore()));
    desc.give(STD_IN, input(request));
    desc.give(BITFLAGS, desc.number(BITFLAGS) | flags(request));
    if (desc.isUnset(MAIL_TYPE)) {
      desc.give(MAIL_TYPE, 0);
    }
    TRES_LINES.forEach((field, line) -> desc.give(field, request.submission().tres().get(line)));
    giveTopology(desc, resources.topology(), context.conf());
    giveProgram(desc, request);
    return desc;
  }

  /** The options that an update can have too. */
  private static JobUpdate asUpdate(JobRequest request, boolean byOperator) {
    Submission submission = request.submission();
    RequestEdit edit =
        sizeOf(request.resources())
            .words("")
            .name(request.name())
            .comment(submission.comment())
            .requeue(request.requeue())
            .begin(request.begin())
            .partitions(request.partitions())
            .account(request.account())
            .qos(request.qos())
            .reservation(request.reservation())
            .dependency(request.dependency())
            .licenses(request.licenses())
            .stdout(path(request, submission.stdout()))
            .stderr(path(request, submission.stderr()))
            .workDir(submission.workDir())
            .stored(submission.stored())
            .build();
    JobUpdateBuilder update = JobUpdateBuilder.builder().edit(edit);
    request.timeLimit().ifPresent(update::timeLimit);
    request.timeMin().ifPresent(update::timeMin);
    if (request.hold()) {
      update.priority(0L);
    } else if (byOperator) {
      request.priority().ifPresent(update::priority);
    }
    return update.nice(given(request.nice())).build();
  }

  private static RequestEditBuilder sizeOf(ResourceRequest asked) {
    return RequestEditBuilder.builder()
        .minNodes(given(asked.minNodes()))
        .maxNodes(given(asked.maxNodes()))
        .tasks(given(tasks(asked)))
        .cpus(minCpus(asked))
        .cpusPerTask(given(asked.cpusPerTask()))
        .tasksPerNode(given(asked.tasksPerNode()))
        .minCpusPerNode(given(minCpusPerNode(asked)))
        .socketsPerNode(given(asked.socketsPerNode()))
        .coresPerSocket(given(asked.coresPerSocket()))
        .threadsPerCore(given(asked.threadsPerCore()))
        .memory(asked.memory())
        .tmpDisk(given(Ints.saturatedCast(asked.tmpDisk())))
        .constraint(asked.constraint())
        .prefer(asked.prefer())
        .requiredNodes(asked.requiredNodes())
        .excludedNodes(asked.excludedNodes())
        .contiguous(asked.contiguous())
        .sharing(asked.sharing());
  }

  /** The command multiplies the tasks out only if it has TRES to check, as with {@code -c}. */
  private static int tasks(ResourceRequest asked) {
    boolean hasTres = asked.cpusPerTask() > 0 || !asked.gres().isEmpty();
    boolean hasFixedNodes = asked.minNodes() > 0 && asked.minNodes() == asked.maxNodes();
    return hasTres && hasFixedNodes ? asked.knownTasks() : asked.tasks();
  }

  private static @Nullable Integer given(int count) {
    return count == 0 ? null : count;
  }

  /** The command's estimate, in which a range of nodes has one task (lua-sees-counts-and-flags). */
  static int minCpus(ResourceRequest asked) {
    int nodes = Math.max(1, asked.minNodes());
    if (asked.overcommit()) {
      return nodes;
    }
    int implied =
        asked.maxNodes() > nodes
            ? 1
            : IntMath.saturatedMultiply(nodes, Math.max(1, asked.tasksPerNode()));
    return IntMath.saturatedMultiply(
        asked.tasks() > 0 ? asked.tasks() : implied, Math.max(1, asked.cpusPerTask()));
  }

  static int minCpusPerNode(ResourceRequest asked) {
    return Math.max(asked.minCpusPerNode(), asked.cpusPerTask());
  }

  /** Bits 14 and 15 say that the tasks, and the CPUs of each, were given. */
  private static long flags(JobRequest request) {
    ResourceRequest resources = request.resources();
    Set<StoredOption> stored = request.submission().stored().keySet();
    Boolean kill = request.killOnInvalidDependency();
    return bitIf(resources.tasks() > 0, 14)
        | bitIf(resources.cpusPerTask() > 0, 15)
        | (kill == null ? 0 : (kill ? Flag.KILL_INV_DEP : Flag.NO_KILL_INV_DEP).bit())
        | Flag.GRES_ENFORCE_BIND.bitIf(resources.enforceBinding())
        | Flag.SPREAD_JOB.bitIf(resources.spread())
        | Flag.SPREAD_SEGMENTS.bitIf(resources.topology().spreadSegments())
        | Flag.CONSOLIDATE_SEGMENTS.bitIf(resources.topology().consolidateSegments())
        | Flag.GRES_DISABLE_BIND.bitIf(stored.contains(StoredOption.DISABLE_BINDING))
        | Flag.GRES_MULT_TASKS_PER_SHARING.bitIf(stored.contains(StoredOption.ONE_TASK_PER_SHARING))
        | Flag.EXPEDITED_REQUEUE.bitIf(stored.contains(StoredOption.EXPEDITED_REQUEUE));
  }

  /** The command has put the longest wait in the place of one that was left out. */
  private static void giveTopology(JobDesc desc, TopologyRequest asked, SlurmConf conf) {
    desc.give(SEGMENT_SIZE, asked.segment());
    desc.give(REQ_SWITCH, given(asked.switches()));
    if (asked.switches() > 0 && asked.switchWait() < conf.number(ConfWord.MAX_SWITCH_WAIT)) {
      desc.give(WAIT4SWITCH, asked.switchWait());
    }
  }

  private static void giveProgram(JobDesc desc, JobRequest request) {
    List<String> arguments = arguments(request);
    Map<Long, String> fromZero = new LinkedHashMap<>();
    arguments.forEach(argument -> fromZero.put((long) fromZero.size(), argument));
    desc.give(ARGC, arguments.size());
    desc.give(ARGV, arguments.isEmpty() ? null : fromZero);
    if (request.isBatch()) {
      desc.give(
          SCRIPT, request.work() instanceof BatchWork.Script script ? script.text() : EMPTY_SCRIPT);
      desc.giveEnvironment(request.submission().environment());
    }
  }

  /** The program and its arguments. Those of srun and salloc are known only from the line. */
  static List<String> arguments(JobRequest request) {
    String command = request.submission().command();
    if (command == null) {
      return List.of();
    } else if (request.work() instanceof BatchWork.Script script) {
      return Lists.asList(command, script.arguments().toArray(String[]::new));
    }
    List<String> words =
        Splitter.on(' ')
            .splitToStream(request.submission().submitLine())
            .skip(1)
            .dropWhile(word -> !command.equals(word) && !command.endsWith("/" + word))
            .toList();
    return words.isEmpty() ? List.of(command) : words;
  }

  /** Only sbatch sends the names of its files, and it makes them absolute. */
  static @Nullable String path(JobRequest request, @Nullable String pattern) {
    return pattern == null || !request.isBatch()
        ? null
        : SharedFiles.resolve(request.submission().workDir(), pattern);
  }

  static String input(JobRequest request) {
    return nullToEmpty(
        path(
            request,
            requireNonNullElse(request.submission().text(StoredOption.STDIN), "/dev/null")));
  }
}
