package ctldsim.commands.scontrol;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.CommandRun;
import ctldsim.commands.Connection;
import ctldsim.commands.show.JobListing;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.process.User;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.admin.JobUpdate;
import ctldsim.protocol.admin.JobUpdateBuilder;
import ctldsim.protocol.admin.RequestEditBuilder;
import ctldsim.protocol.job.JobQuery;
import ctldsim.protocol.job.JobRef;
import ctldsim.protocol.job.JobView;
import ctldsim.protocol.job.StoredOption;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/** An update of jobs while its words are read. */
final class JobDraft {
  private static final long MINUTE = 60;

  final CommandRun run;
  final JobUpdateBuilder update = JobUpdateBuilder.builder();
  final RequestEditBuilder edit = RequestEditBuilder.builder();
  @Nullable String id;

  @Nullable User owner;

  /** How many words asked for a change. */
  int changes;

  private final Set<String> editWords = new LinkedHashSet<>();
  private final Map<StoredOption, String> stored = new EnumMap<>(StoredOption.class);
  private int limitSign;

  JobDraft(CommandRun run) {
    this.run = run;
  }

  /** Notes that {@code setting} changes the job's request, and gives the edit to fill in. */
  RequestEditBuilder editFor(KeyValueWord setting) {
    editWords.add(setting.word());
    return edit;
  }

  void store(KeyValueWord setting, StoredOption option, String value) {
    editWords.add(setting.word());
    stored.put(option, value);
  }

  /** Takes {@code TimeLimit=30}, {@code TimeLimit+=30} and {@code TimeLimit=+30}. */
  void setTimeLimit(KeyValueWord setting) {
    String value = setting.value();
    int valueSign = value.startsWith("+") ? 1 : value.startsWith("-") ? -1 : 0;
    if (valueSign != 0 && setting.sign() != 0) {
      throw CommandFailure.error("Invalid syntax, variations of +=- are not accepted.");
    }
    update.timeLimit(
        SlurmTime.parseLimit(value.substring(Math.abs(valueSign)))
            .orElseThrow(() -> CommandFailure.error("Invalid TimeLimit value")));
    limitSign = valueSign + setting.sign();
    if (limitSign != 0 && id == null) {
      throw CommandFailure.error("JobId must precede TimeLimit increment or decrement");
    }
  }

  /** A moment that cannot be read is left out with a complaint, and the rest goes on. */
  void withMoment(KeyValueWord setting, LongConsumer use) {
    OptionalLong moment = SlurmTime.parseMoment(setting.value(), run.now());
    if (moment.isPresent()) {
      use.accept(moment.getAsLong());
    } else {
      run.stderr().line("Invalid time specification (pos=0): " + setting.value());
      changes--;
    }
  }

  JobUpdate build(Connection controller) {
    if (limitSign != 0) {
      long present = presentLimit(controller, requireNonNull(id));
      long change = requireNonNull(update.timeLimit());
      if (limitSign < 0 && change > present) {
        throw CommandFailure.error(
            "TimeLimit decrement larger than current time limit ("
                + change / MINUTE
                + " > "
                + present / MINUTE
                + ")");
      }
      update.timeLimit(Math.min(present + limitSign * change, SlurmTime.INFINITE));
    }
    edit.stored(Maps.immutableEnumMap(stored));
    return update.edit(edit.words(String.join(" ", editWords)).build()).build();
  }

  private static long presentLimit(Connection controller, String id) {
    JobRef job =
        JobRef.parseJob(id).orElseThrow(() -> CommandFailure.error("Invalid job ID " + id));
    List<JobView> records = JobListing.orNone(controller, JobQuery.of(job));
    if (records.isEmpty()) {
      throw CommandFailure.error(
          "Could not load state information for job "
              + id
              + ": "
              + SlurmError.INVALID_JOB_ID.text());
    }
    if (records.size() > 1) {
      throw CommandFailure.error("TimeLimit increment/decrement not supported for job arrays");
    }
    long limit = records.get(0).times().limit();
    if (limit == SlurmTime.INFINITE) {
      throw CommandFailure.error("Cannot increment/decrement TimeLimit when set to UNLIMITED.");
    }
    return limit;
  }
}
