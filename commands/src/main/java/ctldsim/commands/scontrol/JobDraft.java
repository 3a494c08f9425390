package ctldsim.commands.scontrol;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.CommandRun;
import ctldsim.commands.show.JobTimes;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.process.User;
import ctldsim.controller.admin.JobChoice;
import ctldsim.controller.admin.JobUpdate;
import ctldsim.controller.admin.JobUpdateBuilder;
import ctldsim.controller.job.Job;
import ctldsim.controller.state.Context;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.JobRequestBuilder;
import ctldsim.protocol.job.ResourceRequestBuilder;
import ctldsim.protocol.job.SubmissionBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** An update of jobs while its words are read. */
final class JobDraft {
  private static final long MINUTE = 60;

  final CommandRun run;
  final JobUpdateBuilder update = JobUpdateBuilder.builder();
  @Nullable String id;
  @Nullable String name;
  @Nullable User owner;

  /** How many words asked for a change, even for one with no effect. */
  int changes;

  private final List<JobUpdate.Edit> edits = new ArrayList<>();
  private int limitSign;

  JobDraft(CommandRun run) {
    this.run = run;
  }

  void edit(KeyValueWord setting, JobUpdate.Scope scope, Consumer<JobRequestBuilder> change) {
    add(
        setting,
        scope,
        request -> {
          JobRequestBuilder builder = request.toBuilder();
          change.accept(builder);
          return builder.build();
        });
  }

  void editResources(
      KeyValueWord setting, JobUpdate.Scope scope, Consumer<ResourceRequestBuilder> change) {
    edit(
        setting,
        scope,
        request -> {
          ResourceRequestBuilder builder = request.resources().toBuilder();
          change.accept(builder);
          request.resources(builder.build());
        });
  }

  void editSubmission(
      KeyValueWord setting, JobUpdate.Scope scope, Consumer<SubmissionBuilder> change) {
    edit(
        setting,
        scope,
        request -> {
          SubmissionBuilder builder = request.submission().toBuilder();
          change.accept(builder);
          request.submission(builder.build());
        });
  }

  private void add(KeyValueWord setting, JobUpdate.Scope scope, UnaryOperator<JobRequest> change) {
    edits.add(new JobUpdate.Edit(setting.word(), scope, change));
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

  JobUpdate build(Context context) {
    if (limitSign != 0) {
      long present = presentLimit(context, requireNonNull(id));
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
    return update.edits(ImmutableList.copyOf(edits)).build();
  }

  private static long presentLimit(Context context, String id) {
    List<Job> records =
        JobChoice.parse(id)
            .orElseThrow(() -> CommandFailure.error("Invalid job ID " + id))
            .recordsIn(context.jobs());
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
    long limit = JobTimes.limit(records.get(0).status(), context.partitions());
    if (limit == SlurmTime.INFINITE) {
      throw CommandFailure.error("Cannot increment/decrement TimeLimit when set to UNLIMITED.");
    }
    return limit;
  }
}
