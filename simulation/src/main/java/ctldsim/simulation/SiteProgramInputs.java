package ctldsim.simulation;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.kernel.ClockStart;
import ctldsim.common.message.NodeShare;
import ctldsim.common.process.ExitStatus;
import ctldsim.common.process.SharedFiles;
import ctldsim.common.process.User;
import ctldsim.nodesim.slurmd.ProgramInputs;
import ctldsim.protocol.SlurmRequest;
import ctldsim.protocol.Slurmctld;
import ctldsim.protocol.job.Allocation;
import ctldsim.protocol.job.CoreSpec;
import ctldsim.protocol.job.FilePattern;
import ctldsim.protocol.job.FindJobs;
import ctldsim.protocol.job.HetPlace;
import ctldsim.protocol.job.JobEnvironment;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.JobView;
import ctldsim.protocol.job.Sluid;
import ctldsim.protocol.job.StoredOption;
import ctldsim.protocol.job.Submission;
import ctldsim.protocol.node.ListNodes;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Describes jobs to the site's programs, as the controller has them in the second in which a
 * program starts (scenario program-variables). Nothing is known while the controller is down.
 */
final class SiteProgramInputs implements ProgramInputs {
  private final ClockStart clock;
  private final Supplier<Optional<Slurmctld>> controller;

  SiteProgramInputs(ClockStart clock, Supplier<Optional<Slurmctld>> controller) {
    this.clock = clock;
    this.controller = controller;
  }

  private <T> List<T> ask(SlurmRequest<ImmutableList<T>> request) {
    return controller.get().map(up -> up.handle(User.ROOT, request)).orElse(ImmutableList.of());
  }

  @Override
  public Map<String, String> jobVariables(long jobId, boolean ended) {
    Map<String, @Nullable Object> variables = new LinkedHashMap<>();
    for (JobView job : ask(FindJobs.of(List.of(jobId)))) {
      describeRequest(job, variables);
      describeRun(job.status(), variables);
      describeHetJob(job.status(), variables);
      if (ended) {
        describeEnd(job.status(), variables);
      }
    }
    variables.values().removeIf(Objects::isNull);
    return Maps.transformValues(variables, String::valueOf);
  }

  @Override
  public Map<String, String> controllerVariables(long jobId, boolean ended) {
    Map<String, Object> variables = new LinkedHashMap<>(jobVariables(jobId, ended));
    variables.keySet().removeIf(name -> name.startsWith("SLURM_JOB_CORE_SPEC"));
    variables.putIfAbsent("SLURM_JOB_ACCOUNT", "(null)");
    ask(FindJobs.of(List.of(jobId))).forEach(job -> identify(job.status(), variables));
    return Maps.transformValues(variables, String::valueOf);
  }

  private static void identify(JobStatus job, Map<String, Object> variables) {
    JobRequest request = job.request();
    variables.put("SLURM_JOB_ID", job.id());
    variables.put("SLURM_JOBID", job.id());
    variables.put("SLURM_JOB_NAME", request.name());
    variables.put("SLURM_JOB_USER", request.user().name());
    variables.put("SLURM_JOB_UID", request.user().uid());
    variables.put("SLURM_JOB_GROUP", request.group().name());
    variables.put("SLURM_JOB_GID", request.group().uid());
    variables.put("SLURM_JOB_NODELIST", HostList.compress(job.nodes()));
    variables.put("SLURM_JOB_NUM_NODES", job.nodes().size());
    variables.put("SLURM_JOB_RESTART_COUNT", job.restarts());
    Optional.ofNullable(request.submission().text(StoredOption.WCKEY))
        .ifPresent(key -> variables.put("SLURM_WCKEY", key));
    variables.putAll(JobEnvironment.ofArray(job));
  }

  private void describeHetJob(JobStatus job, Map<String, @Nullable Object> variables) {
    HetPlace het = job.het();
    if (het == null) {
      return;
    }
    List<String> nodes =
        ask(FindJobs.of(het.ids())).stream()
            .flatMap(each -> each.status().nodes().stream())
            .toList();
    for (String prefix : List.of("SLURM_HET_JOB_", "SLURM_PACK_JOB_")) {
      variables.put(prefix + "ID", het.leaderId());
      variables.put(prefix + "OFFSET", het.offset());
      variables.put(prefix + "NODELIST", het.offset() == 0 ? HostList.compressSorted(nodes) : null);
    }
  }

  private static void describeRequest(JobView job, Map<String, @Nullable Object> variables) {
    JobRequest request = job.status().request();
    Submission given = request.submission();
    variables.put("SLURM_JOB_ACCOUNT", request.account());
    variables.put("SLURM_JOB_COMMENT", given.comment());
    variables.put("SLURM_JOB_CONSTRAINTS", request.resources().constraint());
    CoreSpec spec =
        requireNonNullElse(request.resources().coreSpec(), new CoreSpec(0, /* ofThreads= */ false));
    variables.put("SLURM_JOB_CORE_SPEC_COUNT", spec.count());
    variables.put("SLURM_JOB_CORE_SPEC_TYPE", spec.ofThreads() ? "threads" : "cores");
    variables.put("SLURM_JOB_EXCLUSIVE", job.exclusive());
    variables.put("SLURM_JOB_EXTRA", given.text(StoredOption.EXTRA));
    variables.put("SLURM_JOB_LICENSES", request.licenses());
    variables.put("SLURM_JOB_OVERSUBSCRIBE", job.overSubscribe());
    variables.put("SLURM_JOB_QOS", request.qos());
    variables.put("SLURM_JOB_RESERVATION", request.reservation());
    variables.put("SLURM_JOB_WORK_DIR", given.workDir());
    if (request.isBatch()) {
      String stdin = given.text(StoredOption.STDIN);
      variables.put("SLURM_JOB_STDIN", stdin == null ? "/dev/null" : absolute(stdin, given));
      variables.put(
          "SLURM_JOB_STDOUT",
          given.stdout() == null
              ? FilePattern.batchOutput(job.status())
              : absolute(given.stdout(), given));
      variables.put(
          "SLURM_JOB_STDERR", given.stderr() == null ? null : absolute(given.stderr(), given));
    }
  }

  private static String absolute(String pattern, Submission given) {
    return SharedFiles.resolve(given.workDir(), pattern);
  }

  private void describeRun(JobStatus job, Map<String, @Nullable Object> variables) {
    variables.put("SLURM_JOB_SLUID", Sluid.of(job));
    variables.put("SLURM_JOB_START_TIME", clock.unixTime(job.startTime()));
    variables.put("SLURM_JOB_END_TIME", clock.unixTime(job.endTime()));
    Allocation allocation = job.allocation();
    if (allocation != null) {
      variables.put("SLURM_JOB_PARTITION", allocation.partition());
      variables.put(
          "SLURM_JOB_CPUS_PER_NODE",
          JobEnvironment.perNode(Lists.transform(allocation.shares(), NodeShare::cpus)));
    }
  }

  private static void describeEnd(JobStatus job, Map<String, @Nullable Object> variables) {
    variables.put("SLURM_JOB_DERIVED_EC", waitStatus(job.derivedExit()));
    variables.put("SLURM_JOB_EXIT_CODE", waitStatus(job.exit()));
    variables.put("SLURM_JOB_EXIT_CODE2", job.exit());
  }

  private static int waitStatus(ExitStatus exit) {
    return (exit.code() << Byte.SIZE) | exit.signal();
  }

  @Override
  public String resumeFile(List<String> nodes) {
    List<Long> ids =
        ask(ListNodes.named(nodes)).stream()
            .flatMap(node -> node.jobs().stream())
            .distinct()
            .sorted()
            .toList();
    Set<String> resumed = ImmutableSet.copyOf(nodes);
    StringWriter text = new StringWriter();
    try (JsonGenerator json = new JsonFactory().createGenerator(text)) {
      json.writeStartObject();
      json.writeArrayFieldStart("jobs");
      for (JobView job : ask(FindJobs.of(ids))) {
        writeWaitingJob(json, job, resumed);
      }
      json.writeEndArray();
      json.writeStringField("all_nodes_resume", HostList.compress(nodes));
      json.writeEndObject();
    } catch (IOException impossible) {
      throw new UncheckedIOException(impossible);
    }
    return text.toString();
  }

  private static void writeWaitingJob(JsonGenerator json, JobView view, Set<String> resumed)
      throws IOException {
    JobStatus job = view.status();
    json.writeStartObject();
    json.writeStringField("exclusive", view.exclusive().name());
    json.writeStringField("extra", job.request().submission().text(StoredOption.EXTRA));
    json.writeNumberField("job_id", job.id());
    json.writeNumberField("priority", view.ranks().get(0).priority());
    json.writeStringField("features", job.request().resources().constraint());
    json.writeStringField("nodes_alloc", HostList.compress(job.nodes()));
    json.writeStringField(
        "nodes_resume", HostList.compress(job.nodes().stream().filter(resumed::contains).toList()));
    json.writeStringField("oversubscribe", view.overSubscribe().name());
    json.writeStringField("partition", job.partitions().get(0));
    json.writeStringField("reservation", job.request().reservation());
    json.writeEndObject();
  }
}
