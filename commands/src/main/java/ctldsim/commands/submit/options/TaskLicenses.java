package ctldsim.commands.submit.options;

import com.google.common.collect.Iterables;
import ctldsim.commands.show.Words;
import ctldsim.protocol.accounting.TresPerTask;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The licenses of {@code --tres-per-task}, which join those of {@code --licenses}. */
final class TaskLicenses {

  private TaskLicenses() {}

  /**
   * The items of {@code --tres-per-task} that name licenses, and any that the controller will
   * refuse.
   */
  static String typedIn(JobOptions options) {
    return String.join(
        ",",
        Iterables.filter(
            Words.of(options.text(JobOption.TRES_PER_TASK).orElse("")),
            item -> !TresPerTask.countsCpus(item) && !TresPerTask.namesGres(item)));
  }

  /** All licenses of a job with so many {@code tasks}, as Slurm lists them; null for none. */
  static @Nullable String ofJob(JobOptions options, int tasks) {
    List<String> lists = new ArrayList<>(options.text(JobOption.LICENSES).stream().toList());
    for (String item : Words.of(options.text(JobOption.TRES_PER_TASK).orElse(""))) {
      TresPerTask.license(item)
          .ifPresent(each -> lists.add(each.name() + "=" + each.count() * Math.max(1, tasks)));
    }
    return lists.isEmpty() ? null : String.join(",", lists);
  }
}
