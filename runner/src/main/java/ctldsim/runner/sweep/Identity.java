package ctldsim.runner.sweep;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Joiner;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSortedMap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.hash.Hashing;
import ctldsim.common.conf.ConfigFiles;
import ctldsim.common.conf.ConfigText;
import ctldsim.common.conf.SubmitPluginName;
import ctldsim.common.kernel.ClockStart;
import ctldsim.runner.replay.ReplayOptions;
import ctldsim.runner.scenario.read.HostFiles;
import ctldsim.runner.scenario.read.ScenarioFiles;
import ctldsim.runner.scenario.read.ScenarioReader;
import ctldsim.simulation.ClusterSetup;
import ctldsim.simulation.ClusterSetupBuilder;
import ctldsim.simulation.Overrides;
import ctldsim.simulation.StateFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * What makes a sweep the same as another: all that a run depends on besides its own settings and
 * seed. Files count by their content, so they may be moved.
 *
 * @param parts texts and SHA-256 digests, under names that a user understands
 */
record Identity(ImmutableSortedMap<String, String> parts) {
  /**
   * Keys of one place, such as nodes, keep their order, since the later wins where they overlap.
   */
  private static final Comparator<String> BY_PLACE =
      Comparator.comparing(key -> key.replaceFirst("\\..*", ""), String.CASE_INSENSITIVE_ORDER);

  static Identity of(
      Trace trace,
      Map<Path, ClusterSetup> clusters,
      Overrides overrides,
      List<String> keys,
      ReplayOptions options) {
    Map<String, String> parts = new TreeMap<>();
    clusters.forEach(
        (path, cluster) -> {
          String of = clusters.size() == 1 ? "" : " of " + path;
          textsOf(path, cluster, options)
              .forEach((name, text) -> parts.put(name + of, digest(text)));
          if (!cluster.start().equals(ClockStart.DEFAULT)) {
            parts.put("start" + of, cluster.start().dateTime().toString());
          }
          parts.put("--slurm" + of, cluster.version().label());
        });
    parts.put("trace", trace.digest());
    parts.put("--set", Joiner.on(' ').withKeyValueSeparator('=').join(overrides.settings()));
    parts.put("--vary", String.join(" ", ImmutableList.sortedCopyOf(BY_PLACE, keys)));
    if (options.jitter() > 0) {
      parts.put("--jitter", Long.toString(options.jitter()));
    }
    if (options.submitPlugins()) {
      parts.put("--submit-plugins", "true");
    }
    return new Identity(ImmutableSortedMap.copyOf(parts));
  }

  private static Map<String, String> textsOf(
      Path clusterPath, ClusterSetup cluster, ReplayOptions options) {
    Map<String, String> texts = new TreeMap<>();
    ConfigFiles watched =
        name -> {
          Optional<ConfigText> file = cluster.files().read(name);
          file.ifPresent(found -> texts.put("file " + name, found.text()));
          return file;
        };
    ClusterSetupBuilder.builder(cluster).files(watched).build().readConfig();
    if (options.submitPlugins()) {
      Maps.filterKeys(cluster.workFiles(), name -> name.endsWith(".lua"))
          .forEach((name, text) -> texts.put("file " + name, text));
    } else {
      texts.remove("file " + SubmitPluginName.SCRIPT);
    }
    for (StateFile file :
        List.of(StateFile.ACCOUNTS, StateFile.QOS, StateFile.SHARES, StateFile.RESERVATIONS)) {
      cluster.state(file).ifPresent(found -> texts.put("file " + file.path(), found.text()));
    }
    if (ScenarioFiles.hasScenarioName(clusterPath) && !Files.isDirectory(clusterPath)) {
      List<ScenarioReader.Link> chain =
          Lists.reverse(new ScenarioReader(HostFiles.ANYWHERE).chainTo(clusterPath));
      for (int depth = 0; depth < chain.size(); depth++) {
        String scenario = chain.get(depth).source().text();
        texts.put("scenario" + "'s cluster".repeat(depth), scenario);
        // A script beside slurm.conf can run only if a scenario names it.
        Maps.filterKeys(cluster.workFiles(), scenario::contains)
            .forEach((name, text) -> texts.put("file " + name, text));
      }
    }
    return texts;
  }

  static String digest(String text) {
    return Hashing.sha256().hashString(text, UTF_8).toString();
  }

  /** The digest of a line {@code name=value} for each part. */
  String digest() {
    return digest(Joiner.on('\n').withKeyValueSeparator('=').join(parts));
  }

  /** The names of the parts that {@code other} does not have, or has otherwise. */
  List<String> partsNotIn(Identity other) {
    return List.copyOf(
        Maps.filterEntries(parts, part -> !other.parts.entrySet().contains(part)).keySet());
  }
}
