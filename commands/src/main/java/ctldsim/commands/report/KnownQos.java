package ctldsim.commands.report;

import com.google.common.base.Ascii;
import com.google.common.collect.Lists;
import ctldsim.protocol.accounting.QosView;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** The check that sacct and sacctmgr make of the QOS that a command line names. */
public final class KnownQos {
  private KnownQos() {}

  /** What they say of the first of {@code names} that is not among {@code valid}. */
  public static Optional<String> complaintAbout(List<String> names, Collection<String> valid) {
    return names.stream()
        .filter(name -> !valid.contains(Ascii.toLowerCase(name)))
        .findFirst()
        .map(
            name ->
                "You gave a bad qos '" + name + "'. Valid QOS's are " + String.join(",", valid));
  }

  public static List<String> namesOf(List<QosView> all) {
    return Lists.transform(all, view -> view.qos().name());
  }
}
