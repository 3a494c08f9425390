package ctldsim.runner.scenario.read;

import static ctldsim.runner.scenario.yaml.Shapes.TEXT;
import static ctldsim.runner.scenario.yaml.Shapes.listOf;
import static ctldsim.runner.scenario.yaml.Shapes.word;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import ctldsim.common.error.InputException;
import ctldsim.common.format.Durations;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.message.PowerProgram;
import ctldsim.nodesim.machine.MachineState;
import ctldsim.runner.scenario.Condition;
import ctldsim.runner.scenario.yaml.Fields;
import ctldsim.runner.scenario.yaml.Key;
import ctldsim.runner.scenario.yaml.KeyTable;
import ctldsim.runner.scenario.yaml.Shape;
import ctldsim.runner.scenario.yaml.Shapes;
import ctldsim.runner.scenario.yaml.Variants;
import ctldsim.runner.scenario.yaml.YamlNode.Scalar;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The conditions that are written as a mapping. */
final class ConditionFormat {
  // All of Slurm's words, modelled or not: a misspelt one under "lacks" would hold for ever.
  private static final List<String> JOB_STATES =
      List.of(
          "PENDING",
          "CONFIGURING",
          "RUNNING",
          "COMPLETING",
          "COMPLETED",
          "CANCELLED",
          "FAILED",
          "TIMEOUT",
          "NODE_FAIL",
          "PREEMPTED",
          "BOOT_FAIL",
          "DEADLINE",
          "OUT_OF_MEMORY",
          "REQUEUED",
          "REQUEUE_HOLD",
          "RESV_DEL_HOLD",
          "SPECIAL_EXIT",
          "SUSPENDED",
          "EXPEDITING",
          "STOPPED",
          "SIGNALING",
          "RESIZING",
          "STAGE_OUT");
  private static final List<String> NODE_STATES =
      List.of(
          "IDLE",
          "MIXED",
          "ALLOCATED",
          "DOWN",
          "FUTURE",
          "UNKNOWN",
          "ERROR",
          "CLOUD",
          "COMPLETING",
          "DRAIN",
          "FAIL",
          "INVALID_REG",
          "MAINTENANCE",
          "NOT_RESPONDING",
          "PLANNED",
          "POWER_DOWN",
          "POWER_UP",
          "POWERED_DOWN",
          "POWERING_DOWN",
          "POWERING_UP",
          "RESERVED",
          "REBOOT_ISSUED",
          "REBOOT_REQUESTED",
          "BLOCKED",
          "DYNAMIC_FUTURE",
          "DYNAMIC_NORM",
          "EXTERNAL");
  private static final String SLURM_DURATION =
      "UNLIMITED|INFINITE|(?:[0-9]{1,5}-)?[0-9]{1,5}(?::[0-9]{2}){1,2}";
  private static final Pattern JOB_ID = Pattern.compile("([0-9]{1,10})(?:_([0-9]{1,9}))?");
  private static final Pattern STEP_ID = Pattern.compile("([0-9]{1,10})\\.([0-9]{1,9})");

  private static final Shape<String> JOB_STATE = word("a job's state", JOB_STATES);
  static final Shape<ImmutableList<String>> STATE_WORDS =
      listOf(word("a word of a node's state", NODE_STATES));
  private static final Shape<ImmutableMap<String, Long>> BYTES_BY_REGION =
      Shapes.mapOf(Shapes.number(0, Long.MAX_VALUE)).map(ConditionFormat::byName);

  private static final Key<String> LOG =
      new Key<>("log", Values.NAME, "the log has a line that contains this");
  private static final Key<String> NO_LOG =
      new Key<>("no_log", Values.NAME, "no line of the log contains this");
  private static final Key<String> OF =
      new Key<>(
          "of", Values.NAME, "the node whose slurmd's log is meant, in place of the controller's");

  private static final ImmutableMap<String, PowerProgram> POWER_PROGRAMS =
      Maps.uniqueIndex(Arrays.asList(PowerProgram.values()), PowerProgram::key);
  private static final Key<String> PROGRAM =
      new Key<>(
          "program", word("a power program", POWER_PROGRAMS.keySet().asList()), "a power program");
  private static final Key<ImmutableList<String>> CALLS =
      new Key<>("calls", Values.WORDS, "the host list of each call so far, in order");

  private static final Key<String> JOB =
      new Key<>("job", Values.NAME, "a job's id, such as 7 or 7_2");
  private static final Key<String> JOB_STATE_KEY =
      new Key<>(
          "state",
          new Shape<>(
              (node, name) -> (node.brief().contains("[..]") ? TEXT : JOB_STATE).read(node, name),
              () ->
                  ImmutableMap.of(
                      "anyOf",
                      List.of(
                          JOB_STATE.schema(),
                          ImmutableMap.of("type", "string", "pattern", "\\[\\.\\.\\]")))),
          "as squeue names it");
  private static final Key<String> REASON = new Key<>("reason", TEXT, "as scontrol prints it");
  private static final Key<String> PARTITION =
      new Key<>("partition", TEXT, "where it runs, or the list of those in which it waits");
  private static final Key<Long> CPUS =
      new Key<>(
          "cpus", Shapes.number(0, Long.MAX_VALUE), "how many it has, or asks for while it waits");
  private static final Key<Long> TIME_LIMIT =
      new Key<>(
          "time_limit",
          Values.duration("|" + SLURM_DURATION).map(ConditionFormat::timeLimit),
          "a duration such as 90m, or as scontrol prints it: 01:30:00, UNLIMITED");
  private static final Key<String> NODES = new Key<>("nodes", TEXT, "its host list");
  private static final Key<String> GRES =
      new Key<>("gres", TEXT, "what it holds on its first node, as scontrol show job -d prints it");
  private static final Key<Integer> RESTARTS =
      new Key<>("restarts", Shapes.integer(0, 65_535), "how often it was requeued");
  private static final Key<ImmutableList<String>> HISTORY =
      new Key<>("history", listOf(JOB_STATE), "every state so far, beginning with PENDING");
  private static final Key<ImmutableMap<String, Long>> DMEM_MAX =
      new Key<>("dmem_max", BYTES_BY_REGION, "its dmem.max, in bytes by region");
  private static final Key<ImmutableMap<String, Long>> DMEM_MIN =
      new Key<>("dmem_min", BYTES_BY_REGION, "its dmem.min, in bytes by region");
  private static final Key<String> STEP =
      new Key<>("step", Values.NAME, "a step's id, such as 1.0");

  private static final Key<String> NODE = new Key<>("node", Values.NAME, "a node's name");
  private static final Key<String> NODE_STATE =
      new Key<>("state", TEXT, "as scontrol show node prints it");
  private static final Key<ImmutableList<String>> HAS =
      new Key<>("has", STATE_WORDS, "words that its state has");
  private static final Key<ImmutableList<String>> LACKS =
      new Key<>("lacks", STATE_WORDS, "words that its state has not");
  private static final Key<ImmutableList<String>> RAILS =
      new Key<>("rails", Values.WORDS, "the NIC of each GPU, by index");

  private static final Key<String> MACHINE = new Key<>("machine", Values.NAME, "a node's name");
  private static final Key<MachineState> MACHINE_STATE =
      new Key<>("state", Values.MACHINE_STATE, "what its machine really is");
  private static final Key<Condition> BILL =
      new Key<>("bill", BillFormat.SHAPE, "figures of all machines so far");

  static final Shape<Condition> SHAPE =
      new Variants<Condition>("a condition")
          .or(
              KeyTable.of(
                      "a job condition",
                      JOB,
                      JOB_STATE_KEY,
                      REASON,
                      PARTITION,
                      CPUS,
                      TIME_LIMIT,
                      NODES,
                      GRES,
                      RESTARTS,
                      HISTORY,
                      DMEM_MAX,
                      DMEM_MIN)
                  .requiring(1),
              ConditionFormat::job)
          .or(
              KeyTable.of("a node condition", NODE, NODE_STATE, HAS, LACKS, REASON, RAILS)
                  .requiring(1),
              ConditionFormat::node)
          .or(
              KeyTable.of("a step condition", STEP, DMEM_MAX).requiring(2),
              ConditionFormat::jobStep)
          .or(KeyTable.of("a log condition", LOG, OF).requiring(1), fields -> log(fields, LOG))
          .or(
              KeyTable.of("a log condition", NO_LOG, OF).requiring(1),
              fields -> log(fields, NO_LOG))
          .or(
              KeyTable.of("a program condition", PROGRAM, CALLS).requiring(2),
              ConditionFormat::program)
          .or(
              KeyTable.of("a machine condition", MACHINE, MACHINE_STATE).requiring(2),
              fields -> new Condition.OfMachine(fields.get(MACHINE), fields.get(MACHINE_STATE)))
          .or(KeyTable.of("a bill condition", BILL).requiring(1), fields -> fields.get(BILL))
          .shape();

  private ConditionFormat() {}

  private static Condition job(Fields fields) {
    Matcher id =
        identifier(JOB_ID, fields.get(JOB), "a job's id", "7, or 7_2 for a task of an array");
    return new Condition.OfJob(
        Long.parseLong(id.group(1)),
        id.group(2) == null ? OptionalInt.empty() : OptionalInt.of(Integer.parseInt(id.group(2))),
        fields.orNull(JOB_STATE_KEY),
        fields.orNull(REASON),
        fields.orNull(PARTITION),
        fields.orNull(CPUS),
        fields.orNull(TIME_LIMIT),
        fields.orNull(NODES),
        fields.orNull(GRES),
        fields.orNull(RESTARTS),
        fields.orNull(HISTORY),
        fields.orNull(DMEM_MAX),
        fields.orNull(DMEM_MIN));
  }

  private static long timeLimit(String text) {
    return text.matches(SLURM_DURATION)
        ? SlurmTime.parseSeconds(text).orElseThrow()
        : Durations.parse(text);
  }

  private static Condition jobStep(Fields fields) {
    Matcher id = identifier(STEP_ID, fields.get(STEP), "a step's id", "1.0");
    return new Condition.OfJobStep(
        Long.parseLong(id.group(1)), Integer.parseInt(id.group(2)), fields.get(DMEM_MAX));
  }

  private static Matcher identifier(Pattern form, String text, String what, String example) {
    Matcher parts = form.matcher(text);
    if (!parts.matches()) {
      throw new InputException(null, "\"" + text + "\" is not " + what, "write it like " + example);
    }
    return parts;
  }

  private static Condition node(Fields fields) {
    return new Condition.OfNode(
        fields.get(NODE),
        fields.orNull(NODE_STATE),
        fields.find(HAS).orElse(ImmutableList.of()),
        fields.find(LACKS).orElse(ImmutableList.of()),
        fields.orNull(REASON),
        fields.orNull(RAILS));
  }

  private static Condition log(Fields fields, Key<String> key) {
    return new Condition.OfLog(
        fields.get(key).stripTrailing(),
        key.equals(LOG),
        fields.find(OF).filter(daemon -> !daemon.equals("slurmctld")));
  }

  private static Condition program(Fields fields) {
    return new Condition.OfProgram(
        requireNonNull(POWER_PROGRAMS.get(fields.get(PROGRAM))), fields.get(CALLS));
  }

  private static ImmutableMap<String, Long> byName(ImmutableMap<Scalar, Long> values) {
    ImmutableMap.Builder<String, Long> byName = ImmutableMap.builder();
    values.forEach((key, value) -> byName.put(key.text(), value));
    return byName.buildOrThrow();
  }
}
