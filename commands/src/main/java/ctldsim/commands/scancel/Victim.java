package ctldsim.commands.scancel;

import com.google.common.base.Splitter;
import com.google.common.primitives.ImmutableIntArray;
import ctldsim.commands.CommandFailure;
import ctldsim.common.hostlist.Ranges;
import ctldsim.controller.admin.JobChoice;
import ctldsim.controller.job.Job;
import ctldsim.protocol.job.ArrayPlace;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A job, some tasks or a step that scancel is to signal, with its name in messages. */
record Victim(String name, JobChoice jobs, OptionalInt step) {
  private static final Pattern COMMA_OUTSIDE_BRACKETS = Pattern.compile(",(?![^\\[]*])");
  private static final Pattern STEP = Pattern.compile("([^\\[.]+)\\.(\\d{1,9})");

  /** Reads one argument, which may list several. */
  static List<Victim> parseAll(String argument) {
    return Splitter.on(COMMA_OUTSIDE_BRACKETS).splitToStream(argument).map(Victim::parse).toList();
  }

  private static Victim parse(String word) {
    Matcher step = STEP.matcher(word);
    boolean isStep = step.matches();
    String name = isStep ? step.group(1) : word;
    return new Victim(
        name,
        JobChoice.parse(name).orElseThrow(() -> CommandFailure.error("Invalid job id " + word)),
        isStep ? OptionalInt.of(Integer.parseInt(step.group(2))) : OptionalInt.empty());
  }

  /** The part of a record that {@code choice} names. */
  static Victim within(Job job, JobChoice choice, OptionalInt step) {
    ArrayPlace array = job.status().array();
    if (array == null) {
      return new Victim(Long.toString(job.id()), JobChoice.of(job.id()), step);
    }
    ImmutableIntArray tasks = choice.tasksIn(job);
    boolean bracketed = tasks.length() > 1 || (array.gathered() && choice.tasks().isEmpty());
    String ranges = Ranges.format(tasks);
    return new Victim(
        array.arrayId() + "_" + (bracketed ? "[" + ranges + "]" : ranges),
        new JobChoice(array.arrayId(), tasks),
        step);
  }
}
