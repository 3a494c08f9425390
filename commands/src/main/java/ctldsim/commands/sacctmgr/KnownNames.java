package ctldsim.commands.sacctmgr;

import ctldsim.commands.report.KnownQos;
import ctldsim.protocol.accounting.NameListEdit;
import java.util.Collection;
import java.util.Set;

/** The TRES and the QOS that a setting may name. */
record KnownNames(Set<String> tres, Collection<String> qos) {
  /** The list of QOS in {@code term}, each of which must exist. */
  NameListEdit qosIn(Term term) {
    NameListEdit change = term.listChange(term.names());
    if (change.items().isEmpty() && term.word().matches(".*['\"]")) {
      throw term.refused("You gave me an empty qos list");
    }
    if (!change.isRelative() && change.items().stream().anyMatch(NameListEdit::hasSign)) {
      throw term.refused(
          "You can't set qos equal to something and then add or subtract from it in the same line");
    }
    KnownQos.complaintAbout(change.names(), qos)
        .ifPresent(
            complaint -> {
              throw term.refused(complaint);
            });
    return change;
  }
}
