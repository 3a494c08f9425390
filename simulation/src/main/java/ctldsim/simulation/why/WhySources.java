package ctldsim.simulation.why;

import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.format.Durations;
import ctldsim.common.kernel.Clock;
import ctldsim.common.process.User;
import ctldsim.common.version.SlurmVersion;
import ctldsim.nodesim.Machines;
import ctldsim.protocol.SlurmRequest;
import ctldsim.protocol.Slurmctld;
import java.util.Optional;

/**
 * All that {@code why} reads: the controller's belief, the real machines, and the past.
 *
 * @param conf the configuration that runs now
 * @param controller empty while it is down
 */
public record WhySources(
    Clock clock,
    SlurmVersion version,
    SlurmConf conf,
    Optional<Slurmctld> controller,
    Machines machines,
    EventIndex events) {
  /** Asks a controller that is known to be up. */
  <R> R ask(SlurmRequest<R> request) {
    return controller.orElseThrow().handle(User.ROOT, request);
  }

  /** A key with its value, such as {@code JobRequeue=1 (the default)}. */
  String setting(ConfKey key) {
    return setting(key, "");
  }

  String setting(ConfKey key, String unit) {
    String value = conf.text(key).orElseGet(() -> conf.shown().getOrDefault(key.spelling(), ""));
    return key.spelling() + "=" + value + unit + (conf.isSet(key) ? "" : " (the default)");
  }

  /** Such as {@code at 00:05:00 (in 3m26s)}. */
  String moment(long time) {
    long ahead = time - clock.now();
    return "at " + time(time) + (ahead > 0 ? " (in " + Durations.format(ahead) + ")" : "");
  }

  String time(long time) {
    return Durations.clock(clock.start(), time);
  }
}
