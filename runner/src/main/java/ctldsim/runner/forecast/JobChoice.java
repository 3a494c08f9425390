package ctldsim.runner.forecast;

import com.google.common.collect.ImmutableList;
import ctldsim.common.error.InputException;
import java.util.List;

/** The jobs that {@code --job} and {@code --user} ask for. An empty list leaves all. */
public record JobChoice(ImmutableList<String> jobs, ImmutableList<String> users) {
  public static JobChoice of(List<String> jobs, List<String> users) {
    for (String job : jobs) {
      if (!job.matches("\\d{1,10}([_+]\\d{1,9})?")) {
        throw new InputException(
            null,
            "\"" + job + "\" is not a job's id",
            "write it like --job 41, --job 41_3 or --job 41+1");
      }
    }
    return new JobChoice(ImmutableList.copyOf(jobs), ImmutableList.copyOf(users));
  }

  boolean includes(Task task, String user) {
    return (jobs.isEmpty() || jobs.stream().anyMatch(task::isNamedBy))
        && (users.isEmpty() || users.contains(user));
  }

  /** Whether it includes this task, or any other of its array. */
  boolean mayInclude(Task task, String user) {
    return (jobs.isEmpty()
            || jobs.stream()
                .anyMatch(job -> task.isNamedBy(job) || job.startsWith(task.id() + "_")))
        && (users.isEmpty() || users.contains(user));
  }
}
