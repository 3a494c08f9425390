package ctldsim.commands.submit.options;

import ctldsim.common.conf.ConfWord;
import ctldsim.common.format.Amounts;
import ctldsim.common.format.SlurmTime;
import ctldsim.protocol.job.TopologyRequest;
import ctldsim.protocol.job.TopologyRequestBuilder;

/** Reads {@code --switches} and the options of segments. */
final class TopologyOptions {
  /** Follows a command's prefix, and stands for the time of {@code --switches}. */
  static final String WAIT_VARIABLE = "WAIT4SWITCH";

  private TopologyOptions() {}

  static TopologyRequest of(JobOptions options) {
    TopologyRequestBuilder request =
        TopologyRequest.NONE.toBuilder()
            .segment(options.count(JobOption.SEGMENT))
            .spreadSegments(options.has(JobOption.SPREAD_SEGMENTS))
            .consolidateSegments(options.has(JobOption.CONSOLIDATE_SEGMENTS));
    options
        .text(JobOption.SWITCHES)
        .ifPresent(
            text ->
                request
                    .switches((int) Amounts.parseCount(Arguments.switchCount(text)).orElseThrow())
                    .switchWait(switchWait(text, options)));
    return request.build();
  }

  private static long switchWait(String text, JobOptions options) {
    int at = text.indexOf('@');
    String time =
        at >= 0
            ? text.substring(at + 1)
            : options.run().environment().get(options.client().prefix + WAIT_VARIABLE);
    long longest = options.run().cluster().config().slurm().number(ConfWord.MAX_SWITCH_WAIT);
    return time == null ? longest : Math.min(longest, SlurmTime.parseSeconds(time).orElse(longest));
  }

  /** Refuses a number of nodes that the segments do not divide. */
  static void checkSegments(JobOptions options, int nodes) {
    int segment = options.count(JobOption.SEGMENT);
    if (options.has(JobOption.NODES) && segment > 0 && nodes > segment && nodes % segment != 0) {
      throw options.fatal(
          "--segment="
              + segment
              + " does not fit the job size ("
              + nodes
              + "): node count must be evenly divisible by segment size");
    }
  }
}
