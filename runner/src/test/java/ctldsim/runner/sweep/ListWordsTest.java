package ctldsim.runner.sweep;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableMap;
import ctldsim.common.conf.SlurmConf;
import ctldsim.runner.scenario.read.ClusterReader;
import ctldsim.runner.scenario.read.HostFiles;
import ctldsim.simulation.Overrides;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ListWordsTest {
  private static final SlurmConf CONF =
      new ClusterReader(HostFiles.ANYWHERE)
          .read(
              Path.of("src/test/resources/sweep/cluster.yaml"),
              Overrides.NONE.withSettings(
                  ImmutableMap.of("SchedulerParameters", "defer,BF_WINDOW=5,bf_continue")))
          .readConfig()
          .slurm();

  @Test
  void wordsAreReplacedAddedAndLeftOut() {
    Map<String, String> settings =
        ImmutableMap.of(
            "SchedulerParameters.bf_window", "9",
            "SchedulerParameters.defer", "no",
            "SchedulerParameters.assoc_limit_stop", "yes",
            "nodes.boot", "1m");
    assertThat(ListWords.resolve(settings, CONF))
        .isEqualTo(
            ImmutableMap.of(
                "SchedulerParameters",
                "bf_continue,bf_window=9,assoc_limit_stop",
                "nodes.boot",
                "1m"));
  }

  @Test
  void aWordGoesIntoAListThatIsVariedToo() {
    assertThat(
            ListWords.resolve(
                ImmutableMap.of(
                    "SchedulerParameters.bf_window", "9", "SchedulerParameters", "defer"),
                CONF))
        .isEqualTo(ImmutableMap.of("SchedulerParameters", "defer,bf_window=9"));
  }
}
