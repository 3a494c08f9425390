package ctldsim.runner.check;

import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.ConfWord;
import ctldsim.common.conf.SlurmConf;
import java.util.stream.Stream;

/** Settings of the health check with which no check ever runs. */
final class HealthCheckIdle {
  private static final String ID = "health-check-idle";

  private HealthCheckIdle() {}

  static Stream<Finding> findIn(CheckedSite site) {
    SlurmConf conf = site.conf();
    if (!conf.isSet(ConfKey.HEALTH_CHECK_PROGRAM)) {
      return conf.seconds(ConfKey.HEALTH_CHECK_INTERVAL) == 0
          ? Stream.empty()
          : finding(
              site,
              ConfKey.HEALTH_CHECK_INTERVAL,
              "There is a HealthCheckInterval, and no HealthCheckProgram.",
              "Set HealthCheckProgram, or remove HealthCheckInterval");
    }
    if (!conf.checksHealth()) {
      return finding(
          site,
          ConfKey.HEALTH_CHECK_PROGRAM,
          "HealthCheckInterval is 0, so HealthCheckProgram never runs, not even when slurmd starts.",
          "Set HealthCheckInterval=300, or HealthCheckNodeState=START_ONLY");
    }
    if (conf.has(ConfWord.CHECK_REBOOT_ONLY) && !RebootCannotWork.canReboot(conf)) {
      return finding(
          site,
          ConfKey.HEALTH_CHECK_NODE_STATE,
          "HealthCheckProgram runs only after a reboot by Slurm, and there is no RebootProgram.",
          "Set RebootProgram, or choose another HealthCheckNodeState");
    }
    return Stream.empty();
  }

  private static Stream<Finding> finding(CheckedSite site, ConfKey key, String cause, String fix) {
    return Stream.of(
        new Finding(
            ID,
            Finding.Severity.WARNING,
            site.lineOf(key).orElseThrow(),
            cause + " A faulty node goes on taking jobs.",
            fix));
  }
}
