package ctldsim.runner.forecast;

import com.google.common.collect.ImmutableList;
import ctldsim.common.error.InputException;
import java.util.List;

/** The jobs that {@code --job} and {@code --user} ask for. An empty list leaves all. */
public record JobChoice(ImmutableList<String> jobs, ImmutableList<String> users) {
  public static JobChoice of(List<String> jobs, List<String> users) {
    for (String job : jobs) {
      if (!job.matches("\\d{1,10}(_\\d{1,9})?")) {
        throw new InputException(
            null, "\"" + job + "\" is not a job's id", "write it like --job 41 or --job 41_3");
      }
    }
    return new JobChoice(ImmutableList.copyOf(jobs), ImmutableList.copyOf(users));
  }

  boolean includes(Task task, String user) {
    return (jobs.isEmpty() || jobs.stream().anyMatch(job -> names(job, task)))
        && (users.isEmpty() || users.contains(user));
  }

  /** Whether it includes any task of this job or array. */
  boolean mayInclude(long id, String user) {
    return (jobs.isEmpty() || jobs.stream().anyMatch(job -> (job + "_").startsWith(id + "_")))
        && (users.isEmpty() || users.contains(user));
  }

  /** An array's id names all of its tasks. */
  static boolean names(String job, Task task) {
    return job.equals(task.toString()) || job.equals(Long.toString(task.id()));
  }
}
