package ctldsim.commands.submit.options;

import static ctldsim.commands.submit.options.Client.SALLOC;
import static ctldsim.commands.submit.options.Client.SBATCH;
import static ctldsim.commands.submit.options.Client.SRUN;
import static ctldsim.commands.submit.options.Syntax.COUNT;
import static ctldsim.commands.submit.options.Syntax.DURATION;
import static ctldsim.commands.submit.options.Syntax.MEMORY;
import static ctldsim.commands.submit.options.Syntax.MOMENT;
import static ctldsim.commands.submit.options.Syntax.TEXT;

import com.google.common.collect.ImmutableSet;
import ctldsim.commands.ClusterOption;

/** The modelled options. One that names no command belongs to all three. */
public enum JobOption {
  ACCOUNT("A|account=NAME", TEXT, "the account to charge"),
  ACCTG_FREQ("acctg-freq=RATES", Syntax.SAMPLING, "repeated in its variables; nothing is sampled"),
  ARRAY("a|array=INDICES", TEXT, "submit one job for each index", SBATCH),
  BEGIN("b|begin=TIME", MOMENT, "start no sooner than this"),
  CHDIR("D|chdir=FOLDER", TEXT, "the job's working folder"),
  CLUSTERS(ClusterOption.FORM, Syntax.CLUSTERS, ClusterOption.HELP),
  COMMENT("comment=TEXT", TEXT, "a remark that scontrol shows"),
  CONSOLIDATE_SEGMENTS("consolidate-segments", TEXT, "keep all segments in one larger block"),
  CONSTRAINT("C|constraint=FEATURES", TEXT, "the features that its nodes must have"),
  CONTAINER("container=BUNDLE", TEXT, "stored and shown, like the next two; no container is made"),
  CONTAINER_ID("container-id=NAME", TEXT, "the container's name"),
  CONTAINER_TYPE("container-type=TYPE", TEXT, "the container's kind"),
  CONTIGUOUS("contiguous", TEXT, "take neighbouring nodes only"),
  CORE_SPEC("S|core-spec=N", Syntax.NUMBER, "take whole nodes, and leave N cores of each unused"),
  CORES_PER_SOCKET("cores-per-socket=N", COUNT, "take nodes with so many cores to a socket"),
  CPU_BIND(
      "cpu_bind|cpu-bind=METHOD", Syntax.CPU_PINNING, "repeated in the tasks' variables", SRUN),
  CPU_FREQ(
      "cpu-freq=MIN-MAX:GOVERNOR", Syntax.CPU_FREQUENCY, "stored and shown; work takes as long"),
  CPUS_PER_GPU("cpus-per-gpu=N", COUNT, "CPUs for each GPU"),
  CPUS_PER_TASK("c|cpus-per-task=N", COUNT, "CPUs for each task"),
  DEADLINE("deadline=TIME", MOMENT, "give up unless it can end by then"),
  DELAY_BOOT("delay-boot=TIME", Syntax.SECONDS, "so long, reboot no node for a feature"),
  DEPENDENCY("d|dependency=LIST", TEXT, "wait for other jobs"),
  DISABLE_STATUS("X|disable-status", TEXT, "pass each Ctrl-C on to the tasks", SRUN),
  DISTRIBUTION("m|distribution=METHOD", Syntax.DISTRIBUTION, "block, cyclic or plane=N"),
  ERROR("e|error=PATTERN", TEXT, "the file for standard error", SBATCH, SRUN),
  EXACT("exact", TEXT, "give the step only the CPUs that it asks for", SRUN),
  EXCLUDE("x|exclude=NODES", TEXT, "nodes to avoid"),
  EXCLUSIVE(
      "exclusive[=user]",
      Syntax.SHARING,
      "take whole nodes, or with topo whole blocks; for a step, --exact"),
  EXPORT("export=VARIABLES", TEXT, "ALL, NONE, or names and NAME=VALUE", SBATCH, SRUN),
  EXTRA("extra=TEXT", TEXT, "stored and shown"),
  EXTRA_NODE_INFO("B|extra-node-info=S:C:T", TEXT, "least sockets, cores and threads"),
  GID("gid=GROUP", TEXT, "submit in this group, which only root may", SBATCH),
  GPU_BIND("gpu-bind=METHOD", Syntax.GPU_BINDING, "which of a step's GPUs each task sees"),
  GPU_FREQ("gpu-freq=LEVELS", Syntax.GPU_FREQUENCY, "stored and shown; work takes as long"),
  GPUS("G|gpus=N", TEXT, "GPUs in all; like the next three, also TYPE:N"),
  GPUS_PER_NODE("gpus-per-node=N", TEXT, "GPUs on each node"),
  GPUS_PER_SOCKET("gpus-per-socket=N", TEXT, "GPUs on each socket"),
  GPUS_PER_TASK("gpus-per-task=N", TEXT, "GPUs for each task"),
  GRES("gres=LIST", TEXT, "NAME:TYPE:COUNT on each node, or none"),
  GRES_FLAGS(
      "gres-flags=FLAGS",
      Syntax.GRES_FLAGS,
      "enforce-binding: only CPUs near the GPUs; another flag is not modelled where it would matter"),
  HET_GROUP(
      "pack-group|het-group=OFFSETS",
      TEXT,
      "the components of a heterogeneous job to run in",
      SRUN),
  HINT("hint=HINT", Syntax.HINT, "nomultithread and the like: one thread of each core"),
  HOLD("H|hold", TEXT, "submit it held"),
  IGNORE_PBS("ignore-pbs", TEXT, "pass over #PBS and #BSUB lines", SBATCH),
  IMMEDIATE("I|immediate[=SECONDS]", Syntax.PATIENCE, "give up rather than wait", SRUN, SALLOC),
  INPUT(
      "i|input=PATTERN",
      TEXT,
      "the file for standard input; for srun also all, none or a task",
      SBATCH,
      SRUN),
  JOB_ID("jobid=ID", Syntax.JOB, "run a step in this job, or in this task of an array", SRUN),
  JOB_NAME("J|job-name=NAME", TEXT, "the name of the job or step"),
  KILL_COMMAND("K|kill-command[=SIGNAL]", Syntax.SIGNAL, "signal the command if revoked", SALLOC),
  KILL_ON_BAD_EXIT("K|kill-on-bad-exit[=0]", Syntax.NUMBER, "end the step when a task fails", SRUN),
  KILL_ON_INVALID(
      "kill-on-invalid-dep=yes", Syntax.YES_NO, "cancel it if it can never run", SBATCH),
  LABEL("l|label", TEXT, "put the task's rank before each line", SRUN),
  LICENSES("L|licenses=LIST", TEXT, "the licenses that it needs"),
  MAIL_TYPE("mail-type=EVENTS", Syntax.MAIL, "stored and shown; no mail is sent"),
  MAIL_USER("mail-user=ADDRESS", TEXT, "stored and shown"),
  MCS_LABEL("mcs-label=LABEL", TEXT, "its label under MCSPlugin"),
  MEM("mem=SIZE", MEMORY, "memory on each node; 0 for all"),
  MEM_BIND("mem-bind=METHOD", Syntax.MEMORY_PINNING, "repeated in the variables"),
  MEM_PER_CPU("mem-per-cpu=SIZE", MEMORY, "memory for each CPU"),
  MEM_PER_GPU("mem-per-gpu=SIZE", MEMORY, "memory for each GPU"),
  MIN_CPUS("mincpus=N", COUNT, "least CPUs on each node"),
  MPI(
      "mpi=TYPE",
      Syntax.MPI,
      "checked, though tasks exchange no messages; list names the types",
      SRUN),
  NETWORK("network=TEXT", TEXT, "stored and shown"),
  NICE("nice[=N]", TEXT, "lower its priority; 100 by default"),
  NO_KILL("k|no-kill[=off]", Syntax.ON_OFF, "go on when a node fails"),
  NO_REQUEUE("no-requeue", TEXT, "never requeue it", SBATCH),
  NO_SHELL("no-shell", TEXT, "leave the allocation and exit", SALLOC),
  NODE_FILE("F|nodefile=FILE", TEXT, "a file of the nodes that it must have"),
  NODE_LIST("w|nodelist=NODES", TEXT, "nodes that it must have"),
  NODES("N|nodes=MIN-MAX", Syntax.NODE_COUNT, "how many nodes"),
  TASKS("n|ntasks=N", COUNT, "how many tasks"),
  TASKS_PER_CORE("ntasks-per-core=N", COUNT, "most tasks on a core"),
  TASKS_PER_GPU("ntasks-per-tres|ntasks-per-gpu=N", COUNT, "tasks for each GPU"),
  TASKS_PER_NODE("tasks-per-node|ntasks-per-node=N", COUNT, "tasks on each node"),
  TASKS_PER_SOCKET("ntasks-per-socket=N", COUNT, "most tasks on a socket"),
  OOM_KILL_STEP(
      "oom-kill-step[=0]",
      Syntax.BIT,
      "kill the whole step when the kernel kills one of its processes for lack of memory"),
  OPEN_MODE("open-mode=MODE", Syntax.OPEN_MODE, "append or truncate", SBATCH, SRUN),
  OUTPUT("o|output=PATTERN", TEXT, "the file for standard output", SBATCH, SRUN),
  OVERCOMMIT("O|overcommit", TEXT, "allow more tasks than CPUs"),
  OVERLAP("overlap[=force]", TEXT, "share everything with the other steps", SRUN),
  OVERSUBSCRIBE("s|oversubscribe", TEXT, "agree to share CPUs with other jobs"),
  PARSABLE("parsable", TEXT, "print only the job's id", SBATCH),
  PARTITION("p|partition=NAMES", TEXT, "the partitions that it may run in"),
  PREFER("prefer=FEATURES", TEXT, "features to try for first"),
  PRESERVE_ENV(
      "E|preserve-env", TEXT, "keep the job's task and node counts in the variables", SRUN),
  PRIORITY("priority=N", TEXT, "a priority instead of the computed one"),
  PROFILE("profile=KINDS", Syntax.PROFILE, "stored and shown; nothing is sampled"),
  QOS("q|qos=NAMES", TEXT, "its quality of service, or several to try"),
  QUIET("Q|quiet", TEXT, "print only errors"),
  QUIT_ON_INTERRUPT("quit-on-interrupt", TEXT, "end the step at the first Ctrl-C", SRUN),
  REBOOT("reboot", TEXT, "take whole nodes and reboot them first, which only administrators may"),
  RELATIVE("r|relative=N", Syntax.NUMBER, "begin the step at this node of the job", SRUN),
  REQUEUE("requeue[=MODE]", Syntax.REQUEUE, "allow it to be requeued", SBATCH),
  RESERVATION("reservation=NAME", TEXT, "the reservation to run in"),
  RESV_PORTS(
      "resv-ports[=N]",
      Syntax.NUMBER,
      "refused without step management; not modelled if there are ports to reserve"),
  SEGMENT("segment=N", Syntax.SEGMENT, "place its nodes in groups of N, each within one block"),
  SIGNAL("signal=B:SIGNAL@SECONDS", Syntax.WARNING, "a signal before the time limit"),
  SOCKETS_PER_NODE("sockets-per-node=N", COUNT, "take nodes with so many sockets"),
  SPREAD_JOB("spread-job", TEXT, "take as many nodes as it may"),
  SPREAD_SEGMENTS("spread-segments", TEXT, "give each segment base blocks of its own"),
  STEPMGR("stepmgr", TEXT, "allows --resv-ports; steps are admitted by the same rules"),
  SWITCHES(
      "switches=N@TIME", Syntax.SWITCHES, "wait so long for a layout on at most N leaf switches"),
  TEST_ONLY("test-only", TEXT, "say when it would start, and submit nothing", SBATCH, SRUN),
  THREAD_SPEC("thread-spec=N", COUNT, "as --core-spec, for threads"),
  THREADS_PER_CORE("threads-per-core=N", COUNT, "how many threads of each core to use"),
  TIME("t|time=LIMIT", DURATION, "its time limit"),
  TIME_MIN("time-min=LIMIT", DURATION, "the least limit that backfill may give it"),
  TMP("tmp=SIZE", MEMORY, "least scratch space on each node"),
  TRES_BIND("tres-bind=LIST", TEXT, "as --gpu-bind, after gres/gpu:"),
  TRES_PER_TASK("tres-per-task=LIST", TEXT, "cpu=N, gres/NAME=N and license/NAME=N for each task"),
  UID("uid=USER", TEXT, "submit as this user, which only root may", SBATCH),
  USE_MIN_NODES("use-min-nodes", TEXT, "take the low end of a range of nodes"),
  VERBOSE("v|verbose", TEXT, "list the options, and tell of the job, its nodes and its tasks"),
  WAIT("W|wait", TEXT, "wait for the job, and exit with its status", SBATCH),
  WAIT_FOR_TASKS(
      "W|wait=SECONDS", Syntax.NUMBER, "kill the rest so long after the first task ends", SRUN),
  WCKEY("wckey=KEY", TEXT, "its workload characterization key"),
  WHOLE("whole", TEXT, "give the step all CPUs on its nodes, as by default", SRUN),
  WRAP("wrap=COMMAND", TEXT, "a command instead of a script", SBATCH);

  final String form;
  final Syntax syntax;
  final String help;
  private final ImmutableSet<Client> clients;

  JobOption(String form, Syntax syntax, String help, Client... clients) {
    this.form = form;
    this.syntax = syntax;
    this.help = help;
    this.clients = ImmutableSet.copyOf(clients);
  }

  boolean belongsTo(Client client) {
    return clients.isEmpty() || clients.contains(client);
  }

  /** Such as {@code --cpus-per-task}. */
  String longName() {
    return Syntax.longName(form);
  }
}
