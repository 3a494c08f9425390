package ctldsim.common.conf;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import java.util.Arrays;
import java.util.Optional;

/** The words of JobSubmitPlugins that are modelled. */
public enum SubmitPluginName {
  ALL_PARTITIONS,
  LUA,
  REQUIRE_TIMELIMIT;

  /** The file of the plugin lua, beside slurm.conf. */
  public static final String SCRIPT = "job_submit.lua";

  /** Those that a site has, in the order in which they run. */
  public static ImmutableList<SubmitPluginName> of(SlurmConf conf) {
    return conf.list(ConfKey.JOB_SUBMIT_PLUGINS).stream()
        .flatMap(word -> named(word).stream())
        .collect(toImmutableList());
  }

  private static Optional<SubmitPluginName> named(String word) {
    String name = word.substring(word.indexOf('/') + 1);
    return Arrays.stream(values())
        .filter(plugin -> Ascii.toLowerCase(plugin.name()).equals(name))
        .findFirst();
  }

  /** Warns of the other plugins, and refuses lua without its script. */
  static void review(Setting setting, ConfigFiles files, Reading reading) {
    for (String word : setting.list()) {
      Optional<SubmitPluginName> plugin = named(word);
      if (plugin.isEmpty()) {
        reading.notModelled(setting.location(), setting.withValue(word).toString());
      } else if (plugin.get() == LUA && files.read(SCRIPT).isEmpty()) {
        lacksScript(setting, reading);
      }
    }
  }

  /** A site's own slurm.conf is often copied without the files beside it. */
  private static void lacksScript(Setting setting, Reading reading) {
    if (!reading.isLenient()) {
      throw setting.refusal(
          "job_submit/lua: Unable to stat " + SCRIPT + ": No such file or directory",
          "give " + SCRIPT + " beside slurm.conf, or under files");
    }
    reading.notModelled(
        setting.location(), "JobSubmitPlugins=lua without a " + SCRIPT + " beside slurm.conf");
  }
}
