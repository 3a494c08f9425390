package ctldsim.protocol.step;

import ctldsim.common.journal.Event;

/** A request for a step went through admission. */
public record StepConsidered(StepRequest request, StepOutcome admission) implements Event {
  @Override
  public String describe() {
    String subject = "a step '" + request.name() + "' of job " + request.run().jobId();
    if (admission instanceof StepOutcome.Stopped stopped) {
      String verdict = stopped instanceof StepOutcome.Deferred ? " is deferred" : " is refused";
      return subject + verdict + " at " + stopped.phase().title() + ": " + stopped.evidence();
    }
    return subject + " is admitted";
  }

  @Override
  public boolean concernsJob(long jobId) {
    return request.run().jobId() == jobId;
  }
}
