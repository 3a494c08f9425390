package ctldsim.controller.admin;

import ctldsim.common.conf.ConfWord;
import ctldsim.controller.job.Job;
import ctldsim.controller.state.Context;
import ctldsim.protocol.AdminErrors;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.job.HetPlace;
import ctldsim.protocol.job.JobRef;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Which components of a heterogeneous job an order reaches, beyond those that it names. */
public final class HetOrders {

  private final JobLookup lookup;
  private final boolean alwaysWhole;

  public HetOrders(Context context) {
    this.lookup = new JobLookup(context.jobs());
    this.alwaysWhole =
        context.conf().has(ConfWord.WHOLE_HETJOB) || context.conf().has(ConfWord.WHOLE_PACK);
  }

  /** A hold or a release reaches all with {@code whole_hetjob}. */
  public JobRef forHold(JobRef named) {
    return componentIn(named).filter(het -> alwaysWhole).map(HetOrders::whole).orElse(named);
  }

  /** So does a signal, and one for the leader always does. */
  public JobRef forSignal(JobRef named) {
    return componentIn(named)
        .filter(het -> named.step() == null && (alwaysWhole || het.offset() == 0))
        .map(HetOrders::whole)
        .orElse(named);
  }

  /** Only the whole job can be requeued, and only by its plain id. */
  public JobRef forRequeue(JobRef named) {
    Optional<HetPlace> component = componentIn(named);
    if (component.isPresent() && named.component().isPresent()) {
      throw new SlurmRefusal(SlurmError.INVALID_JOB_ID);
    }
    return wholeOrRefused(named, AdminErrors.NOT_LEADER);
  }

  /** The same holds for suspending and resuming, with another refusal. */
  public JobRef forSuspension(JobRef named) {
    if (named.component().isPresent()) {
      throw new SlurmRefusal(AdminErrors.NOT_WHOLE_HET_JOB);
    }
    return wholeOrRefused(named, AdminErrors.NOT_WHOLE_HET_JOB);
  }

  private JobRef wholeOrRefused(JobRef named, SlurmError refusal) {
    Optional<HetPlace> component = componentIn(named);
    if (component.filter(het -> het.offset() > 0).isPresent()) {
      throw new SlurmRefusal(refusal);
    }
    return component.map(HetOrders::whole).orElse(named);
  }

  /** Goes on past a component that refuses, and throws the last refusal. */
  static void applyToEach(List<Job> components, Consumer<Job> order) {
    SlurmRefusal last = null;
    for (Job job : components) {
      try {
        order.accept(job);
      } catch (SlurmRefusal refusal) {
        last = refusal;
      }
    }
    if (last != null) {
      throw last;
    }
  }

  private Optional<HetPlace> componentIn(JobRef named) {
    return lookup.records(named).stream().findFirst().map(job -> job.status().het());
  }

  private static JobRef whole(HetPlace het) {
    return JobRef.of(het.leaderId());
  }
}
