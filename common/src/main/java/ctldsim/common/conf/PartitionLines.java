package ctldsim.common.conf;

import com.google.common.collect.ImmutableList;
import ctldsim.common.error.InputException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;

/** Turns the PartitionName lines into partitions, with the rules that span keys or lines. */
final class PartitionLines {
  private PartitionLines() {}

  static List<PartitionConf> read(
      List<DefaultedLines.Line> lines, SlurmConf conf, Reading reading) {
    Map<String, PartitionConf> partitions = new LinkedHashMap<>();
    PartitionConf chosen = null;
    for (DefaultedLines.Line line : lines) {
      PartitionConf partition = read(line, conf, reading);
      reading.countNames(partition.nodes().size(), partition.location());
      PartitionConf earlier = partitions.putIfAbsent(partition.name(), partition);
      if (earlier != null) {
        throw line.name()
            .refusal(
                "_build_single_partitionline_info: duplicate entry for partition "
                    + partition.name(),
                "it is first declared at " + earlier.location());
      }
      if (partition.isDefault()) {
        if (chosen != null) {
          reading.info(
              "_parse_part_spec: changing default partition from "
                  + chosen.name()
                  + " to "
                  + partition.name());
          partitions.put(
              chosen.name(), PartitionConfBuilder.builder(chosen).isDefault(false).build());
        }
        chosen = partition;
      }
    }
    if (chosen == null) {
      reading.error("read_slurm_conf: default partition not set.");
    }
    return List.copyOf(partitions.values());
  }

  private static PartitionConf read(DefaultedLines.Line line, SlurmConf conf, Reading reading) {
    logConflicts(line, reading);
    PartitionConfBuilder builder =
        PartitionConfBuilder.builder(PartitionLine.defaults(line.name().value()))
            .disableRootJobs(conf.flag(ConfKey.DISABLE_ROOT_JOBS))
            .location(line.name().location());
    for (Vocabulary.Word key : LineKeys.PARTITION.words()) {
      line.get(key.spelling()).ifPresent(setting -> set(builder, setting, conf, reading));
    }
    review(line, builder, conf, reading);
    dropContradictions(builder, reading);
    return builder.build();
  }

  private static void set(
      PartitionConfBuilder builder, Setting setting, SlurmConf conf, Reading reading) {
    try {
      PartitionLine.set(builder, setting, conf);
    } catch (InputException invalid) {
      // CpuBind is the one key whose bad value slurmctld survives.
      if (!setting.hasKey("CpuBind")) {
        throw invalid;
      }
      reading.error(
          setting.location(),
          "Partition=" + builder.name() + " CpuBind='" + setting.value() + "' is invalid, ignored");
    }
  }

  /** Reports the values that are not modelled, and those that Slurm does not take. */
  private static void review(
      DefaultedLines.Line line, PartitionConfBuilder builder, SlurmConf conf, Reading reading) {

    line.get("OverSubscribe")
        .filter(
            sharing ->
                builder.overSubscribe() == PartitionConf.OverSubscribe.NO
                    && sharing.value().contains(":"))
        .ifPresent(
            sharing ->
                reading.error(
                    builder.location(), "Ignoring bad OverSubscribe value: " + sharing.value()));
    line.get("TRESBillingWeights")
        .ifPresent(
            weights ->
                ValueRules.checkWeights(
                    weights, conf.list(ConfKey.ACCOUNTING_STORAGE_TRES), reading));
    line.get("QOS")
        .filter(qos -> !qos.value().isEmpty() && !conf.isSet(ConfKey.ACCOUNTING_STORAGE_TYPE))
        .ifPresent(
            qos ->
                reading.refuse(
                    qos,
                    "Partition "
                        + builder.name()
                        + " has an invalid qos ("
                        + qos.value()
                        + "); a QOS needs slurmdbd",
                    "remove " + qos));
  }

  private static void dropContradictions(PartitionConfBuilder builder, Reading reading) {
    long defaultTime = builder.defaultTime().orElse(0);
    if (defaultTime > builder.maxTime()) {
      reading.info(
          "partition "
              + builder.name()
              + " DefaultTime exceeds MaxTime ("
              + Math.min(defaultTime / 60, Setting.MAX_NUMBER)
              + " > "
              + builder.maxTime() / 60
              + ")");
      builder.defaultTime(OptionalLong.empty());
    }
    if (!builder.allowAccounts().isEmpty() && !builder.denyAccounts().isEmpty()) {
      reading.error(
          builder.location(),
          "Both AllowAccounts and DenyAccounts are defined, DenyAccounts will be ignored");
      builder.denyAccounts(ImmutableList.of());
    }
    if (!builder.allowQos().isEmpty() && !builder.denyQos().isEmpty()) {
      reading.error(
          builder.location(), "Both AllowQos and DenyQos are defined, DenyQos will be ignored");
      builder.denyQos(ImmutableList.of());
    }
  }

  private static void logConflicts(DefaultedLines.Line line, Reading reading) {
    for (String prefix : List.of("DefMemPer", "MaxMemPer")) {
      if (line.get(prefix + "CPU").isPresent() && line.get(prefix + "Node").isPresent()) {
        reading.error(
            line.name().location(), GlobalRules.ignoredInFavourOf(prefix + "CPU", prefix + "Node"));
      }
    }
  }
}
