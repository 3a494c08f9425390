package ctldsim.commands.scontrol;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.primitives.Ints;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.CommandRun;
import ctldsim.commands.show.Words;
import ctldsim.commands.stored.MailEvent;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.ConfWord;
import ctldsim.common.conf.MemorySpec;
import ctldsim.common.error.NotModelledException;
import ctldsim.common.format.SlurmTime;
import ctldsim.protocol.admin.RequestEditBuilder;
import ctldsim.protocol.job.ResourceRequest;
import ctldsim.protocol.job.StoredOption;
import ctldsim.protocol.node.RequestedNodes;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The keys of {@code scontrol update JobId=...}. */
final class JobKeys {
  /** What one key does to the draft. */
  interface Key {
    void apply(JobDraft draft, KeyValueWord setting);
  }

  private static final String TIME_LIMIT = "TimeL[imit]";
  private static final String JOB_ID = "Job[Id]";
  private static final String RESET_ACCRUE_TIME = "Rese[tAccrueTime]";
  private static final int LARGEST_SITE_FACTOR = Integer.MAX_VALUE - 2;
  private static final String USER_ID = "Use[rID]";
  private static final Pattern RANGE = Pattern.compile("(\\d{1,9})(?:-(\\d{1,9}))?");

  static final Keywords<Key> KEYS =
      new Keywords<Key>("scontrol update JobId")
          .add(
              JOB_ID,
              "The jobs, arrays or tasks to change",
              (draft, setting) -> draft.id = setting.value())
          .add(
              "Na[me]|JobN[ame]",
              "The new name; without JobId, the name of the jobs to change",
              text(RequestEditBuilder::name))
          .add(
              USER_ID,
              "With JobName, only this user's jobs",
              (draft, setting) ->
                  draft.owner = draft.run.cluster().users().namedOrNumbered(setting.value()))
          .add(TIME_LIMIT, "The time limit; += and -= change it", JobDraft::setTimeLimit)
          .add("TimeM[in]", "The least time that will do", JobKeys::setTimeMin)
          .add("St[artTime]|El[igibleTime]", "When it may begin", JobKeys::setBegin)
          .add(
              "En[dTime]",
              "When a running job is to end",
              (draft, setting) -> draft.withMoment(setting, draft.update::endTime))
          .add(
              "Dea[dline]",
              "When it must have ended",
              (draft, setting) -> draft.withMoment(setting, draft.update::deadline))
          .add(
              "Pr[iority]",
              "A fixed priority; 0 holds the job",
              (draft, setting) -> draft.update.priority((long) setting.count("Priority")))
          .add(
              "Ni[ce]",
              "What is taken off its priority; 100 without a value",
              (draft, setting) -> draft.update.nice(leadingNumber(setting)))
          .add(
              "Core[Spec]|Thre[adSpec]",
              "Refused without AllowSpecResourcesUsage, and not modelled with it",
              JobKeys::specialize)
          .add("SiteF[actor]", "What an administrator adds to its priority", JobKeys::setSiteFactor)
          .add(
              RESET_ACCRUE_TIME,
              "Without a value: its age counts from now",
              (draft, setting) -> draft.update.resetsAccrueTime(true))
          .add(
              "ArrayTaskT[hrottle]",
              "How many tasks may run at once; 0 for any number",
              JobKeys::setThrottle)
          .add(
              "Pa[rtition]",
              "Its partitions",
              text((edit, list) -> edit.partitions(Words.of(list))))
          .add("A[ccount]", "Its account", text(RequestEditBuilder::account))
          .add("QO[S]", "Its QOS", text(RequestEditBuilder::qos))
          .add("Res[ervationName]", "Its reservation", text(RequestEditBuilder::reservation))
          .add(
              "D[ependency]",
              "What it waits for; empty or 0 for nothing",
              text((edit, terms) -> edit.dependency(terms.equals("0") ? "" : terms)))
          .add("L[icenses]", "Its licenses", text(RequestEditBuilder::licenses))
          .add(
              "Requ[eue]",
              "1 if it may be requeued, else 0",
              count("Requeue", (edit, allowed) -> edit.requeue(allowed > 0)))
          .add("NumNodes|ReqNodes", "Its number of nodes, or MIN-MAX", JobKeys::setNodeCount)
          .add(
              "NumTasks|ReqProcs",
              "Its number of tasks",
              count("NumTasks", RequestEditBuilder::tasks))
          .add("NumCPU[s]", "Its number of CPUs, or MIN-MAX", JobKeys::setCpuCount)
          .add(
              "CPUsPerTa[sk]",
              "CPUs for each task",
              count("CPUsPerTask", RequestEditBuilder::cpusPerTask))
          .add(
              "Ta[sksPerNode]",
              "Tasks on each node",
              count("TasksPerNode", RequestEditBuilder::tasksPerNode))
          .add(
              "MinC[PUsNode]",
              "The fewest CPUs on a node",
              count("MinCPUsNode", RequestEditBuilder::minCpusPerNode))
          .add(
              "ReqS[ockets]",
              "The fewest sockets on a node",
              count("ReqSockets", RequestEditBuilder::socketsPerNode))
          .add(
              "ReqC[ores]",
              "The fewest cores on a socket",
              count("ReqCores", RequestEditBuilder::coresPerSocket))
          .add(
              "ReqT[hreads]",
              "The fewest threads on a core",
              count("ReqThreads", RequestEditBuilder::threadsPerCore))
          .add("MinMemoryN[ode]", "MiB for each node", memory("MinMemoryNode", MemorySpec.Per.NODE))
          .add("MinMemoryC[PU]", "MiB for each CPU", memory("MinMemoryCPU", MemorySpec.Per.CPU))
          .add(
              "MinTm[pDiskNode]",
              "MiB of temporary disk on each node",
              count("MinTmpDiskNode", RequestEditBuilder::tmpDisk))
          .add("Gr[es]|TresPerN[ode]", "Its GRES on each node", text(JobKeys::setGres))
          .add("F[eatures]", "Its constraint", text(RequestEditBuilder::constraint))
          .add("Pre[fer]", "The features that it prefers", text(RequestEditBuilder::prefer))
          .add(
              "ReqNodeL[ist]|NodeList",
              "Nodes that it must have",
              text((edit, list) -> edit.requiredNodes(RequestedNodes.expand(list))))
          .add(
              "Exc[NodeList]",
              "Nodes that it must not have",
              text((edit, list) -> edit.excludedNodes(RequestedNodes.expand(list))))
          .add("Con[tiguous]", "YES or NO", answer("Contiguous", RequestEditBuilder::contiguous))
          .add(
              "Ov[erSubscribe]|Sh[ared]",
              "YES to share CPUs; NO for whole nodes",
              answer(
                  "OverSubscribe",
                  (edit, yes) ->
                      edit.sharing(
                          yes
                              ? ResourceRequest.Sharing.OVERSUBSCRIBE
                              : ResourceRequest.Sharing.EXCLUSIVE)))
          .add("Com[ment]", "Its comment", text(RequestEditBuilder::comment))
          .add("StdOut", "Its output file", text(RequestEditBuilder::stdout))
          .add("StdErr", "Its error file", text(RequestEditBuilder::stderr))
          .add("Wo[rkDir]", "Its working folder", text(RequestEditBuilder::workDir))
          .add("AdminC[omment]", "An administrator's comment", JobKeys::setAdminComment)
          .add("Ext[ra]", "As --extra", stored(StoredOption.EXTRA))
          .add("MailT[ype]", "As --mail-type", JobKeys::setMailType)
          .add("MailU[ser]", "As --mail-user", stored(StoredOption.MAIL_USER))
          .add("MCSL[abel]", "Its label, if MCSPlugin is set", stored(StoredOption.MCS_LABEL))
          .add("StdIn", "Its input file", stored(StoredOption.STDIN))
          .add("W[CKey]", "As --wckey", stored(StoredOption.WCKEY))
          .add("Switc[hes]", "As --switches; 0 for no limit", JobKeys::setSwitches)
          .add(
              "wait-[for-switch]",
              "The time of --switches, in seconds",
              (draft, setting) -> setSwitchWait(draft, setting, setting.count("wait-for-switch")))
          .add("Delay[Boot]", "As --delay-boot", JobKeys::setDelayBoot)
          .add(
              "Reb[oot]",
              "YES or NO, for administrators",
              (draft, setting) ->
                  draft.store(setting, StoredOption.REBOOT, isYes(setting, "Reboot") ? "1" : "0"))
          .notModelled(
              "B[urstBuffer] Clusters ClusterF[eatures] CpusPerTr[es]"
                  + " MemPe[rTres]"
                  + " TresB[ind] TresF[req] TresPerJ[ob] TresPerS[ocket] TresPerT[ask]");

  private JobKeys() {}

  /** A bare key takes the next word as its value, as in {@code update job 7}. */
  static JobDraft read(CommandRun run, List<String> words) {
    JobDraft draft = new JobDraft(run);
    Iterator<String> rest = words.iterator();
    while (rest.hasNext()) {
      KeyValueWord setting = next(rest);
      KEYS.find(setting.key()).orElseThrow(setting::unsupported).apply(draft, setting);
      if (setting.sign() != 0 && !Keywords.matches(TIME_LIMIT, setting.key())) {
        throw CommandFailure.error("Option " + setting.word() + " does not accept [+|-]= syntax");
      }
      if (!Keywords.matches(JOB_ID + "|" + USER_ID, setting.key())) {
        draft.changes++;
      }
    }
    if (draft.changes == 0) {
      throw CommandFailure.plain(1, "No changes specified");
    }
    return draft;
  }

  private static KeyValueWord next(Iterator<String> rest) {
    String word = rest.next();
    Optional<KeyValueWord> joined = KeyValueWord.parse(word);
    if (joined.isPresent()) {
      return joined.get();
    }
    if (Keywords.matches("Ni[ce]", word)) {
      return new KeyValueWord(word, word, 0, "100");
    }
    if (Keywords.matches(RESET_ACCRUE_TIME, word)) {
      return new KeyValueWord(word, word, 0, "");
    }
    if (!rest.hasNext()) {
      throw CommandFailure.plain(1, "Invalid input: " + word + "\nRequest aborted");
    }
    String value = rest.next();
    return new KeyValueWord(word + "=" + value, word, 0, value);
  }

  private static Key text(BiConsumer<RequestEditBuilder, String> change) {
    return (draft, setting) -> change.accept(draft.editFor(setting), setting.value());
  }

  /** A count that is no number counts as 0. */
  private static void setSwitches(JobDraft draft, KeyValueWord setting) {
    List<String> parts = Splitter.on('@').splitToList(setting.value());
    draft.editFor(setting).switches(requireNonNullElse(Ints.tryParse(parts.get(0)), 0));
    if (parts.size() > 1) {
      setSwitchWait(draft, setting, SlurmTime.parseLimit(parts.get(1)).orElse(SlurmTime.INFINITE));
    }
  }

  private static void setSwitchWait(JobDraft draft, KeyValueWord setting, long seconds) {
    long longest = draft.run.cluster().config().slurm().number(ConfWord.MAX_SWITCH_WAIT);
    draft.editFor(setting).switchWait(Math.min(longest, seconds));
  }

  private static Key stored(StoredOption option) {
    return (draft, setting) -> draft.store(setting, option, setting.value());
  }

  private static Key count(String name, BiConsumer<RequestEditBuilder, Integer> change) {
    return (draft, setting) -> change.accept(draft.editFor(setting), setting.count(name));
  }

  private static Key memory(String name, MemorySpec.Per per) {
    return count(name, (edit, mebibytes) -> edit.memory(new MemorySpec(per, mebibytes)));
  }

  private static Key answer(String name, BiConsumer<RequestEditBuilder, Boolean> change) {
    return (draft, setting) -> change.accept(draft.editFor(setting), isYes(setting, name));
  }

  private static boolean isYes(KeyValueWord setting, String name) {
    return Keywords.matches("Y[ES]", setting.value())
        || (!Keywords.matches("N[O]", setting.value()) && setting.count(name) > 0);
  }

  private static void setGres(RequestEditBuilder edit, String list) {
    edit.gres(
        Words.of(list).stream()
            .filter(item -> !Ascii.equalsIgnoreCase(item, "none"))
            .collect(toImmutableList()));
  }

  private static void setAdminComment(JobDraft draft, KeyValueWord setting) {
    if (setting.sign() != 0) {
      throw CommandFailure.error("Invalid syntax, AdminComment can not be added/subtracted from.");
    }
    draft.store(setting, StoredOption.ADMIN_COMMENT, setting.value());
  }

  private static void setMailType(JobDraft draft, KeyValueWord setting) {
    String events =
        MailEvent.normalize(setting.value())
            .orElseThrow(() -> CommandFailure.plain(1, "Invalid MailType: " + setting.value()));
    draft.store(setting, StoredOption.MAIL_TYPE, events);
  }

  private static void setDelayBoot(JobDraft draft, KeyValueWord setting) {
    long seconds =
        SlurmTime.parseSeconds(setting.value())
            .orElseThrow(() -> CommandFailure.error("Invalid DelayBoot value"));
    draft.store(setting, StoredOption.DELAY_BOOT, Long.toString(seconds));
  }

  private static void setTimeMin(JobDraft draft, KeyValueWord setting) {
    draft.update.timeMin(
        SlurmTime.parseLimit(setting.value())
            .orElseThrow(() -> CommandFailure.error("Invalid TimeMin value")));
  }

  private static void setBegin(JobDraft draft, KeyValueWord setting) {
    draft.withMoment(
        setting, moment -> draft.editFor(setting).begin(Math.max(moment, draft.run.now())));
  }

  private static void specialize(JobDraft draft, KeyValueWord setting) {
    if (draft.run.cluster().config().slurm().flag(ConfKey.ALLOW_SPEC_RESOURCES_USAGE)) {
      throw new NotModelledException("scontrol update " + setting.key());
    }
    draft.update.specializes(true);
  }

  private static void setSiteFactor(JobDraft draft, KeyValueWord setting) {
    Matcher number = Pattern.compile("[+-]?\\d{1,18}").matcher(setting.value());
    long factor = number.lookingAt() ? Long.parseLong(number.group()) : 0;
    if (Math.abs(factor) > LARGEST_SITE_FACTOR) {
      throw CommandFailure.error(
          "SiteFactor value out of range (+/- " + LARGEST_SITE_FACTOR + "). Value ignored");
    }
    draft.update.siteFactor((int) factor);
  }

  private static void setThrottle(JobDraft draft, KeyValueWord setting) {
    if (leadingNumber(setting) < 0) {
      throw CommandFailure.error("Invalid ArrayTaskThrottle value");
    }
    draft.update.throttle(leadingNumber(setting));
  }

  private static void setCpuCount(JobDraft draft, KeyValueWord setting) {
    Matcher range = RANGE.matcher(setting.value());
    int fewest = range.matches() ? Integer.parseInt(range.group(1)) : 0;
    Integer most = fewest == 0 || range.group(2) == null ? null : Integer.valueOf(range.group(2));
    if (fewest == 0 || (most != null && most < fewest)) {
      throw CommandFailure.error("Invalid NumCPUs value: " + setting.value());
    }
    draft.editFor(setting).cpus(fewest).maxCpus(most);
  }

  private static void setNodeCount(JobDraft draft, KeyValueWord setting) {
    if (Ascii.equalsIgnoreCase(setting.value(), "ALL")) {
      return; // It asks a job that others were merged into for all their nodes.
    }
    Matcher range = RANGE.matcher(setting.value());
    if (!range.matches()) {
      throw CommandFailure.error("\"" + setting.value() + "\" is not a valid node count");
    }
    int fewest = Integer.parseInt(range.group(1));
    int most = range.group(2) == null ? fewest : Integer.parseInt(range.group(2));
    draft.editFor(setting).minNodes(fewest).maxNodes(most);
  }

  /** Slurm reads what is no number as 0 here. */
  private static int leadingNumber(KeyValueWord setting) {
    Matcher number = Pattern.compile("[+-]?\\d{1,9}").matcher(setting.value());
    return number.lookingAt() ? Integer.parseInt(number.group()) : 0;
  }
}
