package ctldsim.common.conf;

import com.google.common.collect.ImmutableList;
import ctldsim.common.error.InputException;
import ctldsim.common.error.Notice;
import ctldsim.common.error.SourceLocation;
import ctldsim.common.gres.GresSpec;
import java.util.HashMap;
import java.util.Map;

/**
 * A NodeName line that comes from {@code scontrol create} or {@code slurmd -Z}. It inherits from
 * slurm.conf's {@code NodeName=DEFAULT} (scenario create-reads-a-nodename-line).
 *
 * @param nodes in the order written; a {@code State=} that is no state counts as absent
 * @param log what the controller logs as it reads the line
 * @param notModelled a warning for each setting of the line that the simulation lacks
 */
public record DynamicNodeLine(
    ImmutableList<NodeConf> nodes, ImmutableList<String> log, ImmutableList<Notice> notModelled) {

  /**
   * Reads {@code text}, which is not blank.
   *
   * @throws InputException if Slurm cannot parse it
   */
  public static DynamicNodeLine parse(String text, SourceLocation location, SiteConfig config) {
    ConfLine line = ConfLine.parse(text, location);
    if (!line.head().hasKey("NodeName") || line.head().hasValue("DEFAULT")) {
      throw line.head().refusal("the line must begin with NodeName= and a host list", null);
    }
    Reading reading = new Reading(config.slurm().version(), /* lenient= */ false);
    DefaultedLines lines = new DefaultedLines(LineKeys.NODE, reading);
    lines.defaults().putAll(config.slurm().nodeTable().defaults);
    lines.add(line);
    NodeLines declared = new NodeLines(config.slurm().list(ConfKey.GRES_TYPES), reading);
    Map<String, Setting> settings = new HashMap<>(lines.lines().get(0).settings());
    settings.computeIfPresent("State", (key, state) -> declared.isState(state) ? state : null);
    declared.declare(new DefaultedLines.Line(line.head(), settings));
    ClusterSize.check(declared.asWritten(), config.gres());
    return new DynamicNodeLine(
        declared.asWritten(),
        reading.log(),
        reading.remarks().stream()
            .filter(remark -> remark.kind() == Remark.Kind.NOT_MODELLED)
            .map(remark -> Notice.warning(location, remark.subject()))
            .collect(ImmutableList.toImmutableList()));
  }

  /**
   * Reads the value of a {@code Gres=} alone, less what GresTypes lacks.
   *
   * @throws InputException if it is malformed
   */
  public static ImmutableList<GresSpec> parseGres(String value, SlurmConf conf) {
    Setting setting = new Setting("Gres", value, SourceLocation.of("scontrol"));
    return new NodeLines(
            conf.list(ConfKey.GRES_TYPES), new Reading(conf.version(), /* lenient= */ false))
        .gres(setting, setting);
  }
}
