package ctldsim.runner.check;

import com.google.common.base.Joiner;
import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.ConfWord;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.conf.PartitionConf;
import ctldsim.common.process.User;
import ctldsim.protocol.accounting.AccountingStorage;
import ctldsim.runner.scenario.Action;
import ctldsim.runner.scenario.Condition;
import ctldsim.runner.scenario.ExpectedResult;
import ctldsim.simulation.CommandLine;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** The story of a scenario that shows one finding, written step by step. */
final class Proof {
  private static final String USER = "user1";
  private static final String ACCOUNT = "proof";
  private static final Pattern PLAIN_WORD = Pattern.compile("[\\w.,:=/+-]+");

  private final CheckedSite site;
  private final String title;
  private final List<Action> steps = new ArrayList<>();
  private final Map<String, String> boots = new LinkedHashMap<>();
  private final Set<String> withoutOwnFile = new LinkedHashSet<>();
  private boolean hasAccount;

  Proof(CheckedSite site, String title) {
    this.site = site;
    this.title = title;
  }

  /** Has the node take this long to boot. */
  Proof booting(NodeConf node, String duration) {
    boots.put(node.name(), duration);
    return this;
  }

  /** Has the node read the site's gres.conf, although that does not let it find its GPUs. */
  Proof withSiteGresConf(NodeConf node) {
    withoutOwnFile.add(node.name());
    return this;
  }

  Proof say(String text) {
    return step(new Action.Say(text));
  }

  Proof run(String command) {
    return run(command, User.ROOT.name());
  }

  private Proof run(String command, String user) {
    return step(
        new Action.Run(
            CommandLine.of(command, user), ExpectedResult.SUCCESS, /* background= */ false));
  }

  /** Has the command of the last step give {@code result}, in place of mere success. */
  Proof giving(ExpectedResult result) {
    Action.Run last = (Action.Run) steps.remove(steps.size() - 1);
    return step(new Action.Run(last.command(), result, last.background()));
  }

  Proof start(NodeConf node) {
    return step(new Action.SwitchMachines(Action.Switch.START, node.name()));
  }

  Proof advance(long seconds) {
    return step(new Action.Advance(seconds));
  }

  Proof expect(Condition condition) {
    return step(new Action.Expect(condition));
  }

  Proof await(Condition condition) {
    return step(new Action.Await(condition, 0, Action.Await.DEFAULT_WITHIN));
  }

  /** Waits until {@code command} prints exactly {@code stdout}. */
  Proof awaitOutput(String command, String stdout) {
    return await(
        new Condition.OfCommand(
            CommandLine.of(command, User.ROOT.name()), ExpectedResult.of(0, stdout, null)));
  }

  private Proof step(Action action) {
    steps.add(action);
    return this;
  }

  /** Submits an endless job to the target's node. */
  Proof submit(CheckedSite.Target target, String options) {
    return submit(target.partition(), List.of(target.node()), options, "sleep infinity");
  }

  /** Submits a job as somebody whom the partition lets in. */
  Proof submit(PartitionConf partition, List<NodeConf> nodes, String options, String script) {
    boolean asUser = partition.disableRootJobs() || site.conf().flag(ConfKey.DISABLE_ROOT_JOBS);
    String hosts = String.join(",", Lists.transform(nodes, NodeConf::name));
    String user = asUser ? USER : User.ROOT.name();
    String credentials = credentials(partition, user);
    return run(
        Joiner.on(' ')
            .skipNulls()
            .join(
                "sbatch -p",
                word(partition.name()),
                "-w",
                word(hosts),
                Strings.emptyToNull(credentials),
                Strings.emptyToNull(options),
                "--wrap",
                word(script)),
        user);
  }

  /**
   * The story makes the account and the QOS that the partition asks for, unless the site has them.
   */
  private String credentials(PartitionConf partition, String user) {
    boolean needed =
        site.conf().isSet(ConfKey.ACCOUNTING_STORAGE_ENFORCE)
            || !partition.allowAccounts().isEmpty()
            || !partition.allowQos().isEmpty();
    if (!needed || !AccountingStorage.isSlurmdbd(site.conf())) {
      return "";
    }
    String account = word(partition.allowAccounts().stream().findFirst().orElse(ACCOUNT));
    Optional<String> qos =
        partition.allowQos().stream()
            .findFirst()
            .filter(name -> !name.equals("normal"))
            .map(Proof::word);
    if (!hasAccount) {
      hasAccount = true;
      qos.filter(name -> !site.database().qos().contains(name))
          .ifPresent(name -> run("sacctmgr -i add qos " + name));
      if (!site.database().accounts().contains(account)) {
        run("sacctmgr -i add account " + account);
      }
      run(
          "sacctmgr -i add user "
              + user
              + " account="
              + account
              + (site.conf().has(ConfWord.ENFORCE_WCKEYS) ? " wckey=" + ACCOUNT : "")
              + qos.map(name -> " qos=" + name).orElse(""));
    }
    return "-A " + account + qos.map(name -> " -q " + name).orElse("");
  }

  /** Brings a static node to where a cloud node begins. */
  Proof powerDown(NodeConf node) {
    return CheckedSite.isCloud(node)
        ? this
        : run("scontrol update nodename=" + word(node.name()) + " state=power_down")
            .await(nodeHas(node, "POWERED_DOWN"))
            .within(site.suspendTimeout(node));
  }

  /** Lets the last step wait for a timer of this length, and for the scans that notice its end. */
  Proof within(long timer) {
    Action.Await last = (Action.Await) steps.remove(steps.size() - 1);
    return step(
        new Action.Await(last.condition(), last.after(), timer + Action.Await.DEFAULT_WITHIN));
  }

  /** The id of the story's job with this number, counted from 1. */
  long job(int number) {
    return site.conf().number(ConfKey.FIRST_JOB_ID) + number - 1;
  }

  Condition jobIs(int number, String state) {
    return Condition.jobIs(job(number), state, /* reason= */ null, /* restarts= */ null);
  }

  static Condition nodeHas(NodeConf node, String... states) {
    return Condition.nodeHas(node.name(), /* reason= */ null, states);
  }

  /** The text as one word of a command line. */
  static String word(String text) {
    return PLAIN_WORD.matcher(text).matches() ? text : "'" + text.replace("'", "'\\''") + "'";
  }

  String title() {
    return title;
  }

  List<Action> steps() {
    return steps;
  }

  Map<String, String> boots() {
    return boots;
  }

  Set<String> withoutOwnFile() {
    return withoutOwnFile;
  }
}
