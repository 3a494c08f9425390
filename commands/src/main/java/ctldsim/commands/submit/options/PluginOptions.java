package ctldsim.commands.submit.options;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import ctldsim.commands.CommandRun;
import ctldsim.commands.getopt.OptionTable;

/** The options that a site's SPANK plugins add to sbatch, salloc and srun. They have no effect. */
final class PluginOptions {
  /** Those of pyxis whose value may be the next word, which is known without being declared. */
  private static final ImmutableSet<String> NEED_A_VALUE =
      ImmutableSet.of(
          "container-env",
          "container-image",
          "container-mounts",
          "container-name",
          "container-save",
          "container-workdir");

  private PluginOptions() {}

  static <S> OptionTable<S> addedTo(OptionTable<S> table, CommandRun run) {
    ImmutableSet<String> declared = run.cluster().spankOptions();
    return declared.isEmpty()
        ? table
        : table.alsoAccepting(Lists.transform(declared.asList(), PluginOptions::form));
  }

  private static String form(String name) {
    if (name.endsWith("=")) {
      return name;
    }
    return name + (NEED_A_VALUE.contains(name) ? "=" : "[=]");
  }
}
