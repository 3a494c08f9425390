package ctldsim.controller.slurmdbd;

import com.google.common.collect.ImmutableMap;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import ctldsim.common.effort.Chore;
import ctldsim.common.effort.Effort;
import ctldsim.common.journal.Entry;
import ctldsim.common.process.User;
import ctldsim.protocol.accounting.Association;
import ctldsim.protocol.accounting.ChangedRecords;
import ctldsim.protocol.accounting.DatabaseChange;
import ctldsim.protocol.accounting.DbdRequest;
import ctldsim.protocol.accounting.RecordedReservation;
import ctldsim.protocol.accounting.ResourceRequests;
import ctldsim.protocol.accounting.Slurmdbd;
import ctldsim.protocol.accounting.TresNames;
import ctldsim.protocol.job.JobChanged;
import java.util.Collection;
import java.util.Map;

/** slurmdbd. It outlives each controller, and learns of jobs only from the journal. */
public final class AccountingDaemon implements Slurmdbd {
  private final AccountingDatabase database;
  private final ActiveJobs activeJobs;
  private final JobHistory history;
  private final Effort effort;

  public AccountingDaemon(String clusterName, Effort effort) {
    this.effort = effort;
    database = new AccountingDatabase(clusterName);
    activeJobs = new ActiveJobs(database);
    history = new JobHistory(database);
  }

  /** The database, for a controller to read. */
  public AccountingDatabase database() {
    return database;
  }

  /** Takes over the TRES-seconds that a real site's associations had used by {@code moment}. */
  public void restoreUsage(Map<Association.Key, ImmutableMap<String, Double>> used, long moment) {
    database.usage().endPeriod(moment, 1, qos -> true);
    used.forEach((key, seconds) -> database.usage().of(key).set(seconds));
  }

  public void read(Entry entry) {
    if (entry.event() instanceof JobChanged change) {
      activeJobs.follow(change.after());
    }
  }

  /** Keeps the runs that sacct shows. Without this, only unfinished jobs are known. */
  public void keepHistoryOf(Entry entry) {
    history.read(entry);
  }

  /** A controller that starts without its state has accounting close whatever is still open. */
  public void cancelUnfinished(long time) {
    activeJobs.clear();
    history.cancelUnfinished(time);
  }

  @Override
  @CanIgnoreReturnValue
  @SuppressWarnings("unchecked") // Each branch of answer() gives the type that its request names.
  public <R> R handle(User caller, DbdRequest<R> request) {
    R answer = (R) answer(caller, request);
    effort.spend(Chore.REQUEST, answer instanceof Collection<?> records ? 1 + records.size() : 1);
    return answer;
  }

  private Object answer(User caller, DbdRequest<?> request) {
    if (request instanceof DatabaseChange change) {
      return carryOut(caller, change);
    } else if (request instanceof DbdRequest.Preview preview) {
      return decide(caller, preview.change());
    } else if (request instanceof DbdRequest.ListAssociations list) {
      return new AssociationSearch(database, list.query()).views();
    } else if (request instanceof DbdRequest.ListAccounts list) {
      return new AssociationSearch(database, list.query()).accounts();
    } else if (request instanceof DbdRequest.ListUsers list) {
      return new AssociationSearch(database, list.query()).users();
    } else if (request instanceof DbdRequest.ListQos list) {
      return new QosSearch(database, list.query()).views();
    } else if (request instanceof DbdRequest.ListRuns list) {
      return new RunSearch(database.clusterName(), list.query()).among(history.runs());
    } else if (request instanceof DbdRequest.ListCoordinators) {
      return new Coordinators(database).all();
    } else if (request instanceof DbdRequest.ShowCluster) {
      return database.cluster();
    } else if (request instanceof ResourceRequests.ListResources) {
      return database.resources().all();
    } else if (request instanceof ResourceRequests.ChangeResources change) {
      return database.resources().change(caller, change);
    } else if (request instanceof RecordedReservation.ListAll) {
      return database.reservations().all();
    }
    throw new IllegalArgumentException("unknown request " + request);
  }

  private ChangedRecords carryOut(User caller, DatabaseChange change) {
    ChangedRecords records = decide(caller, change);
    if (change instanceof DatabaseChange.RemoveAssociations
        || change instanceof DatabaseChange.RemoveQos) {
      database.remove(records);
    } else if (change instanceof DatabaseChange.ResetUsage) {
      records.associations().forEach(this::resetUsage);
    } else if (change instanceof DatabaseChange.SetQosUsage set) {
      records
          .qos()
          .forEach(
              qos ->
                  database
                      .usage()
                      .ofQos(qos.name())
                      .set(ImmutableMap.of(TresNames.BILLING, set.rawUsage())));
      database.announce("the usage of a QOS", "modified");
    } else {
      database.store(records);
    }
    return records;
  }

  /** The accounts above lose what this association had used. */
  private void resetUsage(Association top) {
    UsageLedger ledger = database.usage();
    database.lineOf(top).stream()
        .skip(1)
        .forEach(above -> ledger.of(above.key()).subtract(ledger.of(top.key())));
    database.subtree(top).forEach(each -> ledger.of(each.key()).set(ImmutableMap.of()));
    database.announce("the usage of " + top.key().describe(), "cleared");
  }

  /** Works out which records a change would store or remove, or refuses it. */
  private ChangedRecords decide(User caller, DatabaseChange change) {
    if (!new ChangePermissions(database, caller).reachesAnything(change)) {
      return ChangedRecords.builder().build();
    }
    if (change instanceof DatabaseChange.StoreRecords store) {
      return store.records();
    } else if (change instanceof DatabaseChange.ResetUsage reset) {
      return ChangedRecords.builder()
          .associations(new AssociationSearch(database, reset.query()).associations())
          .build();
    } else if (change instanceof DatabaseChange.SetQosUsage set) {
      return ChangedRecords.builder().qos(new QosSearch(database, set.query()).qos()).build();
    } else if (change instanceof DatabaseChange.AddAccounts add) {
      return new AssociationChanges(database).of(add);
    } else if (change instanceof DatabaseChange.AddUsers add) {
      return new AssociationChanges(database).of(add);
    } else if (change instanceof DatabaseChange.ModifyAccounts modify) {
      return new AssociationChanges(database).of(modify);
    } else if (change instanceof DatabaseChange.ModifyUsers modify) {
      return new AssociationChanges(database).of(modify);
    } else if (change instanceof DatabaseChange.ModifyAssociations modify) {
      return new AssociationChanges(database).of(modify);
    } else if (change instanceof DatabaseChange.AddQos add) {
      return new QosChanges(database).of(add);
    } else if (change instanceof DatabaseChange.ModifyQos modify) {
      return new QosChanges(database).of(modify);
    } else if (change instanceof DatabaseChange.RemoveAssociations remove) {
      return new Removals(database, activeJobs).of(remove);
    } else if (change instanceof DatabaseChange.RemoveQos remove) {
      return new Removals(database, activeJobs).of(remove);
    }
    throw new IllegalArgumentException("unknown change " + change);
  }
}
