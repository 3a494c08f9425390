package ctldsim.controller.slurmdbd;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import ctldsim.protocol.accounting.Qos;
import ctldsim.protocol.accounting.QosQuery;
import ctldsim.protocol.accounting.QosView;

/** Finds the QOS that a query chooses. */
record QosSearch(AccountingDatabase database, QosQuery query) {
  ImmutableList<Qos> qos() {
    if (query.withDeleted()) {
      database.requireNoneRemoved();
    }
    return database.allQos().stream()
        .filter(qos -> QueryLists.allow(query.names(), qos.name()))
        .filter(qos -> QueryLists.allow(query.descriptions(), qos.description()))
        .filter(qos -> query.ids().isEmpty() || query.ids().contains(database.idOfQos(qos.name())))
        .collect(toImmutableList());
  }

  ImmutableList<QosView> views() {
    return qos().stream()
        .map(qos -> new QosView(database.idOfQos(qos.name()), qos))
        .collect(toImmutableList());
  }
}
