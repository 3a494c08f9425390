package ctldsim.commands.squeue;

import static ctldsim.commands.show.NullText.orNull;
import static java.util.stream.Collectors.joining;

import ctldsim.commands.layout.FieldTable;
import ctldsim.commands.show.TresText;
import ctldsim.common.format.Amounts;
import ctldsim.protocol.job.CoreSpec;
import ctldsim.protocol.job.ResourceRequest;
import java.util.function.Function;
import java.util.stream.IntStream;

/** What squeue can print of a job's size and shape. */
final class JobSizeFields {
  /** What squeue prints for a count that is not set. */
  private static final long UNSET_COUNT = 4_294_967_294L;

  private JobSizeFields() {}

  static void addTo(FieldTable<JobRow> table) {
    table
        .add("D|NumNodes NODES", "Nodes given, or asked for", row -> row.size().nodes())
        .add("C|NumCPUs CPUS", "CPUs given, or asked for", row -> row.size().cpus())
        .add("NumTasks TASKS", "Its tasks", row -> row.size().tasks().orElse(UNSET_COUNT))
        .add("MaxNodes MAX_NODES", "The most nodes that it takes", JobSizeFields::maxNodes)
        .add(
            "MaxCPUs MAX_CPUS",
            "The most CPUs that it takes",
            row -> Math.max(row.size().cpus(), row.size().maxCpus()))
        .add("c|MinCPUs MIN_CPUS", "CPUs needed on each node", row -> row.size().minCpusPerNode())
        .add(
            "m|MinMemory MIN_MEMORY",
            "Memory for each node or CPU",
            row -> size(row, row.job().memory().mebibytes()))
        .add(
            "d|MinTmpDisk MIN_TMP_DISK",
            "Temporary disk on each node",
            row -> size(row, row.resources().tmpDisk()))
        .add(
            "CPUsPerTask|cpus-per-task CPUS_PER_TASK",
            "CPUs for each task",
            row -> row.size().cpusPerTask())
        .add(
            "NTPerNode NTASKS_PER_NODE",
            "Tasks on each node",
            row -> row.resources().tasksPerNode())
        .add(
            "NTPerCore NTASKS_PER_CORE",
            "Tasks on each core",
            row -> numberOr(row.size().tasksPerCore(), JobFields.UNKNOWN))
        .add(
            "H|Sockets SOCKETS_PER_NODE",
            "Sockets needed",
            row -> numberOr(row.resources().socketsPerNode(), "*"))
        .add(
            "I|Cores CORES_PER_SOCKET",
            "Cores needed in a socket",
            row -> numberOr(row.resources().coresPerSocket(), "*"))
        .add(
            "J|Threads THREADS_PER_CORE",
            "Threads needed in a core",
            row -> numberOr(row.resources().threadsPerCore(), "*"))
        .add("z|SCT S:C:T", "Sockets, cores and threads needed", row -> topology(row.resources()))
        .add(
            "tres-alloc|Tres TRES_ALLOC",
            "TRES given, or asked for",
            row -> TresText.of(row.status().allocatedTres().orElse(row.status().requested())))
        .add("b|tres-per-node|Gres TRES_PER_NODE", "GRES for each node", asked("TresPerNode"))
        .add("tres-per-job TRES_PER_JOB", "GRES for the whole job", asked("TresPerJob"))
        .add("tres-per-socket TRES_PER_SOCKET", "GRES for each socket", asked("TresPerSocket"))
        .add("tres-per-task TRES_PER_TASK", "TRES for each task", asked("TresPerTask"))
        .add("cpus-per-tres CPUS_PER_TRES", "CPUs for each GPU", asked("CpusPerTres"))
        .add("mem-per-tres MEM_PER_TRES", "Memory for each GPU", asked("MemPerTres"))
        .add("tres-bind TRES_BIND", "How tasks are bound to GRES", asked("TresBind"))
        .add("W|Licenses LICENSES", "Licenses asked for", row -> orNull(row.request().licenses()))
        .add("LicensesAlloc LICENSES_ALLOC", "Licenses given", row -> orNull(row.job().licenses()));
  }

  private static long maxNodes(JobRow row) {
    return Math.max(row.size().nodes(), row.size().maxNodes());
  }

  private static String topology(ResourceRequest asked) {
    return IntStream.of(asked.socketsPerNode(), asked.coresPerSocket(), asked.threadsPerCore())
        .mapToObj(count -> numberOr(count, "*"))
        .collect(joining(":"));
  }

  private static Function<JobRow, Object> asked(String key) {
    return row -> row.job().tresRequests().getOrDefault(key, JobFields.UNKNOWN);
  }

  private static String size(JobRow row, long mebibytes) {
    return row.options().convertsUnits || mebibytes == 0
        ? Amounts.memory(mebibytes)
        : mebibytes + "M";
  }

  private static String numberOr(int number, String unset) {
    return number == 0 ? unset : Integer.toString(number);
  }

  static String coreSpec(JobRow row) {
    CoreSpec spec = row.request().resources().coreSpec();
    return spec == null ? JobFields.UNKNOWN : spec.count() + (spec.ofThreads() ? " Threads" : "");
  }
}
