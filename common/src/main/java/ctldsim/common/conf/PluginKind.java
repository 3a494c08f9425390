package ctldsim.common.conf;

import static ctldsim.common.conf.PluginKind.Form.BARE;
import static ctldsim.common.conf.PluginKind.Form.LIST;
import static ctldsim.common.conf.PluginKind.Form.QUALIFIED;
import static ctldsim.common.conf.PluginKind.Loader.COMMANDS;
import static ctldsim.common.conf.PluginKind.Loader.SLURMCTLD;
import static ctldsim.common.conf.PluginKind.Loader.SLURMD;

import com.google.common.base.Splitter;
import java.util.List;
import java.util.Optional;

/**
 * The plugins that a key of slurm.conf can name. Which of them are installed depends on how Slurm
 * was built, which the files do not say.
 *
 * @param prefix what stands before the slash, such as {@code jobcomp}
 * @param current the names that Slurm has
 * @param removed those that it had, each as {@code name} or {@code name>successor}
 */
record PluginKind(String prefix, Form form, Loader loader, String current, String removed) {
  /** How the key's value may be written. */
  enum Form {
    /** One name, with its prefix. */
    QUALIFIED,
    /** One name, with or without its prefix. */
    BARE,
    /** Several such names. */
    LIST
  }

  /** What fails when the plugin is missing. */
  enum Loader {
    SLURMCTLD,
    SLURMD,
    COMMANDS
  }

  static Optional<PluginKind> of(ConfKey key) {
    return Optional.ofNullable(
        switch (key) {
          case ACCOUNTING_STORAGE_TYPE ->
              qualified(
                  "accounting_storage",
                  "slurmdbd",
                  "filetxt>slurmdbd mysql>slurmdbd pgsql>slurmdbd");
          case ACCT_GATHER_ENERGY_TYPE ->
              list(
                  "acct_gather_energy",
                  "gpu ibmaem ipmi pm_counters rapl rsmi xcc",
                  "cray>pm_counters cray_aries>pm_counters");
          case ACCT_GATHER_FILESYSTEM_TYPE -> qualified("acct_gather_filesystem", "lustre", "");
          case ACCT_GATHER_INTERCONNECT_TYPE -> list("acct_gather_interconnect", "ofed sysfs", "");
          case ACCT_GATHER_PROFILE_TYPE -> qualified("acct_gather_profile", "hdf5 influxdb", "");
          case AUTH_ALT_TYPES -> list("auth", "jwt munge none slurm", "");
          case AUTH_TYPE ->
              new PluginKind("auth", BARE, SLURMCTLD, "jwt munge none slurm", "authd>munge");
          case BURST_BUFFER_TYPE -> list("burst_buffer", "datawarp lua", "cray>datawarp generic");
          case CERTGEN_TYPE -> new PluginKind("certgen", BARE, COMMANDS, "script", "");
          case CERTMGR_TYPE -> qualified("certmgr", "script", "");
          case CLI_FILTER_PLUGINS ->
              new PluginKind("cli_filter", LIST, COMMANDS, "lua none syslog user_defaults", "");
          case CRED_TYPE ->
              new PluginKind("cred", BARE, SLURMCTLD, "munge none slurm", "openssl>munge");
          case HASH_PLUGIN -> new PluginKind("hash", BARE, SLURMCTLD, "k12 sha3", "");
          case HTTP_PARSER_TYPE ->
              new PluginKind("http_parser", LIST, COMMANDS, "libhttp_parser llhttp_parser", "");
          case JOB_ACCT_GATHER_TYPE -> qualified("jobacct_gather", "cgroup linux", "aix>linux");
          case JOB_COMP_TYPE ->
              qualified("jobcomp", "elasticsearch filetxt kafka lua mysql script", "pgsql");
          case JOB_SUBMIT_PLUGINS ->
              list(
                  "job_submit",
                  "all_partitions defaults logging lua partition pbs require_timelimit throttle",
                  "cnode cray cray_aries");
          case MCS_PLUGIN -> qualified("mcs", "account group label user", "");
          case METRICS_TYPE -> qualified("metrics", "openmetrics", "");
          case MPI_DEFAULT ->
              new PluginKind(
                  "mpi",
                  BARE,
                  COMMANDS,
                  "cray_shasta openmpi pmi2 pmix pmix_v2 pmix_v3 pmix_v4 pmix_v5 pmix_v6",
                  "lam mpich1_p4 mpich1_shmem mpichgm mpichmx mvapich pmix_v1>pmix");
          case NAMESPACE_TYPE -> new PluginKind("namespace", LIST, SLURMD, "linux tmpfs", "cncu");
          case NODE_FEATURES_PLUGINS -> list("node_features", "helpers", "knl_cray knl_generic");
          case PREEMPT_TYPE -> qualified("preempt", "partition_prio qos", "job_prio>qos");
          case PREP_PLUGINS -> list("prep", "script", "");
          case PRIORITY_SITE_FACTOR_PLUGIN -> qualified("site_factor", "example", "");
          case PRIORITY_TYPE ->
              qualified("priority", "basic multifactor", "multifactor2>multifactor");
          case PROCTRACK_TYPE ->
              new PluginKind(
                  "proctrack",
                  QUALIFIED,
                  SLURMD,
                  "cgroup linuxproc pgid",
                  "aix>cgroup cray>cgroup cray_aries>cgroup lua>cgroup sgi_job>cgroup");
          case SCHEDULER_TYPE ->
              qualified("sched", "backfill builtin", "hold>builtin wiki>backfill wiki2>backfill");
          case SELECT_TYPE ->
              qualified(
                  "select",
                  "cons_tres linear",
                  "alps>cons_tres bluegene>cons_tres cons_res>cons_tres cray>cons_tres cray_aries>cons_tres serial>cons_tres");
          case SWITCH_TYPE ->
              qualified("switch", "hpe_slingshot nvidia_imex", "cray cray_aries generic nrt");
          case TASK_PLUGIN ->
              new PluginKind("task", LIST, SLURMD, "affinity cgroup none", "cray cray_aries");
          case TLS_TYPE -> qualified("tls", "none s2n", "");
          case TOPOLOGY_PLUGIN ->
              qualified(
                  "topology",
                  "block default flat ring torus3d tree",
                  "3d_torus hypercube node_rank");
          case URL_PARSER_TYPE ->
              new PluginKind("url_parser", LIST, COMMANDS, "internal libhttp_parser", "");
          default -> null;
        });
  }

  private static PluginKind qualified(String prefix, String current, String removed) {
    return new PluginKind(prefix, QUALIFIED, SLURMCTLD, current, removed);
  }

  private static PluginKind list(String prefix, String current, String removed) {
    return new PluginKind(prefix, LIST, SLURMCTLD, current, removed);
  }

  List<String> names() {
    return Splitter.on(' ').splitToList(current);
  }

  /** Whether Slurm takes this as the prefix. It still knows two that plugins used to have. */
  boolean acceptsPrefix(String written) {
    return written.equals(prefix)
        || (written.isEmpty() && form != QUALIFIED)
        || (written.equals("auth") && prefix.equals("cred"))
        || (written.equals("job_container") && prefix.equals("namespace"));
  }

  /** For a plugin that Slurm has removed, the name of its successor, which may be empty. */
  Optional<String> successorOf(String name) {
    return Splitter.on(' ')
        .omitEmptyStrings()
        .splitToStream(removed)
        .map(entry -> Splitter.on('>').splitToList(entry + ">"))
        .filter(parts -> parts.get(0).equals(name))
        .map(parts -> parts.get(1))
        .findFirst();
  }

  String qualify(String name) {
    return prefix + "/" + name;
  }
}
