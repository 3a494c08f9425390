package ctldsim.simulation.snapshot;

import ctldsim.common.process.User;
import ctldsim.controller.slurmdbd.AccountingDaemon;
import ctldsim.controller.slurmdbd.AccountingDatabase;
import ctldsim.protocol.accounting.Association;
import ctldsim.protocol.accounting.DatabaseChange;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.ReasonCode;

/**
 * Adds to slurmdbd what a snapshot's jobs prove that the real one has. Only an administrator can
 * dump the accounts, and without them no job would ever start.
 */
final class MissingAccounts {
  private final Site site;
  private final AccountingDaemon slurmdbd;
  private final AccountingDatabase database;

  MissingAccounts(Site site, AccountingDaemon slurmdbd) {
    this.site = site;
    this.slurmdbd = slurmdbd;
    this.database = slurmdbd.database();
  }

  void addFor(ShownJob job) {
    JobRequest request = job.status().request();
    String account = request.account();
    ReasonCode reason = job.reason().code();
    if (job.status().isFinished() || account == null || reason == ReasonCode.INVALID_ACCOUNT) {
      return;
    }
    if (database.associationOf(job.status()).isEmpty()) {
      DatabaseChange.enrolling(request.user().name(), account).forEach(this::change);
      site.losses()
          .add(
              "association",
              request.user().name() + " in " + account,
              job.location(),
              "not in the site's accounts, and so added with one share and no limit");
    }
    for (JobRequest each : request.inEachQos()) {
      String qos = each.qos();
      if (qos != null && reason != ReasonCode.INVALID_QOS) {
        database.associationOf(job.status()).ifPresent(own -> allow(own, qos, job));
      }
    }
  }

  private void allow(Association association, String qos, ShownJob job) {
    if (database.qos(qos).isEmpty()) {
      site.losses()
          .add("QOS name", qos, job.location(), "not among the site's, and so added with no limit");
    }
    if (!database.inForce(association).qos().contains(qos)) {
      DatabaseChange.allowing(association.key(), qos).forEach(this::change);
    }
  }

  private void change(DatabaseChange change) {
    slurmdbd.handle(User.ROOT, change);
  }
}
