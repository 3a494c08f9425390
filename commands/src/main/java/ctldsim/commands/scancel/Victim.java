package ctldsim.commands.scancel;

import com.google.common.base.Splitter;
import com.google.common.primitives.Ints;
import ctldsim.commands.CommandFailure;
import ctldsim.common.hostlist.Ranges;
import ctldsim.protocol.job.ArrayPlace;
import ctldsim.protocol.job.JobRef;
import ctldsim.protocol.job.JobStatus;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A job, some tasks or a step that scancel is to signal, with its job's name in messages.
 *
 * @param leader of a later component, which is left out if its leader is signalled too
 */
record Victim(String name, JobRef jobs, Optional<JobRef> leader) {
  private static final Pattern COMMA_OUTSIDE_BRACKETS = Pattern.compile(",(?![^\\[]*])");

  /** Reads one argument, which may list several. */
  static List<Victim> parseAll(String argument) {
    return Splitter.on(COMMA_OUTSIDE_BRACKETS).splitToStream(argument).map(Victim::parse).toList();
  }

  /** Only a numbered step can be named. */
  private static Victim parse(String word) {
    JobRef jobs =
        JobRef.parse(word)
            .filter(ref -> ref.step() == null || Ints.tryParse(ref.step()) != null)
            .orElseThrow(() -> CommandFailure.error("Invalid job id " + word));
    return new Victim(
        jobs.step() == null ? word : word.substring(0, word.indexOf('.')), jobs, Optional.empty());
  }

  /** The part of the record {@code job} that {@code named} stands for. */
  static Victim within(JobStatus job, JobRef named) {
    JobRef part = named.within(job);
    ArrayPlace array = job.array();
    if (part.sluid() != null || array == null) {
      Optional<JobRef> leader =
          job.isLaterComponent() ? Optional.of(part.withId(job.leaderId())) : Optional.empty();
      return new Victim(
          String.valueOf(part.sluid() != null ? part.sluid() : job.id()), part, leader);
    }
    boolean bracketed = part.tasks().length() > 1 || (array.gathered() && named.tasks().isEmpty());
    String ranges = Ranges.format(part.tasks());
    return new Victim(
        array.arrayId() + "_" + (bracketed ? "[" + ranges + "]" : ranges), part, Optional.empty());
  }

  boolean isStep() {
    return jobs.step() != null;
  }

  String stepName() {
    return name + "." + jobs.step();
  }
}
