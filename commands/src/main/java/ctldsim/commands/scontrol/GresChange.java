package ctldsim.commands.scontrol;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import ctldsim.commands.show.Words;
import ctldsim.common.format.Amounts;
import ctldsim.controller.admin.JobUpdate;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.job.GresRequest;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.Stream;

/** Replaces what a job asks of GRES on each node, and keeps what it asks by job or by task. */
final class GresChange {
  private static final String LINE = "TresPerNode";
  private static final String PREFIX = "gres/";

  private GresChange() {}

  static void apply(JobDraft draft, KeyValueWord setting) {
    List<String> items =
        Words.of(setting.value()).stream()
            .filter(item -> !Ascii.equalsIgnoreCase(item, "none"))
            .map(item -> item.replaceFirst("^gres[/:]", ""))
            .toList();
    draft.editResources(
        setting,
        JobUpdate.Scope.PENDING,
        resources ->
            resources.gres(
                Stream.concat(
                        resources.gres().stream().filter(gres -> gres.perNode() == 0),
                        items.stream().map(GresChange::parse).filter(gres -> gres.perNode() > 0))
                    .collect(toImmutableList())));
    draft.editSubmission(
        setting,
        JobUpdate.Scope.PENDING,
        submission -> {
          Map<String, String> lines = new LinkedHashMap<>(submission.tres());
          lines.put(LINE, items.stream().map(item -> PREFIX + item).collect(joining(",")));
          submission.tres(ImmutableMap.copyOf(Maps.filterValues(lines, text -> !text.isEmpty())));
        });
  }

  /** Reads {@code name[:type][:count]}. */
  private static GresRequest parse(String item) {
    List<String> parts = Splitter.on(CharMatcher.anyOf(":=")).splitToList(item);
    OptionalLong count =
        parts.size() > 1 ? Amounts.parseCount(parts.get(parts.size() - 1)) : OptionalLong.empty();
    int nameParts = parts.size() - (count.isPresent() ? 1 : 0);
    if (nameParts > 2) {
      throw new SlurmRefusal(SlurmError.INVALID_GRES);
    }
    return GresRequest.perNode(parts.get(0), nameParts == 2 ? parts.get(1) : null, count.orElse(1));
  }
}
