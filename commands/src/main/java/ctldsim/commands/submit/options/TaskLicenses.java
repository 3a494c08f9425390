package ctldsim.commands.submit.options;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Iterables;
import ctldsim.commands.show.Words;
import ctldsim.protocol.accounting.TresNames;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The licenses of {@code --tres-per-task}, which join those of {@code --licenses}. */
final class TaskLicenses {
  private static final Pattern ITEM = Pattern.compile("license/([^:=]+)(?:[:=](\\d{1,9}))?");

  private TaskLicenses() {}

  static boolean isLicense(String item) {
    return item.startsWith(TresNames.LICENSE);
  }

  /** The items of {@code --tres-per-task} that name licenses. */
  static String typedIn(JobOptions options) {
    return String.join(
        ",",
        Iterables.filter(
            Words.of(options.text(JobOption.TRES_PER_TASK).orElse("")), TaskLicenses::isLicense));
  }

  /** All licenses of a job with so many {@code tasks}, as Slurm lists them; null for none. */
  static @Nullable String ofJob(JobOptions options, int tasks) {
    List<String> lists = new ArrayList<>(options.text(JobOption.LICENSES).stream().toList());
    for (String item : Words.of(options.text(JobOption.TRES_PER_TASK).orElse(""))) {
      Matcher parts = ITEM.matcher(item);
      if (parts.matches()) {
        long each = Long.parseLong(requireNonNullElse(parts.group(2), "1"));
        lists.add(parts.group(1) + "=" + each * Math.max(1, tasks));
      }
    }
    return lists.isEmpty() ? null : String.join(",", lists);
  }
}
