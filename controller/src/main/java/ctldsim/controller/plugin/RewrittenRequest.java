package ctldsim.controller.plugin;

import static com.google.common.base.Strings.emptyToNull;
import static ctldsim.controller.plugin.DescField.ARRAY_INX;
import static ctldsim.controller.plugin.DescField.BEGIN_TIME;
import static ctldsim.controller.plugin.DescField.BITFLAGS;
import static ctldsim.controller.plugin.DescField.CONTIGUOUS;
import static ctldsim.controller.plugin.DescField.IMMEDIATE;
import static ctldsim.controller.plugin.DescField.MIN_CPUS;
import static ctldsim.controller.plugin.DescField.NICE;
import static ctldsim.controller.plugin.DescField.NTASKS_PER_SOCKET;
import static ctldsim.controller.plugin.DescField.PN_MIN_CPUS;
import static ctldsim.controller.plugin.DescField.PN_MIN_MEMORY;
import static ctldsim.controller.plugin.DescField.PRIORITY;
import static ctldsim.controller.plugin.DescField.REQUEUE;
import static ctldsim.controller.plugin.DescField.SCRIPT;
import static ctldsim.controller.plugin.DescField.SEGMENT_SIZE;
import static ctldsim.controller.plugin.DescField.SHARED;
import static ctldsim.controller.plugin.DescField.TIME_LIMIT;
import static ctldsim.controller.plugin.DescField.TIME_MIN;
import static ctldsim.controller.plugin.DescField.WAIT4SWITCH;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import com.google.common.primitives.Ints;
import ctldsim.common.conf.ConfWord;
import ctldsim.common.kernel.Clock;
import ctldsim.common.message.BatchWork;
import ctldsim.controller.admin.RequestEditor;
import ctldsim.controller.state.Context;
import ctldsim.protocol.AdminErrors;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.admin.RequestEdit;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.JobRequestBuilder;
import ctldsim.protocol.job.ResourceRequest;
import ctldsim.protocol.job.ResourceRequestBuilder;
import ctldsim.protocol.job.TopologyRequest;
import ctldsim.protocol.job.TopologyRequestBuilder;
import ctldsim.protocol.plugin.LuaConstants;
import ctldsim.protocol.plugin.LuaConstants.Flag;
import java.util.OptionalLong;

/** Puts what the plugins wrote into the request for a new job. */
final class RewrittenRequest {
  private static final ImmutableSet<Flag> MODELLED_FLAGS =
      Sets.immutableEnumSet(
          Flag.KILL_INV_DEP,
          Flag.NO_KILL_INV_DEP,
          Flag.GRES_ENFORCE_BIND,
          Flag.SPREAD_JOB,
          Flag.SPREAD_SEGMENTS,
          Flag.CONSOLIDATE_SEGMENTS);

  private final JobDesc desc;
  private final Context context;

  RewrittenRequest(JobDesc desc, Context context) {
    this.desc = desc;
    this.context = context;
  }

  JobRequest of(JobRequest asked) {
    RequestEdit edit =
        new RewrittenUpdate(desc, context, /* ofNewJob= */ true)
            .editOf(RewrittenUpdate.NOTHING.edit());
    JobRequest edited = new RequestEditor(edit).withAll(asked);
    JobRequestBuilder job = edited.toBuilder();
    ResourceRequestBuilder resources = edited.resources().toBuilder();
    takeTimesAndRank(job);
    takeCleared(job, resources);
    takeFlags(job, resources);
    resources.topology(topology(resources.topology()));
    takeProgram(job);
    change(ARRAY_INX, () -> job.array(emptyToNull(desc.text(ARRAY_INX))));
    change(IMMEDIATE, () -> job.immediate(desc.number(IMMEDIATE) != 0));
    change(
        NTASKS_PER_SOCKET,
        () ->
            resources.tasksPerSocket(
                desc.isUnset(NTASKS_PER_SOCKET) ? 0 : (int) desc.number(NTASKS_PER_SOCKET)));
    keepCpuEstimates(resources);
    if (resources.maxNodes() > 0 && resources.maxNodes() < resources.minNodes()) {
      throw new SlurmRefusal(SlurmError.INVALID_NODE_COUNT);
    }
    return new RewrittenTres(desc, context.conf()).of(job.resources(resources.build()).build());
  }

  private void change(DescField field, Runnable application) {
    if (desc.takeChange(field)) {
      application.run();
    }
  }

  private void takeTimesAndRank(JobRequestBuilder job) {
    change(TIME_LIMIT, () -> job.timeLimit(limit(TIME_LIMIT)));
    change(TIME_MIN, () -> job.timeMin(limit(TIME_MIN)));
    change(
        NICE,
        () ->
            job.nice(
                desc.isUnset(NICE) ? 0 : (int) (desc.number(NICE) - LuaConstants.NICE_OFFSET)));
    if (desc.takeChange(PRIORITY)) {
      long priority = desc.number(PRIORITY);
      boolean isFixed = priority > 0 && priority < LuaConstants.NO_VAL;
      job.hold(priority == 0).priority(isFixed ? OptionalLong.of(priority) : OptionalLong.empty());
    }
  }

  private OptionalLong limit(DescField field) {
    return desc.isUnset(field)
        ? OptionalLong.empty()
        : OptionalLong.of(RewrittenUpdate.seconds(desc.number(field)));
  }

  /** The options that a {@link RequestEdit} can set and cannot take back. */
  private void takeCleared(JobRequestBuilder job, ResourceRequestBuilder resources) {
    cleared(BEGIN_TIME, () -> job.begin(Clock.UNSET));
    cleared(REQUEUE, () -> job.requeue(null));
    cleared(PN_MIN_MEMORY, () -> resources.memory(null));
    cleared(CONTIGUOUS, () -> resources.contiguous(false));
    cleared(SHARED, () -> resources.sharing(ResourceRequest.Sharing.DEFAULT));
  }

  private void cleared(DescField field, Runnable application) {
    if (desc.isUnset(field)) {
      change(field, application);
    }
  }

  private void takeFlags(JobRequestBuilder job, ResourceRequestBuilder resources) {
    if (!desc.takeChange(BITFLAGS)) {
      return;
    }
    long flags = desc.number(BITFLAGS);
    boolean kills = Flag.KILL_INV_DEP.isIn(flags);
    job.killOnInvalidDependency((kills || Flag.NO_KILL_INV_DEP.isIn(flags)) ? kills : null);
    resources
        .enforceBinding(Flag.GRES_ENFORCE_BIND.isIn(flags))
        .spread(Flag.SPREAD_JOB.isIn(flags));
    for (Flag flag : Sets.complementOf(MODELLED_FLAGS)) {
      if (flag.isIn(flags ^ desc.givenNumber(BITFLAGS))) {
        desc.ignore("the flag " + flag);
      }
    }
  }

  private TopologyRequest topology(TopologyRequest asked) {
    TopologyRequestBuilder topology = asked.toBuilder();
    change(
        SEGMENT_SIZE,
        () ->
            topology.segment((int) (desc.number(DescField.SEGMENT_SIZE) % LuaConstants.NO_VAL16)));
    if (asked.switches() > 0 && desc.isUnset(WAIT4SWITCH)) {
      topology.switchWait(context.conf().number(ConfWord.MAX_SWITCH_WAIT));
    }
    return topology
        .spreadSegments(Flag.SPREAD_SEGMENTS.isIn(desc.number(BITFLAGS)))
        .consolidateSegments(Flag.CONSOLIDATE_SEGMENTS.isIn(desc.number(BITFLAGS)))
        .build();
  }

  private void takeProgram(JobRequestBuilder job) {
    desc.environment()
        .ifPresent(
            variables ->
                job.submission(
                    job.submission().toBuilder()
                        .environment(ImmutableMap.copyOf(variables))
                        .build()));
    if (job.work() instanceof BatchWork.Script script && desc.takeChange(SCRIPT)) {
      if (desc.text(SCRIPT).isEmpty()) {
        throw new SlurmRefusal(AdminErrors.NO_SCRIPT);
      }
      job.work(new BatchWork.Script(desc.text(SCRIPT), script.arguments(), script.runtime()));
    }
  }

  /** The command's totals of CPUs stay when a plugin changes the tasks from which they came. */
  private void keepCpuEstimates(ResourceRequestBuilder resources) {
    ResourceRequest changed = resources.build();
    if (!desc.isUnset(MIN_CPUS) && desc.number(MIN_CPUS) != SubmittedFields.minCpus(changed)) {
      resources.minCpus(Ints.saturatedCast(desc.number(MIN_CPUS)));
    }
    if (!desc.isUnset(PN_MIN_CPUS)
        && desc.number(PN_MIN_CPUS) > SubmittedFields.minCpusPerNode(changed)) {
      resources.minCpusPerNode((int) desc.number(PN_MIN_CPUS));
    }
  }
}
