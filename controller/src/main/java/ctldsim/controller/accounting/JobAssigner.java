package ctldsim.controller.accounting;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import ctldsim.controller.slurmdbd.AccountingDatabase;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.accounting.Association;
import ctldsim.protocol.accounting.Qos;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.JobRequestBuilder;
import ctldsim.protocol.job.StoredOption;
import java.util.Comparator;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Gives a request its account and its QOS, and refuses those that its user may not have. */
final class JobAssigner {
  static final SlurmError INVALID_ACCOUNT =
      new SlurmError("Invalid account or account/partition combination specified");

  private final AccountingDatabase database;
  private final Enforcement enforcement;

  JobAssigner(AccountingDatabase database, Enforcement enforcement) {
    this.database = database;
    this.enforcement = enforcement;
  }

  JobRequest assign(JobRequest request) {
    String account = request.account() == null ? null : Ascii.toLowerCase(request.account());
    if (!enforcement.database()) {
      return account == null && request.qos() == null
          ? request
          : request.toBuilder().account(account).qos(null).build();
    }
    String partition = request.partitions().isEmpty() ? "" : request.partitions().get(0);
    Optional<Association> association =
        database.associationFor(request.user().name(), account, partition).map(database::inForce);
    if (association.isEmpty() && enforcement.associations()) {
      throw new SlurmRefusal(INVALID_ACCOUNT);
    }
    JobRequestBuilder assigned =
        request.toBuilder()
            .account(association.map(found -> found.key().account()).orElse(account));
    Association payer = association.orElse(database.root());
    String asked =
        request.qosChoices().isEmpty()
            ? request.qos()
            : request.submission().text(StoredOption.QOS);
    if (asked == null || !asked.contains(",")) {
      return assigned.qos(qosFor(asked, request, payer)).build();
    }
    ImmutableList<String> choices = choicesIn(asked, request, payer);
    return assigned
        .qos(choices.get(0))
        .qosChoices(choices)
        .submission(request.submission().with(StoredOption.QOS, asked))
        .build();
  }

  /** Each must be valid, and there must be two that differ (scenario job-with-several-qos). */
  private ImmutableList<String> choicesIn(
      String list, JobRequest request, Association association) {
    ImmutableList<String> choices =
        Splitter.on(',')
            .omitEmptyStrings()
            .splitToStream(list)
            .map(
                name ->
                    database
                        .qos(qosFor(name, request, association))
                        .orElseThrow(() -> new SlurmRefusal(SlurmError.INVALID_QOS)))
            .sorted(Comparator.comparingLong(Qos::priority).reversed())
            .map(Qos::name)
            .distinct()
            .collect(toImmutableList());
    if (choices.size() < 2) {
      throw new SlurmRefusal(SlurmError.INVALID_QOS);
    }
    return choices;
  }

  private @Nullable String qosFor(
      @Nullable String asked, JobRequest request, Association association) {
    String name = asked != null ? Ascii.toLowerCase(asked) : defaultQos(association);
    Qos qos = database.qos(name).orElse(null);
    if (qos == null && !enforcement.qos()) {
      return null;
    }
    if (qos == null
        || (enforcement.qos() && !association.qos().contains(name))
        || (qos.has(Qos.Flag.REQUIRES_RESERVATION) && request.reservation() == null)) {
      throw new SlurmRefusal(SlurmError.INVALID_QOS);
    }
    return name;
  }

  private static String defaultQos(Association association) {
    if (association.defaultQos() != null) {
      return association.defaultQos();
    }
    return association.qos().size() == 1 ? association.qos().asList().get(0) : Qos.NORMAL;
  }
}
