package ctldsim.commands.scontrol;

import static ctldsim.controller.admin.JobUpdate.Scope.ALWAYS;
import static ctldsim.controller.admin.JobUpdate.Scope.PENDING;
import static ctldsim.controller.admin.JobUpdate.Scope.SIZE;

import com.google.common.math.IntMath;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.CommandRun;
import ctldsim.commands.show.Words;
import ctldsim.common.conf.MemorySpec;
import ctldsim.common.format.SlurmTime;
import ctldsim.controller.admin.JobUpdate;
import ctldsim.protocol.job.JobRequestBuilder;
import ctldsim.protocol.job.ResourceRequest;
import ctldsim.protocol.job.ResourceRequestBuilder;
import ctldsim.protocol.job.SubmissionBuilder;
import ctldsim.protocol.node.RequestedNodes;
import java.math.RoundingMode;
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
  private static final String USER_ID = "Use[rID]";
  private static final Pattern NODE_RANGE = Pattern.compile("(\\d{1,9})(?:-(\\d{1,9}))?");

  static final Keywords<Key> KEYS =
      new Keywords<Key>("scontrol update JobId")
          .add(
              JOB_ID,
              "The jobs, arrays or tasks to change",
              (draft, setting) -> draft.id = setting.value())
          .add(
              "Na[me]|JobN[ame]",
              "The new name; without JobId, the name of the jobs to change",
              JobKeys::setName)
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
              "ArrayTaskT[hrottle]",
              "How many tasks may run at once; 0 for any number",
              JobKeys::setThrottle)
          .add(
              "Pa[rtition]",
              "Its partitions",
              request(PENDING, (request, setting) -> request.partitions(Words.of(setting.value()))))
          .add(
              "A[ccount]",
              "Its account",
              request(PENDING, (request, setting) -> request.account(setting.valueOrNull())))
          .add(
              "QO[S]",
              "Its QOS",
              request(PENDING, (request, setting) -> request.qos(setting.valueOrNull())))
          .add(
              "Res[ervationName]",
              "Its reservation",
              request(PENDING, (request, setting) -> request.reservation(setting.valueOrNull())))
          .add(
              "D[ependency]",
              "What it waits for; empty or 0 for nothing",
              request(
                  PENDING,
                  (request, setting) ->
                      request.dependency(
                          setting.value().equals("0") ? null : setting.valueOrNull())))
          .add(
              "L[icenses]",
              "Its licenses",
              request(SIZE, (request, setting) -> request.licenses(setting.valueOrNull())))
          .add("Requ[eue]", "1 if it may be requeued, else 0", JobKeys::setRequeue)
          .add("NumNodes|ReqNodes", "Its number of nodes, or MIN-MAX", JobKeys::setNodeCount)
          .add(
              "NumTasks|ReqProcs",
              "Its number of tasks",
              count("NumTasks", ResourceRequestBuilder::tasks))
          .add(
              "NumCPU[s]",
              "Its number of CPUs, by way of its tasks",
              count(
                  "NumCPUs",
                  (resources, cpus) ->
                      resources.tasks(
                          IntMath.divide(
                              cpus, Math.max(1, resources.cpusPerTask()), RoundingMode.CEILING))))
          .add(
              "CPUsPerTa[sk]",
              "CPUs for each task",
              count("CPUsPerTask", ResourceRequestBuilder::cpusPerTask))
          .add(
              "Ta[sksPerNode]",
              "Tasks on each node",
              count("TasksPerNode", ResourceRequestBuilder::tasksPerNode))
          .add(
              "MinC[PUsNode]",
              "The fewest CPUs on a node",
              count("MinCPUsNode", ResourceRequestBuilder::minCpusPerNode))
          .add(
              "ReqS[ockets]",
              "The fewest sockets on a node",
              count("ReqSockets", ResourceRequestBuilder::socketsPerNode))
          .add(
              "ReqC[ores]",
              "The fewest cores on a socket",
              count("ReqCores", ResourceRequestBuilder::coresPerSocket))
          .add(
              "ReqT[hreads]",
              "The fewest threads on a core",
              count("ReqThreads", ResourceRequestBuilder::threadsPerCore))
          .add("MinMemoryN[ode]", "MiB for each node", memory("MinMemoryNode", MemorySpec.Per.NODE))
          .add("MinMemoryC[PU]", "MiB for each CPU", memory("MinMemoryCPU", MemorySpec.Per.CPU))
          .add(
              "MinTm[pDiskNode]",
              "MiB of temporary disk on each node",
              count("MinTmpDiskNode", ResourceRequestBuilder::tmpDisk))
          .add("Gr[es]|TresPerN[ode]", "Its GRES on each node", GresChange::apply)
          .add(
              "F[eatures]",
              "Its constraint",
              resources(
                  PENDING, (resources, setting) -> resources.constraint(setting.valueOrNull())))
          .add(
              "Pre[fer]",
              "The features that it prefers",
              resources(PENDING, (resources, setting) -> resources.prefer(setting.valueOrNull())))
          .add(
              "ReqNodeL[ist]|NodeList",
              "Nodes that it must have",
              resources(
                  SIZE,
                  (resources, setting) ->
                      resources.requiredNodes(RequestedNodes.expand(setting.value()))))
          .add(
              "Exc[NodeList]",
              "Nodes that it must not have",
              resources(
                  PENDING,
                  (resources, setting) ->
                      resources.excludedNodes(RequestedNodes.expand(setting.value()))))
          .add(
              "Con[tiguous]", "YES or NO", answer("Contiguous", ResourceRequestBuilder::contiguous))
          .add(
              "Ov[erSubscribe]|Sh[ared]",
              "YES to share CPUs; NO for whole nodes",
              answer(
                  "OverSubscribe",
                  (resources, yes) ->
                      resources.sharing(
                          yes
                              ? ResourceRequest.Sharing.OVERSUBSCRIBE
                              : ResourceRequest.Sharing.EXCLUSIVE)))
          .add(
              "Com[ment]",
              "Its comment",
              submission(
                  ALWAYS, (submission, setting) -> submission.comment(setting.valueOrNull())))
          .add(
              "StdOut",
              "Its output file",
              submission(
                  PENDING, (submission, setting) -> submission.stdout(setting.valueOrNull())))
          .add(
              "StdErr",
              "Its error file",
              submission(
                  PENDING, (submission, setting) -> submission.stderr(setting.valueOrNull())))
          .add(
              "Wo[rkDir]",
              "Its working folder",
              submission(PENDING, (submission, setting) -> submission.workDir(setting.value())))
          .noEffect(
              "AdminC[omment] Ext[ra] MailT[ype] MailU[ser] StdIn W[CKey]", (draft, setting) -> {})
          .notModelled(
              "B[urstBuffer] Clusters ClusterF[eatures] Core[Spec] CpusPerTr[es] Delay[Boot] MCSL[abel]"
                  + " MemPe[rTres] Reb[oot] Rese[tAccrueTime] SiteF[actor] Switc[hes] Thre[adSpec]"
                  + " TresB[ind] TresF[req] TresPerJ[ob] TresPerS[ocket] TresPerT[ask] wait-[for-switch]");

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
    if (!rest.hasNext()) {
      throw CommandFailure.plain(1, "Invalid input: " + word + "\nRequest aborted");
    }
    String value = rest.next();
    return new KeyValueWord(word + "=" + value, word, 0, value);
  }

  private static Key request(
      JobUpdate.Scope scope, BiConsumer<JobRequestBuilder, KeyValueWord> change) {
    return (draft, setting) ->
        draft.edit(setting, scope, builder -> change.accept(builder, setting));
  }

  private static Key resources(
      JobUpdate.Scope scope, BiConsumer<ResourceRequestBuilder, KeyValueWord> change) {
    return (draft, setting) ->
        draft.editResources(setting, scope, builder -> change.accept(builder, setting));
  }

  private static Key submission(
      JobUpdate.Scope scope, BiConsumer<SubmissionBuilder, KeyValueWord> change) {
    return (draft, setting) ->
        draft.editSubmission(setting, scope, builder -> change.accept(builder, setting));
  }

  private static Key count(String name, BiConsumer<ResourceRequestBuilder, Integer> change) {
    return (draft, setting) -> {
      int count = setting.count(name);
      draft.editResources(setting, PENDING, builder -> change.accept(builder, count));
    };
  }

  private static Key memory(String name, MemorySpec.Per per) {
    return (draft, setting) -> {
      MemorySpec memory = new MemorySpec(per, setting.count(name));
      draft.editResources(setting, SIZE, builder -> builder.memory(memory));
    };
  }

  private static Key answer(String name, BiConsumer<ResourceRequestBuilder, Boolean> change) {
    return (draft, setting) -> {
      boolean yes =
          Keywords.matches("Y[ES]", setting.value())
              || (!Keywords.matches("N[O]", setting.value()) && setting.count(name) > 0);
      draft.editResources(setting, PENDING, builder -> change.accept(builder, yes));
    };
  }

  private static void setName(JobDraft draft, KeyValueWord setting) {
    draft.name = setting.value();
    draft.edit(setting, ALWAYS, request -> request.name(setting.value()));
  }

  private static void setRequeue(JobDraft draft, KeyValueWord setting) {
    boolean allowed = setting.count("Requeue") > 0;
    draft.edit(setting, ALWAYS, request -> request.requeue(allowed));
  }

  private static void setTimeMin(JobDraft draft, KeyValueWord setting) {
    draft.update.timeMin(
        SlurmTime.parseLimit(setting.value())
            .orElseThrow(() -> CommandFailure.error("Invalid TimeMin value")));
  }

  private static void setBegin(JobDraft draft, KeyValueWord setting) {
    draft.withMoment(
        setting,
        moment ->
            draft.edit(
                setting, PENDING, request -> request.begin(Math.max(moment, draft.run.now()))));
  }

  private static void setThrottle(JobDraft draft, KeyValueWord setting) {
    if (leadingNumber(setting) < 0) {
      throw CommandFailure.error("Invalid ArrayTaskThrottle value");
    }
    draft.update.throttle(leadingNumber(setting));
  }

  private static void setNodeCount(JobDraft draft, KeyValueWord setting) {
    Matcher range = NODE_RANGE.matcher(setting.value());
    if (!range.matches()) {
      throw CommandFailure.error("\"" + setting.value() + "\" is not a valid node count");
    }
    int fewest = Integer.parseInt(range.group(1));
    int most = range.group(2) == null ? fewest : Integer.parseInt(range.group(2));
    draft.editResources(setting, SIZE, resources -> resources.minNodes(fewest).maxNodes(most));
  }

  /** Slurm reads what is no number as 0 here. */
  private static int leadingNumber(KeyValueWord setting) {
    Matcher number = Pattern.compile("[+-]?\\d{1,9}").matcher(setting.value());
    return number.lookingAt() ? Integer.parseInt(number.group()) : 0;
  }
}
