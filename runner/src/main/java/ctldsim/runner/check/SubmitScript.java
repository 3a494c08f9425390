package ctldsim.runner.check;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import ctldsim.common.conf.ConfigFiles;
import ctldsim.common.conf.ConfigText;
import ctldsim.common.conf.NotedFiles;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.conf.SubmitPluginName;
import ctldsim.common.error.InputException;
import ctldsim.common.error.NotModelledException;
import ctldsim.common.error.Notice;
import ctldsim.common.error.SourceLocation;
import ctldsim.common.error.Spelling;
import ctldsim.protocol.plugin.LuaConstants;
import ctldsim.simulation.ClusterSetup;
import ctldsim.simulation.Simulation;
import ctldsim.simulation.StateFile;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A job_submit.lua that does not load, or that names a constant which Slurm does not have. */
public final class SubmitScript {
  /** A comment or a string, which is passed over, or else a constant that is read or assigned. */
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?s)(?:--)?\\[(=*+)\\[.*?(?:]\\1]|\\z)|--[^\\n]*+|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"?|'(?:[^'\\\\\\n]++|\\\\.)*+'?"
              + "|(?<!\\w)slurm\\s*+\\.\\s*+(?<name>[A-Z]\\w*+)(?<assigned>\\s*+=(?!=))?");

  private static final int MOST_FINDINGS = 200;

  private SubmitScript() {}

  /** Loads the script, and tells {@code notices} what that has to say. */
  public static List<Finding> findIn(
      ClusterSetup cluster, SlurmConf conf, Consumer<Notice> notices) {
    Optional<ConfigText> script = cluster.files().read(SubmitPluginName.SCRIPT);
    if (!SubmitPluginName.of(conf).contains(SubmitPluginName.LUA) || script.isEmpty()) {
      return List.of();
    }
    NotedFiles files = new NotedFiles(cluster.files());
    Optional<Finding> failure = load(files, conf, SourceLocation.of(script.get().file()), notices);
    Collection<ConfigText> sources =
        Maps.filterKeys(files.noted(), name -> name.endsWith(".lua")).values();
    return Stream.concat(failure.stream(), unknownConstants(sources)).toList();
  }

  /** Starts a controller that has nothing but the script, so that no other fault hides its own. */
  private static Optional<Finding> load(
      ConfigFiles files, SlurmConf conf, SourceLocation script, Consumer<Notice> notices) {
    String bare = "ClusterName=" + conf.clusterName() + "\nJobSubmitPlugins=lua\nNodeName=n1\n";
    ClusterSetup cluster =
        ClusterSetup.of(
                name -> name.equals(SubmitPluginName.SCRIPT) ? files.read(name) : Optional.empty())
            .build()
            .withFile(ClusterSetup.SLURM_CONF, new ConfigText(bare, ClusterSetup.SLURM_CONF, 1));
    try {
      new Simulation(
              ClusterSetup.of(files).build().without(StateFile.values()),
              cluster.readConfig(),
              notices)
          .begin();
      return Optional.empty();
    } catch (InputException failure) {
      return Optional.of(
          new Finding(
              "lua-does-not-load",
              Finding.Severity.ERROR,
              failure.location().orElse(script),
              failure.problem(),
              "Correct the script, or put the files that it loads beside slurm.conf"));
    } catch (NotModelledException missing) {
      return Optional.of(
          new Finding(
              "not-simulated",
              Finding.Severity.NOTE,
              script,
              "The script was not loaded to its end. " + missing.getMessage(),
              "Test it in a scenario, which can answer for the host"));
    }
  }

  private static Stream<Finding> unknownConstants(Collection<ConfigText> sources) {
    Set<String> known = Sets.newHashSet("CLUSTER_NAME");
    known.addAll(LuaConstants.ALL.keySet());
    Set<Map.Entry<SourceLocation, String>> unknown = new LinkedHashSet<>();
    for (ConfigText source : sources) {
      for (Matcher token = TOKEN.matcher(source.text()); token.find(); ) {
        String name = token.group("name");
        if (token.group("assigned") != null) {
          known.add(name);
        } else if (name != null && !known.contains(name) && unknown.size() < MOST_FINDINGS) {
          unknown.add(Map.entry(placeOf(source, token.start()), name));
        }
      }
    }
    return unknown.stream()
        .filter(use -> !known.contains(use.getValue()))
        .map(use -> unknownConstant(use.getKey(), use.getValue()));
  }

  private static SourceLocation placeOf(ConfigText source, int offset) {
    int line = CharMatcher.is('\n').countIn(source.text().substring(0, offset));
    return new SourceLocation(
        source.file(),
        source.firstLine() + line,
        source.text().lines().skip(line).findFirst().orElse(""));
  }

  private static Finding unknownConstant(SourceLocation place, String name) {
    String hint = Spelling.didYouMean(name, LuaConstants.ALL.keySet());
    return new Finding(
        "lua-unknown-constant",
        Finding.Severity.WARNING,
        place,
        "Slurm has no slurm."
            + name
            + ", so it is nil. A function that returns nil accepts the job.",
        hint == null ? "Write a name that Slurm has, such as slurm.ERROR" : Finding.asFix(hint));
  }
}
