package ctldsim.commands.submit.options;

import com.google.common.base.Ascii;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.show.Words;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.ConfWord;
import ctldsim.common.conf.SiteConfig;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.error.NotModelledException;

/** Refuses the options that need a setting which the cluster lacks, or another command. */
final class OptionPrerequisites {
  private OptionPrerequisites() {}

  static void check(JobOptions options) {
    SiteConfig config = options.run().cluster().config();
    checkGresFlags(options, config);
    checkTresPerTask(options);
    if (options.has(JobOption.RESV_PORTS)) {
      checkPorts(options, config.slurm());
    }
    if (options.client() == Client.SALLOC
        && options.has(JobOption.CONTAINER)
        && !hasWord(config.slurm(), ConfKey.LAUNCH_PARAMETERS, "use_interactive_step")) {
      throw CommandFailure.error("--container requires LaunchParameters=use_interactive_step");
    }
  }

  private static void checkTresPerTask(JobOptions options) {
    for (String item : Words.of(options.text(JobOption.TRES_PER_TASK).orElse(""))) {
      for (String tres : Words.of("mem,energy,node,billing,fs,vmem,pages,bb")) {
        if (Ascii.toLowerCase(item).startsWith(tres)) {
          throw options.fatal("Invalid TRES for --tres-per-task: " + tres);
        }
      }
    }
  }

  private static void checkGresFlags(JobOptions options, SiteConfig config) {
    if (options.hasGresFlag("enforce-binding") && options.hasGresFlag("disable-binding")) {
      throw Syntax.badValue(
          "Invalid --gres-flags combo: disable-binding and enforce-binding are mutually exclusive.");
    }
    if (options.hasGresFlag("allow-task-sharing")) {
      if (options.client() != Client.SRUN) {
        throw Syntax.badValue("--gres-flags=allow-task-sharing is only used with srun.");
      } else if (config.cgroup().constrainDevices()) {
        throw new NotModelledException("--gres-flags=allow-task-sharing with ConstrainDevices");
      }
    }
    if (options.hasGresFlag("one-task-per-sharing")) {
      if (config.slurm().has(ConfWord.MULTIPLE_SHARING_GRES_PJ)) {
        throw new NotModelledException("--gres-flags=one-task-per-sharing");
      }
      throw Syntax.badValue(
          "In order to use --gres-flags=one-task-per-sharing you must also have SelectTypeParameters=MULTIPLE_SHARING_GRES_PJ in your slurm.conf");
    }
  }

  /** srun's option does nothing on a cluster that has no ports to hand out. */
  private static void checkPorts(JobOptions options, SlurmConf conf) {
    boolean forJob = options.client() != Client.SRUN;
    if (forJob
        && !options.has(JobOption.STEPMGR)
        && !hasWord(conf, ConfKey.SLURMCTLD_PARAMETERS, "enable_stepmgr")) {
      throw CommandFailure.error(
          "Slurmstepd step management must be enabled to use --resv-ports for job allocations");
    }
    if (forJob || conf.text(ConfKey.MPI_PARAMS).orElse("").contains("ports=")) {
      throw new NotModelledException("reserving ports with --resv-ports");
    }
  }

  private static boolean hasWord(SlurmConf conf, ConfKey key, String word) {
    return Words.contain(conf.text(key).orElse(""), word);
  }
}
