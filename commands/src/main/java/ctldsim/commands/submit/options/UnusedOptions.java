package ctldsim.commands.submit.options;

import ctldsim.commands.getopt.OptionTable;

/** The options of sbatch, srun and salloc that have no effect, and those that are not modelled. */
final class UnusedOptions {
  private static final String NO_TERMINAL = "jobs have no terminal and no display";
  private static final String INSTANT = "messages between hosts take no time";

  private UnusedOptions() {}

  static void addTo(OptionTable<JobOptions> table, Client client) {
    table.notModelled(
        """
        autocomplete= bb= bbf= cluster-constraint= context= h|help
        mem-update= resources= usage V|version
        """);
    if (client != Client.SRUN) {
      checked(
          table,
          "wait-all-nodes=",
          Syntax.WAIT_ALL_NODES,
          "Slurm waits for all nodes with either value");
    }
    if (client != Client.SALLOC) {
      checked(
          table, "propagate[=]", Syntax.LIMIT_NAMES, "simulated processes have no resource limits");
    }
    switch (client) {
      case SBATCH ->
          table
              .noEffect("get-user-env", "users have no login scripts")
              .notModelled("batch= export-file= external");
      case SALLOC -> table.noEffect("bell no-bell x11[=]", NO_TERMINAL);
      case SRUN -> addOfSrun(table);
    }
  }

  private static void addOfSrun(OptionTable<JobOptions> table) {
    table
        .noEffect("pty[=] x11[=]", NO_TERMINAL)
        .noEffect(
            "bcast[=] bcast-exclude= compress[=] send-libs[=]", "all nodes share one file system")
        .noEffect("u|unbuffered", "output is never buffered")
        .notModelled(
            """
            accel-bind= async debugger-test epilog= external-launcher[=]
            ignore-signals= interactive multi-prog Z|no-allocate parsable prolog= task-epilog=
            task-prolog= wait-for-children
            """);
    checked(table, "msg-timeout=", Syntax.NUMBER, INSTANT);
    checked(table, "T|threads=", Syntax.NUMBER, INSTANT);
    checked(table, "treewidth=", Syntax.TREE_WIDTH, INSTANT);
    checked(
        table,
        "slurmd-debug=",
        Syntax.QUIET_LEVEL,
        "it adds nothing up to the level error, and a higher one is not modelled");
  }

  private static void checked(
      OptionTable<JobOptions> table, String form, Syntax syntax, String reason) {
    table.noEffect(form, reason, (options, value) -> syntax.check(form, value, options.run()));
  }
}
