package ctldsim.commands.squeue;

import static ctldsim.commands.show.NullText.orNull;

import ctldsim.commands.layout.FieldTable;
import ctldsim.commands.show.ArrayText;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.hostlist.HostList;
import ctldsim.protocol.job.JobState;
import ctldsim.protocol.job.StoredOption;
import java.util.function.Function;

/** What squeue can print of a step. */
final class StepFields {
  static final FieldTable<StepRow> TABLE =
      new FieldTable<StepRow>("Fields of steps")
          .add(
              "i|StepId STEPID",
              "The id, as 7.0 or 7_2.batch",
              row ->
                  ArrayText.ownId(row.job(), row.style().longestIndices())
                      + "."
                      + row.step().suffix())
          .add("JobId JOB_ID", "The id of its job", row -> row.job().id())
          .add(
              "ArrayJobId ARRAY_JOB_ID",
              "The id of its job's array, or 0",
              row -> row.job().array() == null ? 0 : JobOrder.arrayId(row.job()))
          .add(
              "ArrayTaskId ARRAY_TASK_ID",
              "Its job's index",
              row -> JobFields.tasks(row.job(), row.style()))
          .add("j|StepName NAME", "Its name", row -> row.step().name())
          .add("u|UserName USER", "Its user", row -> row.job().request().user().name())
          .add("U|UserId UID", "Its user's number", row -> row.job().request().user().uid())
          .add("P|Partition PARTITION", "Its partition", row -> row.step().partition())
          .add("Cluster CLUSTER", "ClusterName", StepRow::cluster)
          .add("StepState STATE", "Its state", row -> JobState.RUNNING)
          .add(
              "S|StartTime START_TIME",
              "When it started",
              row -> row.style().moment(row.step().startTime()))
          .addOverflowing(
              "M|TimeUsed TIME", "How long it has run", row -> SlurmTime.compact(row.view().used()))
          .addOverflowing(
              "l|TimeLimit TIME_LIMIT",
              "Its own time limit",
              row -> SlurmTime.compact(row.step().request().timeLimit()))
          .addOverflowing(
              "N|Nodes NODELIST", "Its nodes", row -> HostList.compressSorted(row.step().nodes()))
          .add("A|NumTasks TASKS", "Its tasks", row -> row.step().tasks())
          .add("NumCPUs NUM_CPUS", "Its CPUs; 0 unless srun made it", row -> row.view().cpus())
          .add("b|tres-per-node|Gres TRES_PER_JOB", "GRES for each node", asked("TresPerNode"))
          .add(
              "tres-per-step|tres-per-job TRES_PER_STEP",
              "TRES for the whole step",
              asked("TresPerStep"))
          .add("tres-per-socket TRES_PER_SOCKET", "GRES for each socket", asked("TresPerSocket"))
          .add("tres-per-task TRES_PER_TASK", "TRES for each task", asked("TresPerTask"))
          .add("cpus-per-tres CPUS_PER_TRES", "CPUs for each GPU", asked("CpusPerTres"))
          .add("mem-per-tres MEM_PER_TRES", "Memory for each GPU", asked("MemPerTres"))
          .add("tres-bind TRES_BIND", "How tasks are bound to GRES", asked("TresBind"))
          .add("tres-freq TRES_FREQ", "Its --gpu-freq", asked("TresFreq"))
          .add("Container CONTAINER", "Its --container", stored(StoredOption.CONTAINER))
          .add("ContainerId CONTAINERID", "Its --container-id", stored(StoredOption.CONTAINER_ID))
          .add(
              "ContainerType CONTAINERTYPE",
              "Its --container-type",
              stored(StoredOption.CONTAINER_TYPE))
          .add("Network NETWORK", "Its --network", stored(StoredOption.NETWORK))
          .fixed(orNull(null), "ResvPorts|ResvPort RESERVED_PORTS")
          .notModelled("CPUFreq", "StdErr", "StdIn", "StdOut");

  private StepFields() {}

  private static Function<StepRow, Object> asked(String key) {
    return row -> orNull(row.step().request().submission().tres().get(key));
  }

  private static Function<StepRow, Object> stored(StoredOption option) {
    return row -> orNull(row.step().request().submission().text(option));
  }
}
