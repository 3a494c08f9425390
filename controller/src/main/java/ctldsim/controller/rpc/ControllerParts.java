package ctldsim.controller.rpc;

import ctldsim.controller.accounting.AccountingPolicy;
import ctldsim.controller.accounting.TresCatalog;
import ctldsim.controller.depend.Dependencies;
import ctldsim.controller.dynamic.NodeCreator;
import ctldsim.controller.gres.HoldingText;
import ctldsim.controller.health.NodeControl;
import ctldsim.controller.license.Licenses;
import ctldsim.controller.lifecycle.JobArrays;
import ctldsim.controller.lifecycle.JobEnder;
import ctldsim.controller.lifecycle.JobResizer;
import ctldsim.controller.lifecycle.Requeuer;
import ctldsim.controller.lifecycle.Suspender;
import ctldsim.controller.plugin.SubmitPlugins;
import ctldsim.controller.power.PowerSettings;
import ctldsim.controller.preempt.PreemptionPolicy;
import ctldsim.controller.priority.Priorities;
import ctldsim.controller.queue.JobQueue;
import ctldsim.controller.reservation.Reservations;
import ctldsim.controller.slurmdbd.AccountingDatabase;
import ctldsim.controller.slurmdbd.Privileges;
import ctldsim.controller.state.Context;
import ctldsim.controller.step.Steps;
import ctldsim.controller.submit.Submitter;

/** The parts of one running controller, from which each handler takes those that it needs. */
public record ControllerParts(
    Context context,
    SubmitPlugins plugins,
    Submitter submitter,
    JobEnder ender,
    Requeuer requeuer,
    Suspender suspender,
    JobResizer resizer,
    JobArrays arrays,
    Dependencies dependencies,
    JobQueue queue,
    Priorities priorities,
    Steps steps,
    NodeControl nodeControl,
    NodeCreator nodeCreator,
    PowerSettings power,
    Runnable reconfigure,
    HoldingText holdingText,
    AccountingPolicy accounting,
    AccountingDatabase database,
    Reservations reservations,
    Licenses licenses,
    PreemptionPolicy preemption,
    TresCatalog tresCatalog) {

  Privileges privileges() {
    return new Privileges(database);
  }
}
