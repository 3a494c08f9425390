package ctldsim.runner.check;

import com.google.common.collect.ImmutableList;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.conf.PartitionConf;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.error.SourceLocation;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.message.PowerProgram;
import ctldsim.runner.scenario.Condition;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Cloud nodes, or half of the power settings, with automatic power saving off. */
final class PowerSavingOff {
  private static final String ID = "power-saving-off";
  private static final long HOUR = 3_600;

  private PowerSavingOff() {}

  static Stream<Finding> findIn(CheckedSite site) {
    SlurmConf conf = site.conf();
    List<NodeConf> cloud = conf.nodes().stream().filter(CheckedSite::isCloud).toList();

    // Programs without a SuspendTime serve a site that powers its nodes by hand.
    if (site.savesPower() || (cloud.isEmpty() && !conf.hasSuspendTime())) {
      return Stream.empty();
    }
    List<String> missing = missingKeys(conf);
    String cause =
        "Power saving is off, because there is no " + String.join(" and no ", missing) + ". ";
    String fix =
        "Set "
            + String.join(" and ", missing)
            + (conf.hasSuspendTime() ? "" : ", such as SuspendTime=600");
    Optional<SourceLocation> line =
        site.lineOf(ConfKey.SUSPEND_TIME, ConfKey.RESUME_PROGRAM, ConfKey.SUSPEND_PROGRAM);
    if (cloud.isEmpty()) {
      return Stream.of(
          new Finding(
              ID,
              Finding.Severity.WARNING,
              line.orElseGet(() -> otherSuspendTime(conf)),
              cause + "SuspendTime has no effect, and idle nodes stay up.",
              fix + ", or remove SuspendTime",
              () ->
                  conf.nodes().stream()
                      .filter(CheckedSite::isInService)
                      .map(node -> staysUp(site, node))));
    }
    // Power saving would also switch off the static nodes, unless the site has seen to that.
    List<String> fixed =
        conf.isSet(ConfKey.SUSPEND_EXC_NODES)
                || conf.isSet(ConfKey.SUSPEND_EXC_PARTS)
                || conf.hasSuspendTime()
            ? List.of()
            : conf.nodes().stream()
                .filter(node -> !CheckedSite.isCloud(node))
                .map(NodeConf::name)
                .toList();
    return Stream.of(
        new Finding(
            ID,
            Finding.Severity.ERROR,
            line.orElse(cloud.get(0).location()),
            cause
                + "No job boots the cloud nodes "
                + CheckedSite.names(cloud)
                + ", and none of them is powered down when idle.",
            fixed.isEmpty()
                ? fix
                : fix
                    + ", and keep the other nodes up with SuspendExcNodes="
                    + HostList.compress(fixed),
            () -> site.targetsOn(cloud).map(target -> staysOff(site, target))));
  }

  private static List<String> missingKeys(SlurmConf conf) {
    List<String> missing = new ArrayList<>();
    Stream.of(ConfKey.RESUME_PROGRAM, ConfKey.SUSPEND_PROGRAM)
        .filter(key -> !conf.isSet(key))
        .forEach(key -> missing.add(key.spelling()));
    if (!conf.hasSuspendTime()) {
      missing.add(conf.isSet(ConfKey.SUSPEND_TIME) ? "finite SuspendTime" : "SuspendTime");
    }
    return missing;
  }

  private static SourceLocation otherSuspendTime(SlurmConf conf) {
    return Stream.concat(
            conf.partitions().stream()
                .filter(partition -> partition.suspendTime().isPresent())
                .map(PartitionConf::location),
            conf.nodes().stream()
                .filter(node -> node.suspendTime().isPresent())
                .map(NodeConf::location))
        .findFirst()
        .orElseThrow();
  }

  private static Proof staysUp(CheckedSite site, NodeConf node) {
    long suspendTime = site.conf().seconds(ConfKey.SUSPEND_TIME);
    return new Proof(site, "Idle " + node.name() + " is never powered down")
        .advance(HOUR + (suspendTime == SlurmTime.INFINITE ? 24 * HOUR : suspendTime))
        .expect(Condition.nodeLacks(node.name(), "POWERING_DOWN", "POWERED_DOWN"));
  }

  private static Proof staysOff(CheckedSite site, CheckedSite.Target target) {
    Proof proof =
        new Proof(site, "A job does not boot " + target.node().name())
            .submit(target, "")
            .advance(HOUR);
    return proof
        .expect(new Condition.OfProgram(PowerProgram.RESUME, ImmutableList.of()))
        .expect(Proof.nodeHas(target.node(), "POWERED_DOWN"));
  }
}
