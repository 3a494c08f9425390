package ctldsim.commands.sacctmgr;

import ctldsim.commands.getopt.Keyword;
import ctldsim.common.error.NotModelledException;
import java.util.Optional;
import java.util.stream.Stream;

/** What a request is about. */
enum Entity {
  ACCOUNT("Ac[counts]|Acct"),
  ASSOCIATION("As[sociations]"),
  CLUSTER("Cl[usters]"),
  COORDINATOR("Coo[rdinators]"),
  QOS("Q[OS]"),
  TRES("TRE[S]"),
  USER("U[sers]"),
  WCKEY("W[CKeys]");

  private static final Keyword NOT_MODELLED =
      new Keyword(
          "Co[nfiguration]|E[vents]|F[ederations]|I[nstances]|J[ob]|P[roblems]"
              + "|S[tats]|T[ransactions]|T[xn]");

  private final String form;

  Entity(String form) {
    this.form = form;
  }

  static Optional<Entity> named(String word) {
    Optional<Entity> entity =
        Stream.of(values()).filter(each -> new Keyword(each.form).matches(word)).findFirst();
    if (entity.isEmpty() && NOT_MODELLED.matches(word)) {
      throw new NotModelledException("sacctmgr's entity " + word);
    }
    return entity;
  }
}
