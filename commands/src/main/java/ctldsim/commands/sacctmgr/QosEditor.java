package ctldsim.commands.sacctmgr;

import com.google.common.collect.Lists;
import ctldsim.commands.CommandFailure;
import ctldsim.protocol.accounting.Qos;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Adds, modifies and deletes QOS. */
record QosEditor(SacctmgrRun session) implements Editor {
  @Override
  public int add(List<Term> terms) {
    QosSettings settings = new QosSettings(session);
    Set<String> names = new LinkedHashSet<>();
    for (Term term : terms) {
      if (term.isBare() || term.is("Names")) {
        names.addAll(term.names());
      } else {
        settings.read(term);
      }
    }
    if (names.isEmpty()) {
      throw CommandFailure.plain(1, " Need name of qos to add.");
    }
    List<Qos> added =
        names.stream()
            .filter(name -> session.database().qos(name).isEmpty())
            .map(name -> settings.applyTo(Qos.named(name)))
            .toList();
    if (added.isEmpty()) {
      return session.decline(" Nothing new added.");
    }
    session.say(" Adding QOS(s)");
    added.forEach(qos -> session.say("  " + qos.name()));
    session.say(" Settings");
    session.say("Description", 15, added.get(0).description());
    settings.echo(added.get(0));
    return session.commit(() -> added.forEach(session.database()::put));
  }

  @Override
  public int modify(Selection selection, List<Term> terms) {
    QosSettings settings = new QosSettings(session);
    terms.forEach(settings::read);
    List<Qos> changed = selection.qos().stream().map(settings::applyTo).toList();
    if (changed.isEmpty()) {
      return session.decline("  Nothing modified");
    }
    if (changed.stream().anyMatch(qos -> reaches(qos, qos.name()))) {
      throw CommandFailure.plain(
          1,
          "sacctmgr: error: QOS Preemption loop detected\n Error with request: QOS Preemption loop detected");
    }
    session.say(" Modified qos...");
    changed.forEach(qos -> session.say("  " + qos.name()));
    return session.commit(() -> changed.forEach(session.database()::put));
  }

  /** Whether a chain of Preempt lists leads from {@code from} to {@code name}. */
  private boolean reaches(Qos from, String name) {
    return from.preempts().contains(name)
        || from.preempts().stream()
            .flatMap(next -> session.database().qos(next).stream())
            .anyMatch(next -> reaches(next, name));
  }

  @Override
  public int delete(Selection selection) {
    List<String> names = Lists.transform(selection.qos(), Qos::name);
    if (names.isEmpty()) {
      return session.decline("  Nothing deleted");
    }
    session.requireNoJobs(job -> names.contains(job.request().qos()));
    if (session.database().tree().stream().anyMatch(each -> names.contains(each.defaultQos()))) {
      throw CommandFailure.plain(
          1, " Error with request: " + AssociationSettings.LOSES_DEFAULT_QOS);
    }
    session.say(" Deleting QOS(s)...");
    names.forEach(name -> session.say("  " + name));
    return session.commit(() -> names.forEach(session.database()::removeQos));
  }
}
