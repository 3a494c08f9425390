package ctldsim.protocol.job;

import com.google.common.base.Joiner;
import com.google.common.primitives.ImmutableLongArray;
import ctldsim.common.journal.Event;

/** A job's priority was computed anew, and differs: one value for each QOS and partition. */
public record PriorityChanged(long jobId, ImmutableLongArray priorities) implements Event {
  public long highest() {
    long highest = 0;
    for (int place = 0; place < priorities.length(); place++) {
      highest = Math.max(highest, priorities.get(place));
    }
    return highest;
  }

  @Override
  public String describe() {
    return "job " + jobId + " has priority " + Joiner.on(',').join(priorities.asList());
  }

  @Override
  public boolean concernsJob(long id) {
    return id == jobId;
  }
}
