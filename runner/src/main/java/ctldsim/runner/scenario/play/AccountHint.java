package ctldsim.runner.scenario.play;

import ctldsim.common.process.User;
import ctldsim.protocol.accounting.AssociationQuery;
import ctldsim.protocol.accounting.DbdRequest;
import ctldsim.simulation.CommandResult;
import ctldsim.simulation.Simulation;
import java.util.Optional;
import java.util.regex.Pattern;

/** The cure for a job that is refused because a site's slurm.conf came without its accounts. */
public final class AccountHint {
  private static final Pattern REFUSAL =
      Pattern.compile(
          "Invalid (account or account/partition combination specified|qos specification)");

  private AccountHint() {}

  public static Optional<String> about(CommandResult result, Simulation simulation) {
    boolean applies =
        result.exit() != 0
            && REFUSAL.matcher(result.stderr()).find()
            && simulation
                    .slurmdbd()
                    .handle(User.ROOT, new DbdRequest.ListUsers(AssociationQuery.ALL))
                    .size()
                == 1;
    return applies
        ? Optional.of(
            "slurm.conf enforces accounts, and this cluster has none but root. Save the site's sacctmgr dump as state/accounts beside slurm.conf, or add them with sacctmgr under a scenario's setup")
        : Optional.empty();
  }
}
