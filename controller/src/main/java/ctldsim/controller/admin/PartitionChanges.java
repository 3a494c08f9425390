package ctldsim.controller.admin;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import ctldsim.common.conf.PartitionConf;
import ctldsim.common.conf.PartitionConfBuilder;
import ctldsim.common.conf.PartitionLine;
import ctldsim.common.error.InputException;
import ctldsim.controller.accounting.TresCatalog;
import ctldsim.controller.node.NodeNames;
import ctldsim.controller.node.NodeTable;
import ctldsim.controller.partition.Partition;
import ctldsim.controller.slurmdbd.AccountingDatabase;
import ctldsim.controller.state.Context;
import ctldsim.protocol.AdminErrors;
import ctldsim.protocol.ListChange;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.accounting.AccountingStorage;
import ctldsim.protocol.accounting.TresNames;
import ctldsim.protocol.node.RequestedNodes;
import ctldsim.protocol.partition.CreatePartition;
import ctldsim.protocol.partition.DeletePartition;
import ctldsim.protocol.partition.PartitionSetting;
import ctldsim.protocol.partition.UpdatePartition;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Creates, updates and deletes partitions. */
public final class PartitionChanges {
  private static final SlurmError INVALID_WEIGHTS =
      new SlurmError("Invalid TRESBillingWeights specification");
  private static final SlurmError INVALID_JOB_DEFAULTS =
      new SlurmError("Invalid JobDefaults specification");
  private static final Pattern JOB_DEFAULT = Pattern.compile("(?i)Def(Cpu|Mem)PerGPU=(\\d{1,18})");
  private static final ImmutableSet<String> QOS_KEYS =
      ImmutableSet.of("QOS", "AllowQos", "DenyQos");

  private final Context context;
  private final AccountingDatabase database;

  public PartitionChanges(Context context, AccountingDatabase database) {
    this.context = context;
    this.database = database;
  }

  public void create(CreatePartition request) {
    if (context.partitions().find(request.name()).isPresent()) {
      throw new SlurmRefusal(SlurmError.INVALID_PARTITION);
    }
    // Unlike a line of slurm.conf, scontrol starts from MinNodes=1.
    PartitionConf blank =
        PartitionConfBuilder.builder(PartitionLine.defaults(request.name())).minNodes(1).build();
    store(blank, request.settings());
  }

  public void update(UpdatePartition request) {
    store(existing(request.name()).conf(), request.settings());
  }

  /** Refused while any job that has not finished names the partition. */
  public void delete(DeletePartition request) {
    Partition partition = existing(request.name());
    if (Stream.concat(context.jobs().pending().stream(), context.jobs().running().stream())
        .anyMatch(job -> job.status().partitions().contains(partition.name()))) {
      throw new SlurmRefusal(AdminErrors.PARTITION_IN_USE);
    }
    context.partitions().remove(partition.name());
    context.passes().request();
  }

  private Partition existing(String name) {
    return context
        .partitions()
        .find(name)
        .orElseThrow(() -> new SlurmRefusal(SlurmError.INVALID_PARTITION));
  }

  private void store(PartitionConf before, List<PartitionSetting> settings) {
    PartitionConf conf = before;
    for (PartitionSetting setting : settings) {
      if (setting.key().equals("Topology")
          && context.topologies().current().find(Strings.emptyToNull(setting.value())).isEmpty()) {
        throw new SlurmRefusal(SlurmError.TOPOLOGY_CONFIGURATION);
      }
      conf = with(conf, setting);
      if (QOS_KEYS.contains(setting.key())) {
        requireKnownQos(setting.value());
      } else if (setting.key().equals("TRESBillingWeights")) {
        requireValidWeights(setting.value());
      }
    }
    context.partitions().put(conf);
    context.passes().request();
  }

  private PartitionConf with(PartitionConf conf, PartitionSetting setting) {
    return switch (setting.key()) {
      case PartitionSetting.NODES -> withNodes(conf, setting);
      case PartitionSetting.JOB_DEFAULTS -> withJobDefaults(conf, setting.value());
      case "Exclusive" ->
          PartitionLine.apply(sharingNodes(conf), setting.key(), setting.value(), context.conf());
      default -> PartitionLine.apply(conf, setting.key(), setting.value(), context.conf());
    };
  }

  /** A new value of Exclusive takes the place of NODE, which is kept as a kind of OverSubscribe. */
  private static PartitionConf sharingNodes(PartitionConf conf) {
    return conf.overSubscribe() == PartitionConf.OverSubscribe.EXCLUSIVE
        ? PartitionConfBuilder.builder(conf).overSubscribe(PartitionConf.OverSubscribe.NO).build()
        : conf;
  }

  private static PartitionConf withJobDefaults(PartitionConf conf, String list) {
    PartitionConfBuilder next =
        PartitionConfBuilder.builder(conf)
            .defCpuPerGpu(OptionalLong.empty())
            .defMemPerGpu(OptionalLong.empty());
    for (String item : Splitter.on(',').omitEmptyStrings().split(list)) {
      Matcher parts = JOB_DEFAULT.matcher(item);
      if (!parts.matches()) {
        throw new SlurmRefusal(INVALID_JOB_DEFAULTS);
      }
      OptionalLong amount = OptionalLong.of(Long.parseLong(parts.group(2)));
      next =
          Ascii.equalsIgnoreCase(parts.group(1), "Cpu")
              ? next.defCpuPerGpu(amount)
              : next.defMemPerGpu(amount);
    }
    return next.build();
  }

  private PartitionConf withNodes(PartitionConf conf, PartitionSetting setting) {
    NodeTable table = context.nodes();
    boolean replaces = setting.change() == ListChange.REPLACE;
    BitSet named = table.setOf(NodeNames.resolve(setting.value(), table, context.conf()));
    BitSet nodes = replaces ? new BitSet() : table.setOf(conf.nodes());
    if (setting.change() == ListChange.REMOVE) {
      nodes.andNot(named);
    } else {
      nodes.or(named);
    }
    ImmutableList<String> nodeSets =
        RequestedNodes.expand(setting.value()).stream()
            .filter(name -> replaces && table.find(name).isEmpty())
            .collect(toImmutableList());
    return PartitionConfBuilder.builder(conf)
        .nodes(table.namesOf(nodes))
        .nodeSets(nodeSets)
        .writtenNodes(replaces ? RequestedNodes.expand(setting.value()) : table.namesOf(nodes))
        .build();
  }

  /** Without slurmdbd the controller knows no QOS, not even {@code normal}. */
  private void requireKnownQos(String names) {
    boolean hasDatabase = AccountingStorage.isSlurmdbd(context.conf());
    for (String name : Splitter.on(',').omitEmptyStrings().split(Ascii.toLowerCase(names))) {
      if (!name.equals("all") && !(hasDatabase && database.qos(name).isPresent())) {
        throw new SlurmRefusal(SlurmError.INVALID_QOS);
      }
    }
  }

  private void requireValidWeights(String weights) {
    try {
      if (!TresNames.trackedBy(context.conf())
          .containsAll(TresCatalog.parseWeights(weights).keySet())) {
        throw new SlurmRefusal(INVALID_WEIGHTS);
      }
    } catch (InputException malformed) {
      throw new SlurmRefusal(INVALID_WEIGHTS);
    }
  }
}
