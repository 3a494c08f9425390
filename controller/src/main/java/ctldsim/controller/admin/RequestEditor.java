package ctldsim.controller.admin;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.admin.RequestEdit;
import ctldsim.protocol.job.GresItem;
import ctldsim.protocol.job.GresRequest;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.JobRequestBuilder;
import ctldsim.protocol.job.ResourceRequest;
import ctldsim.protocol.job.ResourceRequestBuilder;
import ctldsim.protocol.job.StoredOption;
import ctldsim.protocol.job.SubmissionBuilder;
import ctldsim.protocol.job.TopologyRequestBuilder;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Applies a {@link RequestEdit} to a job's request, in three parts by when each is allowed. */
public final class RequestEditor {
  private static final String GRES_LINE = "TresPerNode";

  private final RequestEdit edit;

  public RequestEditor(RequestEdit edit) {
    this.edit = edit;
  }

  /** All three parts, for a job that is being submitted. */
  public JobRequest withAll(JobRequest request) {
    return withTerms(withSize(withLabels(request)));
  }

  /** What scheduling does not read, and so may change at any time. */
  JobRequest withLabels(JobRequest request) {
    JobRequestBuilder next = request.toBuilder();
    SubmissionBuilder submission = request.submission().toBuilder();
    set(edit.name(), next::name);
    set(edit.requeue(), next::requeue);
    setText(edit.comment(), submission::comment);
    Map<StoredOption, String> stored = new LinkedHashMap<>(submission.stored());
    stored.putAll(edit.stored());
    stored.values().removeIf(String::isEmpty);
    submission.stored(Maps.immutableEnumMap(stored));
    return next.submission(submission.build()).build();
  }

  /** What may change until the job starts. */
  JobRequest withTerms(JobRequest request) {
    JobRequestBuilder next = request.toBuilder();
    set(edit.begin(), next::begin);
    set(edit.partitions(), next::partitions);
    setText(edit.account(), next::account);
    setText(edit.qos(), qos -> next.qos(qos).qosChoices(ImmutableList.of()));
    setText(edit.reservation(), next::reservation);
    setText(edit.dependency(), next::dependency);
    SubmissionBuilder submission = request.submission().toBuilder();
    setText(edit.stdout(), submission::stdout);
    setText(edit.stderr(), submission::stderr);
    set(edit.workDir(), submission::workDir);
    set(edit.gres(), items -> submission.tres(withGresLine(submission.tres(), items)));
    return next.resources(withShape(request.resources())).submission(submission.build()).build();
  }

  private ResourceRequest withShape(ResourceRequest resources) {
    ResourceRequestBuilder next = resources.toBuilder();
    set(edit.tasks(), next::tasks);
    set(edit.cpusPerTask(), next::cpusPerTask);
    set(edit.cpus(), next::minCpus);
    set(edit.maxCpus(), next::maxCpus);
    set(edit.tasksPerNode(), next::tasksPerNode);
    set(edit.minCpusPerNode(), next::minCpusPerNode);
    set(edit.socketsPerNode(), next::socketsPerNode);
    set(edit.coresPerSocket(), next::coresPerSocket);
    set(edit.threadsPerCore(), next::threadsPerCore);
    set(edit.tmpDisk(), next::tmpDisk);
    set(edit.gres(), items -> next.gres(withGresPerNode(resources.gres(), items)));
    setText(edit.constraint(), next::constraint);
    setText(edit.prefer(), next::prefer);
    set(edit.excludedNodes(), next::excludedNodes);
    set(edit.contiguous(), next::contiguous);
    set(edit.sharing(), next::sharing);
    TopologyRequestBuilder topology = resources.topology().toBuilder();
    set(edit.switches(), topology::switches);
    set(edit.switchWait(), seconds -> topology.switchWait(seconds).hasWaited(false));
    next.topology(topology.build());
    return next.build();
  }

  /** What may change until the job starts, and after that would make Slurm resize it. */
  JobRequest withSize(JobRequest request) {
    JobRequestBuilder next = request.toBuilder();
    ResourceRequestBuilder resources = request.resources().toBuilder();
    setText(edit.licenses(), next::licenses);
    set(edit.minNodes(), resources::minNodes);
    set(edit.maxNodes(), resources::maxNodes);
    set(edit.memory(), resources::memory);
    set(edit.requiredNodes(), resources::requiredNodes);
    return next.resources(resources.build()).build();
  }

  /** What the job asks of GRES in all, or for each task, stays. */
  private static ImmutableList<GresRequest> withGresPerNode(
      List<GresRequest> old, List<String> items) {
    return Stream.concat(
            old.stream().filter(gres -> gres.perNode() == 0),
            items.stream().map(RequestEditor::perNode).filter(gres -> gres.perNode() > 0))
        .collect(toImmutableList());
  }

  private static GresRequest perNode(String text) {
    GresItem item =
        GresItem.parse(text).orElseThrow(() -> new SlurmRefusal(SlurmError.INVALID_GRES));
    return GresRequest.perNode(item.name(), item.type(), item.count());
  }

  private static ImmutableMap<String, String> withGresLine(
      Map<String, String> old, List<String> items) {
    Map<String, String> lines = new LinkedHashMap<>(old);
    lines.put(GRES_LINE, items.stream().map(GresItem::withPrefix).collect(joining(",")));
    lines.remove(GRES_LINE, "");
    return ImmutableMap.copyOf(lines);
  }

  private static <T> void set(@Nullable T value, Consumer<T> setter) {
    if (value != null) {
      setter.accept(value);
    }
  }

  private static void setText(@Nullable String value, Consumer<@Nullable String> setter) {
    if (value != null) {
      setter.accept(Strings.emptyToNull(value));
    }
  }
}
