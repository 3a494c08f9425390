package ctldsim.controller.accounting;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableMap;
import ctldsim.common.conf.ConfWord;
import ctldsim.common.conf.SlurmConf;
import ctldsim.controller.slurmdbd.AccountingDatabase;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.accounting.AccountUser;
import ctldsim.protocol.accounting.AccountingStorage;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.StoredOption;
import ctldsim.protocol.job.SubmissionBuilder;
import java.util.Optional;

/** Gives a job its user's default WCKey, and refuses one that the user lacks: see wckeys.yaml. */
final class WckeyAssigner {
  private static final SlurmError INVALID = new SlurmError("Invalid wckey specification");

  /** What Slurm puts before a WCKey that the job did not ask for. */
  private static final String BY_DEFAULT = "*";

  private final AccountingDatabase database;
  private final boolean tracked;
  private final boolean enforced;

  WckeyAssigner(SlurmConf conf, AccountingDatabase database) {
    this.database = database;
    this.tracked = AccountingStorage.isSlurmdbd(conf) && AccountingStorage.tracksWckeys(conf);
    this.enforced = conf.has(ConfWord.ENFORCE_WCKEYS);
  }

  JobRequest assign(JobRequest request) {
    String asked = request.submission().text(StoredOption.WCKEY);
    if (!tracked || (asked != null && asked.startsWith(BY_DEFAULT))) {
      return request;
    }
    Optional<AccountUser> user = database.user(request.user().name());
    String key =
        asked != null ? Ascii.toLowerCase(asked) : user.map(AccountUser::defaultWckey).orElse("");
    if (enforced && user.filter(known -> known.wckeys().contains(key)).isEmpty()) {
      throw new SlurmRefusal(INVALID);
    }
    return asked != null ? request : withWckey(request, BY_DEFAULT + key);
  }

  private static JobRequest withWckey(JobRequest request, String key) {
    ImmutableMap<StoredOption, String> stored =
        ImmutableMap.<StoredOption, String>builder()
            .putAll(request.submission().stored())
            .put(StoredOption.WCKEY, key)
            .buildOrThrow();
    return request.toBuilder()
        .submission(SubmissionBuilder.builder(request.submission()).stored(stored).build())
        .build();
  }
}
