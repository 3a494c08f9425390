package ctldsim.nodesim.slurmd;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import ctldsim.common.conf.DynamicNodeLine;
import ctldsim.common.conf.GresConf;
import ctldsim.common.conf.GresLine;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.error.InputException;
import ctldsim.common.gres.GresSpec;
import ctldsim.common.message.Hardware;
import ctldsim.nodesim.machine.Gpu;
import ctldsim.nodesim.machine.RealMachine;
import ctldsim.nodesim.machine.SlurmdOptions;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The NodeName line that {@code slurmd -Z} writes: its {@code --conf}, and for the rest its
 * machine.
 */
public final class OwnNodeLine {
  private static final Pattern SHAPE_KEY =
      Pattern.compile("(?i)(CPUs|Boards|SocketsPerBoard|CoresPerSocket|ThreadsPerCore)=");
  private static final Pattern MEMORY_KEY = Pattern.compile("(?i)RealMemory=");
  private static final Pattern GRES_KEY = Pattern.compile("(?i)Gres=");
  private static final Pattern GPU_ITEM = Pattern.compile("(?i)Gres=\\S*gpu:");

  private OwnNodeLine() {}

  /** The options of a created node's machine, if the scenario gives it none. */
  public static SlurmdOptions optionsFor(NodeConf created) {
    String gres = created.gresText();
    return new SlurmdOptions(
        SlurmdOptions.Mode.OWN_NODE, gres.isEmpty() ? "" : "Gres=" + gres, created.location());
  }

  /**
   * Refuses a {@code --conf} that no slurmd could start with, by an {@link InputException}, and
   * warns of what it has that is not modelled.
   */
  public static void check(MachineEnvironment world, SlurmdOptions options) {
    if (Ascii.toLowerCase(options.argument()).contains("nodename=")) {
      throw new InputException(options.location(), "option 'NodeName=' not allowed in --conf");
    }
    parse(world, "NodeName=any " + options.argument(), options)
        .notModelled()
        .forEach(world.notices());
  }

  static NodeConf of(
      MachineEnvironment world,
      String name,
      SlurmdOptions options,
      RealMachine machine,
      GresConf gresConf) {
    Hardware real = machine.hardware();
    String conf = options.argument();
    StringBuilder line = new StringBuilder("NodeName=" + name + " ");
    if (!SHAPE_KEY.matcher(conf).find()) {
      line.append("CPUs=" + real.cpus() + " Boards=1 SocketsPerBoard=" + real.sockets())
          .append(" CoresPerSocket=" + real.coresPerSocket())
          .append(" ThreadsPerCore=" + real.threadsPerCore() + " ");
    }
    if (!MEMORY_KEY.matcher(conf).find()) {
      line.append("RealMemory=" + real.memory() + " ");
    }
    boolean detects =
        gresConf.autoDetect(name).isPresent()
            && gresConf.linesFor(name).stream().noneMatch(GresLine::isGpu)
            && !GPU_ITEM.matcher(conf).find();
    line.append(detects && !machine.gpus().isEmpty() ? withGpus(conf, machine.gpus()) : conf);
    return parse(world, line.toString(), options).nodes().get(0);
  }

  private static String withGpus(String conf, List<Gpu> gpus) {
    String found =
        gpus.stream()
            .collect(groupingBy(Gpu::type, LinkedHashMap::new, counting()))
            .entrySet()
            .stream()
            .map(kind -> GresSpec.label(GresSpec.GPU, kind.getKey()) + ":" + kind.getValue())
            .collect(joining(","));
    Matcher gres = GRES_KEY.matcher(conf);
    return gres.find()
        ? conf.substring(0, gres.end()) + found + "," + conf.substring(gres.end())
        : "Gres=" + found + " " + conf;
  }

  private static DynamicNodeLine parse(
      MachineEnvironment world, String line, SlurmdOptions options) {
    return DynamicNodeLine.parse(line, options.location(), world.config().get());
  }
}
