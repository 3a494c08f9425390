package ctldsim.controller.plugin;

import static ctldsim.controller.plugin.DescField.CPUS_PER_TRES;
import static ctldsim.controller.plugin.DescField.MEM_PER_TRES;
import static ctldsim.controller.plugin.DescField.NTASKS_PER_TRES;
import static ctldsim.controller.plugin.DescField.TRES_PER_JOB;
import static ctldsim.controller.plugin.DescField.TRES_PER_NODE;
import static ctldsim.controller.plugin.DescField.TRES_PER_SOCKET;
import static ctldsim.controller.plugin.DescField.TRES_PER_TASK;

import com.google.common.collect.ImmutableMap;
import com.google.common.primitives.Ints;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.MemorySpec;
import ctldsim.common.conf.SlurmConf;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.job.GresArithmetic;
import ctldsim.protocol.job.GresItem;
import ctldsim.protocol.job.GresRequest;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.ResourceRequest;
import ctldsim.protocol.job.ResourceRequestBuilder;
import ctldsim.protocol.job.StoredOption;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Reads the GRES of a new job again, and checks them as its command did, if a plugin changed any.
 */
final class RewrittenTres {
  private final JobDesc desc;
  private final List<String> knownGres;

  RewrittenTres(JobDesc desc, SlurmConf conf) {
    this.desc = desc;
    this.knownGres = conf.list(ConfKey.GRES_TYPES);
  }

  JobRequest of(JobRequest request) {
    Map<String, String> lines = new LinkedHashMap<>();
    boolean isChanged = desc.takeChange(NTASKS_PER_TRES);
    for (Map.Entry<DescField, String> line : SubmittedFields.TRES_LINES.entrySet()) {
      isChanged |= desc.takeChange(line.getKey());
      lines.put(line.getValue(), desc.text(line.getKey()));
    }
    if (!isChanged) {
      return request;
    }
    lines.values().removeIf(String::isEmpty);
    return request.toBuilder()
        .submission(request.submission().toBuilder().tres(ImmutableMap.copyOf(lines)).build())
        .resources(withGres(request))
        .build();
  }

  private ResourceRequest withGres(JobRequest request) {
    ResourceRequestBuilder resources = request.resources().toBuilder();
    resources.cpusPerGpu(Ints.saturatedCast(perGpu(CPUS_PER_TRES)));
    MemorySpec memory = resources.memory();
    if (perGpu(MEM_PER_TRES) > 0) {
      resources.memory(new MemorySpec(MemorySpec.Per.GPU, perGpu(MEM_PER_TRES)));
    } else if (memory != null && memory.per() == MemorySpec.Per.GPU) {
      resources.memory(null);
    }
    try {
      resources.gres(
          GresRequest.merged(
              parse(TRES_PER_JOB),
              parse(TRES_PER_NODE),
              parse(TRES_PER_SOCKET),
              parse(TRES_PER_TASK)));
      return GresArithmetic.complete(
          resources.build(), (int) request.submission().number(StoredOption.TASKS_PER_GPU));
    } catch (SlurmRefusal refusal) {
      // The complaint goes to the log of whoever checks, which here is not the user's command.
      throw new SlurmRefusal(refusal.error());
    }
  }

  private long perGpu(DescField field) {
    return parse(field).stream().filter(GresItem::isGpu).mapToLong(GresItem::count).max().orElse(0);
  }

  private List<GresItem> parse(DescField field) {
    return RewrittenUpdate.items(desc.text(field)).stream()
        .filter(item -> !item.matches("cpu[:=].*"))
        .map(
            item ->
                GresItem.parse(item)
                    .filter(parsed -> knownGres.contains(parsed.name()))
                    .orElseThrow(() -> new SlurmRefusal(SlurmError.INVALID_GRES)))
        .toList();
  }
}
