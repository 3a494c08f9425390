package ctldsim.controller.slurmdbd;

import static com.google.common.collect.ImmutableList.toImmutableList;

import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.accounting.ChangedRecords;
import ctldsim.protocol.accounting.DatabaseChange;
import ctldsim.protocol.accounting.DbdErrors;
import ctldsim.protocol.accounting.Qos;
import ctldsim.protocol.accounting.QosSettings;
import java.util.List;

/** Works out the records that adding or modifying QOS would store. */
record QosChanges(AccountingDatabase database) {
  ChangedRecords of(DatabaseChange.AddQos request) {
    return apply(
        request.settings(),
        request.names().stream()
            .distinct()
            .filter(name -> database.qos(name).isEmpty())
            .map(Qos::named)
            .toList());
  }

  ChangedRecords of(DatabaseChange.ModifyQos request) {
    ChangedRecords changed =
        apply(request.settings(), new QosSearch(database, request.query()).qos());
    if (changed.qos().stream().anyMatch(qos -> reaches(qos, qos.name()))) {
      throw new SlurmRefusal(DbdErrors.PREEMPTION_LOOP, DbdErrors.PREEMPTION_LOOP.text());
    }
    return changed;
  }

  private ChangedRecords apply(QosSettings settings, List<Qos> targets) {
    new References(database).check(settings);
    return ChangedRecords.builder()
        .qos(targets.stream().map(settings::applyTo).collect(toImmutableList()))
        .build();
  }

  /** Whether a chain of Preempt lists leads from {@code from} to {@code name}. */
  private boolean reaches(Qos from, String name) {
    return from.preempts().contains(name)
        || from.preempts().stream()
            .flatMap(next -> database.qos(next).stream())
            .anyMatch(next -> reaches(next, name));
  }
}
