package ctldsim.protocol.job;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Maps;
import ctldsim.common.conf.SlurmConf;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * The variables of a heterogeneous job. Those of one component end in {@code _HET_GROUP_} and its
 * offset, and are repeated under the older ending {@code _PACK_GROUP_}.
 */
public final class HetEnvironment {
  private static final String OLD_ENDING = "_PACK_GROUP_";
  private static final String ENDING = "_HET_GROUP_";
  private static final String TRES_PER_TASK = "SLURM_TRES_PER_TASK";

  /** Those that repeat a component's options. They are not set without an ending. */
  private static final Pattern OF_OPTIONS =
      Pattern.compile(
          "SLURM_(CPUS_PER_(GPU|TASK)|DISTRIBUTION|DIST_PLANESIZE|GPUS.*|GPU_FREQ|MEM_BIND.*"
              + "|MEM_PER_GPU|NTASKS_PER_.*|THREADS_PER_CORE|TRES_BIND|TRES_PER_TASK)");

  /** Those of a component's allocation that a batch script is told. */
  private static final Pattern OF_SCRIPT =
      Pattern.compile(
          "SLURM_(JOB_(ACCOUNT|CPUS_PER_NODE|ID|NAME|NODELIST|NUM_NODES|PARTITION|QOS|RESERVATION)"
              + "|CPUS_PER_TASK|MEM_PER_.*|TASKS_PER_NODE)");

  /** Those that an srun which asked for the job tells its tasks, under the older ending alone. */
  private static final Pattern OF_SRUN =
      Pattern.compile(
          "SLURM_(JOB_(ACCOUNT|CPUS_PER_NODE|ID|NODELIST|PARTITION|QOS|RESERVATION)|MEM_PER_.*)");

  private static final ImmutableList<String> TASK_COUNTS =
      ImmutableList.of("SLURM_NTASKS", "SLURM_NPROCS");

  private HetEnvironment() {}

  /** Turns the {@code variables} of the leader's script into those of the whole job. */
  public static void addForScript(
      Map<String, String> variables, SlurmConf conf, List<JobStatus> components) {
    variables.keySet().removeIf(name -> repeatsAnOption(name) && !name.equals(TRES_PER_TASK));
    for (JobStatus component : components) {
      boolean countsTasks = component.request().resources().tasks() > 0;
      addOf(
          component,
          conf,
          name -> OF_SCRIPT.matcher(name).matches() || (countsTasks && TASK_COUNTS.contains(name)),
          variables);
    }
    addSize(variables, components);
  }

  /** The variables of salloc's command. Few of them are without an ending. */
  public static Map<String, String> ofSalloc(SlurmConf conf, List<JobStatus> components) {
    JobStatus leader = components.get(0);
    Map<String, String> variables =
        new LinkedHashMap<>(leader.request().submission().environment());
    variables.keySet().removeIf(HetEnvironment::repeatsAnOption);
    variables.put("SLURM_CLUSTER_NAME", conf.clusterName());
    variables.put("SLURM_JOB_ID", Long.toString(leader.id()));
    long tasks = 0;
    for (JobStatus component : components) {
      boolean namesMemory =
          component.request().submission().given().contains(Submission.Given.MEMORY);
      addOf(
          component,
          conf,
          name -> !name.equals("SLURM_CLUSTER_NAME") && (namesMemory || !name.contains("MEM_PER")),
          variables);
      tasks += component.request().resources().tasks();
    }
    for (String name : tasks > 0 ? TASK_COUNTS : List.<String>of()) {
      variables.put(name, Long.toString(tasks));
    }
    addSize(variables, components);
    return variables;
  }

  /** Adds what the tasks of an srun learn of the job that it asked for itself. */
  public static void addForSrun(
      Map<String, String> variables, SlurmConf conf, List<JobStatus> components) {
    variables.remove(TRES_PER_TASK);
    for (JobStatus component : components) {
      String perTask = component.request().submission().environment().get(TRES_PER_TASK);
      if (perTask != null) {
        variables.put(TRES_PER_TASK + ENDING + offsetOf(component), perTask);
        variables.put(TRES_PER_TASK + OLD_ENDING + offsetOf(component), perTask);
      }
      Maps.filterKeys(
              JobEnvironment.ofAllocation(conf, component), OF_SRUN.asMatchPredicate()::test)
          .forEach((name, value) -> variables.put(name + OLD_ENDING + offsetOf(component), value));
    }
    addSize(variables, components);
  }

  /** The variables as srun reads them for one component, whose own replace the plain ones. */
  public static Map<String, String> seenBy(int offset, Map<String, String> variables) {
    Map<String, String> seen = new LinkedHashMap<>(variables);
    for (String ending : List.of(OLD_ENDING + offset, ENDING + offset)) {
      variables.forEach(
          (name, value) -> {
            if (name.endsWith(ending) && !name.startsWith("SLURM_JOB_ID_")) {
              seen.put(name.substring(0, name.length() - ending.length()), value);
            }
          });
    }
    return seen;
  }

  private static void addOf(
      JobStatus component,
      SlurmConf conf,
      Predicate<String> ofAllocation,
      Map<String, String> variables) {
    Map<String, String> own =
        new LinkedHashMap<>(
            Maps.filterKeys(
                component.request().submission().environment(), HetEnvironment::repeatsAnOption));
    own.putAll(Maps.filterKeys(JobEnvironment.ofAllocation(conf, component), ofAllocation::test));
    for (String ending : List.of(ENDING, OLD_ENDING)) {
      own.forEach((name, value) -> variables.put(name + ending + offsetOf(component), value));
    }
  }

  private static boolean repeatsAnOption(String name) {
    return OF_OPTIONS.matcher(name).matches() && !name.contains("_GROUP_");
  }

  private static void addSize(Map<String, String> variables, List<JobStatus> components) {
    variables.put("SLURM_HET_SIZE", Integer.toString(components.size()));
    variables.put("SLURM_PACK_SIZE", Integer.toString(components.size()));
  }

  private static int offsetOf(JobStatus component) {
    return requireNonNull(component.het()).offset();
  }
}
