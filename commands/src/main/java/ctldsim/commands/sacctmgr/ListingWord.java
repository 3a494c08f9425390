package ctldsim.commands.sacctmgr;

import com.google.common.collect.ImmutableSet;
import ctldsim.commands.getopt.Keyword;
import java.util.Optional;
import java.util.stream.Stream;

/** A word of {@code sacctmgr show} that stands alone. For another entity it is a name. */
enum ListingWord {
  ONLY_DEFAULTS("On[lyDefaults]", Entity.ASSOCIATION),
  TREE("Tree", Entity.ASSOCIATION, Entity.ACCOUNT, Entity.USER),
  WITH_ASSOCIATIONS("WithA[ssoc]", Entity.ASSOCIATION, Entity.ACCOUNT, Entity.USER),
  WITH_COORDINATORS("WithC[oordinators]", Entity.ACCOUNT, Entity.USER),
  WITH_DELETED("WithD[eleted]", Entity.values()),
  WITH_FEDERATION("WithF[ed]", Entity.CLUSTER),
  WITH_SUB_ACCOUNTS("WithS[ubAccounts]", Entity.ASSOCIATION),
  WITHOUT_LIMITS("WOL[imits]", Entity.ASSOCIATION, Entity.CLUSTER),
  WITHOUT_PARENT_INFO("WOPI[nfo]", Entity.ASSOCIATION),
  WITHOUT_PARENT_LIMITS("WOPL[imits]", Entity.ASSOCIATION, Entity.ACCOUNT, Entity.USER);

  private final String form;
  private final ImmutableSet<Entity> entities;

  ListingWord(String form, Entity... entities) {
    this.form = form;
    this.entities = ImmutableSet.copyOf(entities);
  }

  static Optional<ListingWord> of(Term term, Entity entity) {
    return Stream.of(values())
        .filter(word -> term.isBare() && word.entities.contains(entity))
        .filter(word -> new Keyword(word.form).matches(term.value()))
        .findFirst();
  }
}
