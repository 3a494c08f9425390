package ctldsim.commands.scontrol;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.CommandRun;
import ctldsim.common.conf.PartitionLine;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.error.InputException;
import ctldsim.protocol.ListChange;
import ctldsim.protocol.partition.PartitionSetting;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The keys of {@code scontrol update} and {@code create} for a partition: mostly slurm.conf's. */
final class PartitionKeys {
  /**
   * One key.
   *
   * @param name as slurm.conf spells it
   * @param choices the words that it takes, in {@link Keywords}' forms; empty for any value
   */
  record Key(String name, ImmutableList<String> choices) {}

  private static final String NAME = "PartitionName";
  private static final String TOPOLOGY = "Topology";
  private static final String CPU_BIND = "CpuBind";

  private static final String[] YES_NO = {"Y[ES]", "N[O]"};

  static final Keywords<Key> KEYS =
      new Keywords<Key>("scontrol update PartitionName")
          .add("Pa[rtitionName]", "The partition to change", key(NAME))
          .add("N[odes]", "Its nodes; += and -= change them", key(PartitionSetting.NODES))
          .add(
              "St[ate]",
              "UP, DOWN, DRAIN or INACTIVE",
              key("State", "U[P]", "D[OWN]", "DR[AIN]", "I[NACTIVE]"))
          .add(
              "JobD[efaults]",
              "DefCpuPerGPU=N and DefMemPerGPU=N",
              key(PartitionSetting.JOB_DEFAULTS))
          .add("Exclusive", "NO, NODE, USER or TOPO", key("Exclusive"))
          .add(CPU_BIND, "Stored and shown", key(CPU_BIND))
          .add("ExclusiveT[opo]", "YES or NO", key("ExclusiveTopo", YES_NO))
          .add("Topo[logy]", "A topology of topology.yaml; empty for the default", key(TOPOLOGY))
          .notModelled("AllocN[odes]");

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

  private final SlurmConf site;
  private final List<PartitionSetting> settings = new ArrayList<>();
  private @Nullable String name;

  /** Checks the words, and spells their keys and values as slurm.conf does. */
  PartitionKeys(CommandRun run, List<String> words) {
    this.site = run.cluster().config().slurm();
    for (String word : words) {
      KeyValueWord typed = KeyValueWord.require(word);
      Key key = KEYS.find(typed.key()).orElseThrow(() -> unsupported(run, word));
      read(new KeyValueWord(word, key.name(), typed.sign(), valueOf(key, typed)));
    }
  }

  private static Key key(String name, String... choices) {
    return new Key(name, ImmutableList.copyOf(choices));
  }

  private static String spelledOut(String form) {
    return CharMatcher.anyOf("[]").removeFrom(form);
  }

  String name() {
    if (name == null) {
      throw CommandFailure.error("PartitionName must be given.");
    }
    return name;
  }

  ImmutableList<PartitionSetting> settings() {
    return ImmutableList.copyOf(settings);
  }

  private void read(KeyValueWord word) {
    switch (word.key()) {
      case NAME -> name = word.value();
      case PartitionSetting.NODES, PartitionSetting.JOB_DEFAULTS, TOPOLOGY -> add(word);
      case CPU_BIND -> {
        String mode = NodeCommands.cpuBind(word).name();
        settings.add(new PartitionSetting(CPU_BIND, ListChange.REPLACE, mode));
      }

      default -> addChecked(word);
    }
  }

  /** Adds {@code setting} if slurm.conf would take its value. */
  private void addChecked(KeyValueWord setting) {
    try {
      PartitionLine.apply(PartitionLine.defaults("any"), setting.key(), setting.value(), site);
    } catch (InputException badValue) {
      throw switch (setting.key()) {
        case "MaxTime", "DefaultTime" -> CommandFailure.error("Invalid input " + setting.word());
        case "PreemptMode" -> CommandFailure.error("Invalid input: " + setting.word());
        case "OverSubscribe" ->
            notAmong(setting, setting.key(), "NO, EXCLUSIVE, YES:#, and FORCE:#");
        case "Exclusive" -> notAmong(setting, setting.key(), "NO, NODE, USER, TOPO");
        default -> setting.invalidValue(setting.key());
      };
    }
    add(setting);
  }

  private void add(KeyValueWord word) {
    settings.add(new PartitionSetting(word.key(), word.change(), word.value()));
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
    throw notAmong(typed, key.name(), listed);
  }

  private static CommandFailure notAmong(KeyValueWord typed, String key, String choices) {
    return CommandFailure.error(
        "Invalid input: " + typed.word() + "\nAcceptable " + key + " values are " + choices);
  }
}
