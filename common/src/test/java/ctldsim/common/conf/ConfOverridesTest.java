package ctldsim.common.conf;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.version.SlurmVersion;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ConfOverridesTest {
  private static final ImmutableMap<String, String> FILES =
      ImmutableMap.of(
          "slurm.conf",
          """
          SchedulerParameters=defer,BF_WINDOW=5,bf_continue
          GresTypes=gpu
          NodeName=c[1-2] NodeAddr=10.0.0.[1-2] Weight=5
          NodeName=g[08-09] NodeAddr=10.0.1.[1-2] Gres=gpu:1
          NodeSet=accelerated Nodes=g[08-09]
          PartitionName=gpu Nodes=accelerated MaxTime=5
          PartitionName=first Nodes=c1,g08 MaxTime=5
          """,
          "gres.conf",
          "NodeName=g[08-09] Name=gpu File=/dev/nvidia0\n");

  private static SiteConfig read(Map<String, String> overrides) {
    return SiteConfig.read(
        name -> Optional.ofNullable(FILES.get(name)).map(text -> new ConfigText(text, name, 1)),
        SlurmVersion.DEFAULT,
        overrides);
  }

  private static List<String> nodesOfPartitions(SiteConfig config) {
    return Lists.transform(
        config.slurm().partitions(), partition -> HostList.compress(partition.nodes()));
  }

  @Test
  void wordsAreReplacedAddedAndLeftOut() {
    SiteConfig config =
        read(
            ImmutableMap.of(
                "SchedulerParameters.bf_window",
                "9",
                "SchedulerParameters.defer",
                "no",
                "SchedulerParameters.assoc_limit_stop",
                "yes"));

    assertThat(config.slurm().text(ConfKey.SCHEDULER_PARAMETERS))
        .contains("bf_continue,bf_window=9,assoc_limit_stop");
  }

  @Test
  void aWordGoesIntoAListThatIsOverriddenToo() {
    SiteConfig config =
        read(ImmutableMap.of("SchedulerParameters.bf_window", "9", "SchedulerParameters", "defer"));

    assertThat(config.slurm().text(ConfKey.SCHEDULER_PARAMETERS)).contains("defer,bf_window=9");
  }

  @Test
  void onePartitionOrAllAreChanged() {
    assertThat(read(ImmutableMap.of("partitionname.gpu.maxtime", "1")).slurm().partitions())
        .extracting(PartitionConf::maxTime)
        .containsExactly(60L, 300L);
    assertThat(read(ImmutableMap.of("PartitionName.ALL.MaxTime", "1")).slurm().partitions())
        .extracting(PartitionConf::maxTime)
        .containsExactly(60L, 60L);
  }

  @Test
  void someNodesOfALineAreChanged() {
    assertThat(read(ImmutableMap.of("NodeName.c2,g09.Weight", "7")).slurm().nodes())
        .extracting(NodeConf::weight)
        .containsExactly(5L, 7L, 1L, 7L);
  }

  @Test
  void newNodesFollowTheLastOneIntoEveryList() {
    SiteConfig config = read(ImmutableMap.of("NodeName.g[08-09].Count", "4"));

    assertThat(nodesOfPartitions(config)).containsExactly("g[08-11]", "c1,g08");
    assertThat(config.gres().namesGpuFiles("g11")).isTrue();
  }

  @Test
  void removedNodesLeaveEveryList() {
    assertThat(nodesOfPartitions(read(ImmutableMap.of("NodeName.g[08-09].Count", "1"))))
        .containsExactly("g08", "c1,g08");
    assertThat(nodesOfPartitions(read(ImmutableMap.of("NodeName.g[08-09].Count", "0"))))
        .containsExactly("", "c1");
  }
}
