package ctldsim.commands.scontrol;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.CommandRun;
import ctldsim.commands.show.Words;
import ctldsim.common.conf.PartitionConf;
import ctldsim.common.conf.PartitionConfBuilder;
import ctldsim.common.conf.PartitionLine;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.error.InputException;
import ctldsim.controller.node.NodeTable;
import ctldsim.controller.state.Context;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalLong;

/** The keys of {@code scontrol update} and {@code create} for a partition: mostly slurm.conf's. */
final class PartitionKeys {
  /**
   * One key.
   *
   * @param name as slurm.conf spells it; empty for a key with no effect
   * @param choices the words that it takes, in {@link Keywords}' forms; empty for any value
   */
  record Key(String name, ImmutableList<String> choices) {}

  private static final String NAME = "PartitionName";
  private static final String NODES = "Nodes";
  private static final String JOB_DEFAULTS = "JobDefaults";
  private static final String[] YES_NO = {"Y[ES]", "N[O]"};

  static final Keywords<Key> KEYS =
      new Keywords<Key>("scontrol update PartitionName")
          .add("Pa[rtitionName]", "The partition to change", key(NAME))
          .add("N[odes]", "Its nodes; += and -= change them", key(NODES))
          .add(
              "St[ate]",
              "UP, DOWN, DRAIN or INACTIVE",
              key("State", "U[P]", "D[OWN]", "DR[AIN]", "I[NACTIVE]"))
          .add("JobD[efaults]", "DefCpuPerGPU=N and DefMemPerGPU=N", key(JOB_DEFAULTS))
          .add("Exclusive", "NO, NODE or USER", key("Exclusive"))
          .noEffect("CpuBind", key(""))
          .notModelled("AllocN[odes] ExclusiveT[opo] Topo[logy]");

  static {
    for (String form :
        Splitter.on(' ')
            .split(
                "MaxT[ime] DefaultT[ime] MaxN[odes] Mi[nNodes] MaxC[PUsPerNode] MaxC[PUsPerSocket]"
                    + " OverS[ubscribe] OverT[imeLimit] Pre[emptMode] Pri[ority] Pri[orityJobFactor]"
                    + " Pri[orityTier] AllowG[roups] AllowA[ccounts] AllowQ[os] DenyA[ccounts]"
                    + " DenyQ[os] Alt[ernate] Grace[Time] DefMemPerC[PU] DefMemPerN[ode]"
                    + " MaxMemPerC[PU] MaxMemPerN[ode] QOS T[RESBillingWeights]")) {
      KEYS.add(form, "As in slurm.conf", key(spelledOut(form)));
    }
    for (String form :
        Splitter.on(' ')
            .split(
                "Default D[isableRootJobs] E[xclusiveUser] H[idden] L[LN] Roo[tOnly] Req[Resv] P[owerDownOnIdle]")) {
      KEYS.add(form, "YES or NO", key(spelledOut(form), YES_NO));
    }
  }

  private PartitionKeys() {}

  private static Key key(String name, String... choices) {
    return new Key(name, ImmutableList.copyOf(choices));
  }

  private static String spelledOut(String form) {
    return CharMatcher.anyOf("[]").removeFrom(form);
  }

  /** Checks the words, and spells their keys and values as slurm.conf does. */
  static List<KeyValueWord> read(CommandRun run, List<String> words) {
    List<KeyValueWord> settings = new ArrayList<>();
    for (String word : words) {
      KeyValueWord typed = KeyValueWord.require(word);
      Key key = KEYS.find(typed.key()).orElseThrow(() -> unsupported(run, word));
      KeyValueWord setting = new KeyValueWord(word, key.name(), typed.sign(), valueOf(key, typed));
      if (!key.name().equals(NAME) && !key.name().equals(NODES)) {
        check(setting, run.cluster().config().slurm());
      }
      settings.add(setting);
    }
    return settings;
  }

  private static CommandFailure unsupported(CommandRun run, String word) {
    run.error("Update of this parameter is not supported: " + word + "\n");
    return CommandFailure.error("Request aborted");
  }

  private static String valueOf(Key key, KeyValueWord typed) {
    if (key.choices().isEmpty()) {
      return typed.value();
    }
    for (String choice : key.choices()) {
      if (Keywords.matches(choice, typed.value())) {
        return spelledOut(choice);
      }
    }
    List<String> all = Lists.transform(key.choices(), PartitionKeys::spelledOut);
    String listed =
        String.join(", ", all.subList(0, all.size() - 1)) + " and " + Iterables.getLast(all);
    throw CommandFailure.error(
        "Invalid input: " + typed.word() + "\nAcceptable " + key.name() + " values are " + listed);
  }

  private static void check(KeyValueWord setting, SlurmConf conf) {
    try {
      applyLine(PartitionLine.defaults("any"), setting, conf);
    } catch (InputException badValue) {
      throw switch (setting.key()) {
        case "MaxTime", "DefaultTime" -> CommandFailure.error("Invalid input " + setting.word());
        case "PreemptMode", "OverSubscribe", "Exclusive" ->
            CommandFailure.error("Invalid input: " + setting.word());
        default -> setting.invalidValue(setting.key());
      };
    }
  }

  static String nameIn(List<KeyValueWord> settings) {
    return settings.stream()
        .filter(setting -> setting.key().equals(NAME))
        .map(KeyValueWord::value)
        .findFirst()
        .orElseThrow(() -> CommandFailure.error("PartitionName must be given."));
  }

  static PartitionConf apply(Context context, PartitionConf before, List<KeyValueWord> settings) {
    PartitionConf conf = before;
    for (KeyValueWord setting : settings) {
      if (setting.key().equals(NODES)) {
        conf = withNodes(context, conf, setting);
      } else if (!setting.key().equals(NAME)) {
        conf = applyLine(conf, setting, context.conf());
      }
    }
    return conf;
  }

  @CanIgnoreReturnValue
  private static PartitionConf applyLine(
      PartitionConf before, KeyValueWord setting, SlurmConf site) {
    if (setting.key().isEmpty()) {
      return before;
    }
    if (!setting.key().equals(JOB_DEFAULTS)) {
      return PartitionLine.apply(before, setting.key(), setting.value(), site);
    }
    PartitionConf conf =
        PartitionConfBuilder.builder(before)
            .defCpuPerGpu(OptionalLong.empty())
            .defMemPerGpu(OptionalLong.empty())
            .build();
    for (String word : Words.of(setting.value())) {
      KeyValueWord part = KeyValueWord.require(word);
      conf = PartitionLine.apply(conf, part.key(), part.value(), site);
    }
    return conf;
  }

  private static PartitionConf withNodes(
      Context context, PartitionConf conf, KeyValueWord setting) {
    NodeTable table = context.nodes();
    BitSet named = table.setOf(NodeCommands.resolve(context, setting.value()));
    BitSet nodes = setting.sign() == 0 ? new BitSet() : table.setOf(conf.nodes());
    if (setting.sign() < 0) {
      nodes.andNot(named);
    } else {
      nodes.or(named);
    }
    ImmutableList<String> nodeSets =
        NodeCommands.expand(setting.value()).stream()
            .filter(name -> setting.sign() == 0 && table.find(name).isEmpty())
            .collect(toImmutableList());
    return PartitionConfBuilder.builder(conf)
        .nodes(table.namesOf(nodes))
        .nodeSets(nodeSets)
        .build();
  }
}
