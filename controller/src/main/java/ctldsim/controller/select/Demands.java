package ctldsim.controller.select;

import ctldsim.common.conf.MemorySpec;
import ctldsim.controller.gres.GresRules;
import ctldsim.controller.job.Job;
import ctldsim.controller.partition.Partition;
import ctldsim.controller.state.Context;
import ctldsim.protocol.job.GresRequest;
import ctldsim.protocol.job.McsLabels;
import ctldsim.protocol.job.ResourceRequest;
import ctldsim.protocol.job.Sizing;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Makes {@link Demand}s. Most jobs are alike, so equal requests share one. */
public final class Demands {
  private static final int MOST_KEPT = 20_000;
  private static final int MOST_LATEST = 1_000;

  private record Key(
      ResourceRequest request,
      Partition partition,
      ReservedParts reserved,
      @Nullable String mcsLabel) {
    /** Of the parts in which requests mostly differ. A record's own is slow to link and to run. */
    @Override
    public int hashCode() {
      MemorySpec memory = request.memory();
      int hash =
          Objects.hash(
              request.minNodes(),
              request.tasks(),
              request.tasksPerNode(),
              request.cpusPerTask(),
              memory == null ? 0 : memory.mebibytes(),
              request.constraint(),
              request.requiredNodes(),
              request.excludedNodes(),
              partition.name(),
              mcsLabel,
              reserved.preferred(),
              reserved.withheld());
      for (GresRequest gres : request.gres()) {
        hash = 31 * hash + Objects.hash(gres.type(), gres.perNode(), gres.perJob());
      }
      return hash;
    }

    @SuppressWarnings("ReferenceEquality")
    boolean hasThePartsOf(Key other) {
      return request == other.request
          && partition == other.partition
          && reserved == other.reserved
          && Objects.equals(mcsLabel, other.mcsLabel);
    }
  }

  private record Answer(Key key, Demand demand) {}

  private final Context context;
  private final Map<Key, Demand> kept = new HashMap<>();
  private final GresRules gresRules;
  private int nodeDescriptions;

  /** A request is dear to hash, and the jobs of a trace often have the very same one. */
  private final IdentityHashMap<ResourceRequest, Answer> latest = new IdentityHashMap<>();

  public Demands(Context context) {
    this.context = context;
    this.gresRules = GresRules.of(context);
  }

  /** The demand of a waiting job in one of its partitions, where it has this {@code sizing}. */
  public Demand inQueue(Job job, Sizing sizing, Partition partition) {
    ResourceRequest request = sizing.toPlace(job.request().resources());
    if (job.request().partitions().size() > 1) {
      Partition first = context.partitions().named(job.request().partitions()).get(0);
      request =
          JobDefaults.withCpusOfFirst(request, first.conf(), partition.conf(), context.conf());
    }
    return of(
        new Key(
            request,
            partition,
            ReservedParts.NONE,
            McsLabels.onNodes(job.request(), context.conf())));
  }

  /** Refuses an unknown node or feature. */
  public Demand of(ResourceRequest request, Partition partition) {
    return of(new Key(request, partition, ReservedParts.NONE, null));
  }

  /** The same demand, for a job that must keep to what reservations leave it of its nodes. */
  public Demand amid(Demand plain, ReservedParts reserved) {
    return reserved.equals(ReservedParts.NONE)
        ? plain
        : of(new Key(plain.request(), plain.partition(), reserved, plain.mcsLabel));
  }

  private Demand of(Key wanted) {
    if (nodeDescriptions != context.nodes().descriptionVersion()
        || kept.size() > MOST_KEPT
        || !context.shortcuts().skipsRepeatedWork()) {
      nodeDescriptions = context.nodes().descriptionVersion();
      kept.clear();
      latest.clear();
    }
    Answer answer = latest.get(wanted.request());
    if (answer == null || !wanted.hasThePartsOf(answer.key())) {
      answer = new Answer(wanted, kept.computeIfAbsent(wanted, this::workOut));
      if (latest.size() > MOST_LATEST) {
        latest.clear();
      }
      latest.put(wanted.request(), answer);
    }
    return answer.demand();
  }

  private Demand workOut(Key key) {
    return new Demand(
        key.request(), key.partition(), key.reserved(), key.mcsLabel(), gresRules, context);
  }
}
