package ctldsim.controller;

import ctldsim.common.conf.ConfWord;
import ctldsim.controller.accounting.TresCatalog;
import ctldsim.controller.gang.GangScheduler;
import ctldsim.controller.lifecycle.Cleanup;
import ctldsim.controller.lifecycle.EndTimes;
import ctldsim.controller.lifecycle.HetJobFate;
import ctldsim.controller.lifecycle.JobArrays;
import ctldsim.controller.lifecycle.JobCheck;
import ctldsim.controller.lifecycle.JobEnder;
import ctldsim.controller.lifecycle.JobFate;
import ctldsim.controller.lifecycle.JobResizer;
import ctldsim.controller.lifecycle.JobStarter;
import ctldsim.controller.lifecycle.LaunchFailure;
import ctldsim.controller.lifecycle.Prologs;
import ctldsim.controller.lifecycle.Purge;
import ctldsim.controller.lifecycle.Requeuer;
import ctldsim.controller.lifecycle.Suspender;
import ctldsim.controller.preempt.PreemptionPolicy;
import ctldsim.controller.state.Context;

/** The parts that take a job from its start to its end, joined up. */
final class JobLifecycle {
  final JobArrays arrays;
  final JobStarter starter;
  final Cleanup cleanup;
  final Requeuer requeuer;
  final JobEnder ender;
  final JobResizer resizer;
  final Suspender suspender;
  final JobFate fate;
  final LaunchFailure launchFailure;
  final Prologs prologs;
  final EndTimes endTimes;
  final JobCheck check;

  JobLifecycle(Context context, TresCatalog catalog, PreemptionPolicy preemption) {
    arrays = new JobArrays(context);
    starter = new JobStarter(context, arrays, catalog);
    cleanup = new Cleanup(context);
    requeuer = new Requeuer(context, cleanup);
    ender = new JobEnder(context, cleanup, requeuer);
    resizer = new JobResizer(context, starter);
    suspender = new Suspender(context);
    fate = new JobFate(context, resizer, ender, requeuer, cleanup);
    launchFailure = new LaunchFailure(context, ender, requeuer);
    prologs = new Prologs(context, starter, ender, requeuer, cleanup);
    endTimes = new EndTimes(context);
    check = new JobCheck(context, endTimes, starter, ender, preemption::modeOf);
    Purge.start(context);
    HetJobFate.start(context, ender, requeuer);
    if (context.conf().has(ConfWord.GANG)) {
      GangScheduler.start(context, suspender, starter);
    } else {
      suspender.resumeThoseLeftWithoutTurns();
    }
  }
}
