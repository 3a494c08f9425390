package ctldsim.controller.reservation;

import static ctldsim.controller.reservation.ReservationErrors.refuseIf;

import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Ints;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.format.Amounts;
import ctldsim.controller.license.Licenses;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.accounting.DbdErrors;
import ctldsim.protocol.accounting.TresNames;
import ctldsim.protocol.job.GresRequest;
import ctldsim.protocol.reservation.ReservationSettings;
import ctldsim.protocol.reservation.ReservationSettingsBuilder;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What TRES or TRESPerNode asks for.
 *
 * @param settings with the nodes, cores, licenses and burst buffer of the TRES in their own keys
 */
record ReservedTres(ReservationSettings settings, ImmutableList<GresRequest> gres) {
  private static final String BURST_BUFFER = "bb";

  static ReservedTres of(ReservationSettings given, SlurmConf conf) {
    ReservationSettingsBuilder settings = given.toBuilder();
    ImmutableList.Builder<GresRequest> gres = ImmutableList.builder();
    List<String> licenses = new ArrayList<>();
    for (String item :
        Splitter.on(',').omitEmptyStrings().split(Strings.nullToEmpty(given.tres()))) {
      int mark = item.contains("=") ? item.indexOf('=') : item.lastIndexOf(':');
      String tres = TresNames.canonical(item.substring(0, Math.max(0, mark)));
      long count = Amounts.parseCount(item.substring(mark + 1)).orElse(-1);
      refuseIf(count < 0 || !TresNames.trackedBy(conf).contains(tres), DbdErrors.INVALID_TRES);
      String name = TresNames.nameOf(tres);
      switch (TresNames.typeOf(tres)) {
        case TresNames.CPU -> settings.coreCount(Ints.saturatedCast(count));
        case TresNames.NODE -> settings.nodeCount(Ints.saturatedCast(count));
        case BURST_BUFFER -> settings.burstBuffer(name + ":" + count);
        case "license" -> licenses.add(name + ":" + count);
        case "gres" -> gres.add(request(name, count, given.tresIsPerNode()));
        default -> {} // Slurm accepts any other tracked TRES, and reserves none of it.
      }
      requireOnce(TresNames.typeOf(tres), given);
    }
    if (!licenses.isEmpty()) {
      settings.licenses(String.join(",", licenses));
    }
    return new ReservedTres(settings.build(), gres.build());
  }

  private static GresRequest request(String label, long count, boolean perNode) {
    List<String> parts = Splitter.on(':').limit(2).splitToList(label);
    String type = parts.size() > 1 ? parts.get(1) : null;
    return new GresRequest(parts.get(0), type, perNode ? count : 0, perNode ? 0 : count, 0, 0);
  }

  private static void requireOnce(String type, ReservationSettings given) {
    switch (type) {
      case TresNames.CPU ->
          exclusive(
              given.coreCount(),
              ReservationErrors.INVALID_CPU_COUNT,
              "cpu=<num> and CoreCnt=<num>");
      case TresNames.NODE ->
          exclusive(given.nodeCount(), SlurmError.INVALID_NODE_COUNT, "node=<num> and Nodes=<num>");
      case BURST_BUFFER ->
          exclusive(
              given.burstBuffer(),
              ReservationErrors.INVALID_BURST_BUFFER,
              "<buffer_spec>=<num> and BurstBuffer=<buffer_spec>");
      case "license" ->
          exclusive(
              given.licenses(), Licenses.INVALID, "license/<name>=<num> and Licenses=<name>:<num>");
      default -> {}
    }
  }

  private static void exclusive(@Nullable Object ownKey, SlurmError error, String both) {
    refuseIf(ownKey != null, error, "TRES=" + both + " are mutually exclusive");
  }

  /** Whether it asks for parts of nodes. */
  boolean wantsShares() {
    return settings.coreCount() != null || !gres.isEmpty();
  }
}
