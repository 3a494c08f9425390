package ctldsim.runner.scenario.read;

import static ctldsim.runner.scenario.yaml.Shapes.TEXT;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSortedMap;
import ctldsim.common.error.InputException;
import ctldsim.common.hostlist.HostList;
import ctldsim.nodesim.cloud.Cloud;
import ctldsim.nodesim.cloud.Pool;
import ctldsim.nodesim.cloud.Preset;
import ctldsim.nodesim.cloud.Watchdog;
import ctldsim.nodesim.machine.MachineState;
import ctldsim.runner.scenario.yaml.Fields;
import ctldsim.runner.scenario.yaml.Key;
import ctldsim.runner.scenario.yaml.KeyTable;
import ctldsim.runner.scenario.yaml.Shape;
import ctldsim.runner.scenario.yaml.Shapes;
import ctldsim.runner.scenario.yaml.YamlNode.Scalar;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;

/** The keys under {@code cloud}: what the provider and the site's scripts do. */
final class CloudFormat {
  private static final long USUAL_PERIOD = 60;

  private static final Shape<Integer> MACHINES = Shapes.integer(0, 1_000_000);
  private static final Key<ImmutableList<String>> NODES =
      new Key<>("nodes", Values.NAME.map(HostList::expand), "a host list");
  static final Key<ImmutableSortedMap<Long, Integer>> CAPACITY =
      new Key<>(
          "capacity",
          Shapes.mappingOr(
              Shapes.mapOf(MACHINES).map(CloudFormat::timeline),
              MACHINES.map(count -> ImmutableSortedMap.of(0L, count))),
          "how many of its machines can exist at once; or that number from each time on");
  private static final Key<ImmutableList<Pool>> POOLS =
      new Key<>(
          "pools",
          Shapes.mapOf(KeyTable.of("a pool", NODES, CAPACITY).requiring(2).as(fields -> fields))
              .map(CloudFormat::pools),
          "limited supplies of machines, by name");

  private static final Key<ImmutableList<String>> HAS =
      new Key<>("has", ConditionFormat.STATE_WORDS, "words that the node's state has");
  private static final Key<ImmutableList<String>> LACKS =
      new Key<>("lacks", ConditionFormat.STATE_WORDS, "words that the node's state has not");
  private static final Key<String> REASON =
      new Key<>("reason", Values.NAME, "a part of the node's reason");
  private static final Key<ImmutableList<MachineState>> MACHINE =
      new Key<>(
          "machine", Shapes.listOf(Values.MACHINE_STATE), "the machine is in one of these states");
  private static final Key<Boolean> IN_BACKOFF =
      new Key<>("in_backoff", Shapes.FLAG, "whether the node's pool is remembered as sold out");
  private static final Key<Boolean> SHUT_DOWN =
      new Key<>("shut_down", Shapes.FLAG, "shut the machine down");
  private static final Key<String> RUN = new Key<>("run", TEXT, "a script; $1 is the host list");
  private static final Key<ImmutableList<Watchdog.Rule>> RULES =
      new Key<>(
          "rules",
          Shapes.strictListOf(
              KeyTable.of("a rule", HAS, LACKS, REASON, MACHINE, IN_BACKOFF, SHUT_DOWN, RUN)
                  .as(CloudFormat::rule)),
          "the first that matches a node applies to it");
  static final Key<Long> EVERY =
      new Key<>(
          "every",
          Values.DURATION.map(CloudFormat::period),
          "the time between rounds; 1m by default");
  static final Key<Long> BACKOFF =
      new Key<>("backoff", Values.DURATION, "for how long it remembers that a pool was sold out");
  private static final Key<ImmutableList<Watchdog>> WATCHDOG =
      new Key<>(
          "watchdog",
          Shapes.listOf(
              KeyTable.of("a watchdog", RULES, EVERY, BACKOFF)
                  .requiring(1)
                  .as(CloudFormat::watchdog)),
          "periodic scripts that compare nodes with machines");

  private static final Key<Preset> PRESET =
      new Key<>(
          "preset",
          Values.constant("a preset", Preset.values()),
          "a product whose scripts give the other keys their defaults");
  private static final Key<Cloud.Launch> LAUNCH =
      new Key<>(
          "launch",
          Values.constant("a way to launch", Cloud.Launch.values()),
          "whether a job can get only some of its machines; best-effort by default");
  private static final Key<Cloud.OldMachine> OLD_MACHINE =
      new Key<>(
          "old_machine",
          Values.constant("a way to meet an old machine", Cloud.OldMachine.values()),
          "what ResumeProgram does if the node's last machine still exists; replace by default");
  private static final Key<Cloud.StoppedBy> STOPPED_BY =
      new Key<>(
          "stopped_by",
          Values.constant("one who stops machines", Cloud.StoppedBy.values()),
          "who shuts down the machine of a node that powers down; program by default");
  private static final Key<String> ON_SOLD_OUT =
      new Key<>(
          "on_sold_out", TEXT, "a script for the nodes that got no machine; $1 is the host list");
  private static final Key<String> ON_NOTICE =
      new Key<>(
          "on_notice",
          TEXT,
          "a script for a machine that is about to be reclaimed; $1 is its node");

  static final Shape<Cloud> SHAPE =
      KeyTable.of(
              "cloud",
              PRESET,
              POOLS,
              LAUNCH,
              OLD_MACHINE,
              STOPPED_BY,
              ON_SOLD_OUT,
              ON_NOTICE,
              WATCHDOG)
          .as(CloudFormat::cloud);

  private CloudFormat() {}

  private static Cloud cloud(Fields fields) {
    return new Cloud(
        fields.orNull(PRESET),
        fields.orNull(POOLS),
        fields.orNull(LAUNCH),
        fields.orNull(OLD_MACHINE),
        fields.orNull(STOPPED_BY),
        fields.orNull(ON_SOLD_OUT),
        fields.orNull(ON_NOTICE),
        fields.orNull(WATCHDOG));
  }

  private static ImmutableList<Pool> pools(ImmutableMap<Scalar, Fields> byName) {
    ImmutableList.Builder<Pool> pools = ImmutableList.builder();
    Map<String, String> poolOfNode = new HashMap<>();
    byName.forEach(
        (name, fields) -> {
          Pool pool =
              new Pool(name.text(), fields.get(NODES), fields.get(CAPACITY), name.location());
          for (String node : pool.nodes()) {
            String other = poolOfNode.put(node, pool.name());
            if (other != null) {
              throw new InputException(name.location(), node + " is already in the pool " + other);
            }
          }
          pools.add(pool);
        });
    return pools.build();
  }

  private static ImmutableSortedMap<Long, Integer> timeline(ImmutableMap<Scalar, Integer> byTime) {
    Map<Long, Integer> counts = new TreeMap<>();
    byTime.forEach(
        (time, count) -> {
          if (counts.put(Values.DURATION.read(time, "a time"), count) != null) {
            throw new InputException(
                time.location(), "the time " + time.text() + " is given twice");
          }
        });
    return ImmutableSortedMap.copyOf(counts);
  }

  private static long period(long seconds) {
    if (seconds == 0) {
      throw new InputException("every must be at least 1s");
    }
    return seconds;
  }

  private static Watchdog watchdog(Fields fields) {
    return new Watchdog(
        fields.find(EVERY).orElse(USUAL_PERIOD),
        fields.find(BACKOFF).orElse(0L),
        fields.get(RULES));
  }

  private static Watchdog.Rule rule(Fields fields) {
    return new Watchdog.Rule(
        fields.find(HAS).orElse(ImmutableList.of()),
        fields.find(LACKS).orElse(ImmutableList.of()),
        fields.orNull(REASON),
        fields.find(MACHINE).orElse(ImmutableList.of()),
        fields.orNull(IN_BACKOFF),
        fields.find(SHUT_DOWN).orElse(false),
        fields.orNull(RUN));
  }
}
