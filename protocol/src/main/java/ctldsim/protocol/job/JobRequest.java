package ctldsim.protocol.job;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import ctldsim.common.message.BatchWork;
import ctldsim.common.process.User;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * What sbatch, srun or salloc asks of the controller. The controller fills in its defaults, so a
 * job's own request also has the partitions, account and QOS that apply.
 *
 * @param work null for srun and salloc, whose own process does the work
 * @param partitions empty for the default one
 * @param qos of several, the one in which it last started, or else the first of {@code qosChoices}
 * @param qosChoices empty unless it names several; the one with the highest priority first
 * @param timeLimit seconds, in whole minutes, or {@code SlurmTime.INFINITE}; so is {@code timeMin}
 * @param timeLimitByAdmin whether root set it afterwards, which lifts MaxTime
 * @param begin a moment, or {@code Clock.UNSET}; so is {@code deadline}
 * @param dependency {@code --dependency} as written; so are {@code array} and {@code licenses}
 * @param priority {@code --priority}, which replaces the computed one
 * @param requeue null leaves it to JobRequeue; {@code killOnInvalidDependency} likewise
 * @param immediate whether to refuse the job unless it can start at once
 */
@RecordBuilder
public record JobRequest(
    User user,
    String name,
    @Nullable BatchWork work,
    ResourceRequest resources,
    ImmutableList<String> partitions,
    @Nullable String account,
    @Nullable String qos,
    ImmutableList<String> qosChoices,
    @Nullable String reservation,
    @Nullable String licenses,
    OptionalLong timeLimit,
    boolean timeLimitByAdmin,
    OptionalLong timeMin,
    long begin,
    long deadline,
    @Nullable String dependency,
    @Nullable Boolean killOnInvalidDependency,
    @Nullable String array,
    boolean hold,
    int nice,
    OptionalLong priority,
    @Nullable Boolean requeue,
    boolean noKill,
    boolean immediate,
    @Nullable WarningSignal warning,
    Submission submission) {

  /**
   * {@code --signal}: sent {@code seconds} before the time limit.
   *
   * @param yieldsToReservations its {@code R:}, which needs preemption
   */
  public record WarningSignal(
      int signal, long seconds, boolean batchShellOnly, boolean yieldsToReservations) {}

  /** A request with no option given. */
  public static JobRequestBuilder builder(User user, String name) {
    return JobRequestBuilder.builder()
        .user(user)
        .name(name)
        .resources(ResourceRequest.DEFAULT)
        .partitions(ImmutableList.of())
        .qosChoices(ImmutableList.of())
        .timeLimit(OptionalLong.empty())
        .timeMin(OptionalLong.empty())
        .priority(OptionalLong.empty())
        .submission(Submission.DEFAULT);
  }

  public JobRequestBuilder toBuilder() {
    return JobRequestBuilder.builder(this);
  }

  /** The same request as it is tried in one of its {@code qosChoices}. */
  public JobRequest inQos(String name) {
    return toBuilder().qos(name).build();
  }

  /** The request in each of its QOS, which for most is just itself. */
  public List<JobRequest> inEachQos() {
    return qosChoices.isEmpty() ? List.of(this) : Lists.transform(qosChoices, this::inQos);
  }

  public boolean isBatch() {
    return work != null;
  }

  /** Whether it wants its nodes rebooted before it runs. */
  public boolean reboots() {
    return "1".equals(submission.text(StoredOption.REBOOT));
  }

  /** The user whose group it runs in. */
  public User group() {
    return requireNonNullElse(submission.group(), user);
  }
}
