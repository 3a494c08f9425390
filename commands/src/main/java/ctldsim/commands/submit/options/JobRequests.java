package ctldsim.commands.submit.options;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableMap;
import com.google.common.primitives.Ints;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.CommandRun;
import ctldsim.commands.show.Words;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.kernel.Clock;
import ctldsim.common.process.User;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.JobRequestBuilder;
import ctldsim.protocol.job.ResourceRequest;
import ctldsim.protocol.job.Submission;
import ctldsim.protocol.job.SubmissionBuilder;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Makes the request for a job from a command's options. */
public final class JobRequests {
  public static final int DEFAULT_NICE = 100;
  private static final long TOP_PRIORITY = 4_294_967_293L;
  private static final Pattern LEADING_NUMBER = Pattern.compile("[-+]?\\d{1,10}");

  private JobRequests() {}

  /**
   * The request, still without its work.
   *
   * @param command what {@code scontrol show job} gives as its Command
   */
  public static JobRequestBuilder from(
      ResourceOptions resources, String defaultName, @Nullable String command) {
    JobOptions options = resources.options();
    long begin = options.moment(JobOption.BEGIN);
    long deadline = options.moment(JobOption.DEADLINE);
    if (deadline != Clock.UNSET && deadline < begin) {
      throw CommandFailure.error("Incompatible begin and deadline time specification");
    }
    ResourceRequest size = resources.forJob();
    return JobRequest.builder(user(options), options.text(JobOption.JOB_NAME).orElse(defaultName))
        .resources(size)
        .partitions(Words.of(options.text(JobOption.PARTITION).orElse("")))
        .account(options.text(JobOption.ACCOUNT).orElse(null))
        .qos(options.text(JobOption.QOS).orElse(null))
        .reservation(options.text(JobOption.RESERVATION).orElse(null))
        .licenses(TaskLicenses.ofJob(options, size.knownTasks()))
        .timeLimit(options.limit(JobOption.TIME))
        .timeMin(options.limit(JobOption.TIME_MIN))
        .begin(begin)
        .deadline(deadline)
        .dependency(options.text(JobOption.DEPENDENCY).orElse(null))
        .killOnInvalidDependency(
            options.has(JobOption.KILL_ON_INVALID) ? options.isOn(JobOption.KILL_ON_INVALID) : null)
        .array(options.text(JobOption.ARRAY).orElse(null))
        .hold(options.has(JobOption.HOLD))
        .nice(nice(options))
        .priority(
            options.text(JobOption.PRIORITY).stream().mapToLong(JobRequests::priority).findFirst())
        .requeue(
            options
                .lastOf(JobOption.REQUEUE, JobOption.NO_REQUEUE)
                .map(JobOption.REQUEUE::equals)
                .orElse(null))
        .noKill(options.isOn(JobOption.NO_KILL))
        .immediate(options.patience() == 1)
        .warning(options.text(JobOption.SIGNAL).flatMap(Arguments::warning).orElse(null))
        .submission(
            submission(resources)
                .group(group(options))
                .command(command)
                .environment(environment(resources))
                .build());
  }

  /** What jobs and steps have in common. */
  static SubmissionBuilder submission(ResourceOptions resources) {
    JobOptions options = resources.options();
    CommandRun run = options.run();
    return Submission.DEFAULT.toBuilder()
        .submitLine(String.join(" ", run.invocation().words()))
        .workDir(run.path(options.text(JobOption.CHDIR).orElse(".")))
        .stdout(options.text(JobOption.OUTPUT).orElse(null))
        .stderr(options.text(JobOption.ERROR).orElse(null))
        .append(
            options
                .text(JobOption.OPEN_MODE)
                .map(mode -> Ascii.toLowerCase(mode).startsWith("a"))
                .orElseGet(() -> run.cluster().config().slurm().flag(ConfKey.JOB_FILE_APPEND)))
        .comment(options.text(JobOption.COMMENT).orElse(null))
        .stored(StoredOptions.of(options))
        .tres(resources.gres().lines());
  }

  private static ImmutableMap<String, String> environment(ResourceOptions resources) {
    Map<String, String> variables =
        Exports.chosen(resources.options(), resources.options().run().environment());
    variables.putAll(Exports.ofOptions(resources));
    return ImmutableMap.copyOf(variables);
  }

  private static User user(JobOptions options) {
    CommandRun run = options.run();
    if (options.has(JobOption.UID) && !run.user().isRoot()) {
      throw Syntax.badValue("--uid only permitted by root user");
    }
    return options
        .text(JobOption.UID)
        .map(run.cluster().users()::namedOrNumbered)
        .orElse(run.user());
  }

  /** {@code --uid} leaves the group as the submitter's. */
  private static User group(JobOptions options) {
    CommandRun run = options.run();
    if (options.has(JobOption.GID) && !run.user().isRoot()) {
      throw Syntax.badValue("--gid only permitted by root user");
    }
    return options
        .text(JobOption.GID)
        .map(run.cluster().users()::namedOrNumbered)
        .orElse(run.user());
  }

  private static int nice(JobOptions options) {
    int fallback = options.has(JobOption.NICE) ? DEFAULT_NICE : 0;
    return options
        .text(JobOption.NICE)
        .map(text -> Ints.saturatedCast(leadingNumber(text)))
        .orElse(fallback);
  }

  private static long priority(String text) {
    if (leadingNumber(text) < 0) {
      throw Syntax.badValue("Priority must be >= 0");
    }
    return Ascii.equalsIgnoreCase(text, "TOP") ? TOP_PRIORITY : leadingNumber(text);
  }

  /** Slurm takes what digits there are, and none as 0. */
  private static long leadingNumber(String text) {
    Matcher number = LEADING_NUMBER.matcher(text);
    return number.lookingAt() ? Long.parseLong(number.group()) : 0;
  }
}
