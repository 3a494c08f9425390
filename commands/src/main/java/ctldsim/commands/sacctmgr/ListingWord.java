package ctldsim.commands.sacctmgr;

import com.google.common.collect.ImmutableSet;
import ctldsim.commands.report.Keyword;
import java.util.Optional;
import java.util.stream.Stream;

/** A word of {@code sacctmgr show} that stands alone. For another entity it is a name. */
enum ListingWord {
  ONLY_DEFAULTS("OnlyDefaults/2", Entity.ASSOCIATION),
  TREE("Tree/4", Entity.ASSOCIATION, Entity.ACCOUNT, Entity.USER),
  WITH_ASSOCIATIONS("WithAssoc/5", Entity.ASSOCIATION, Entity.ACCOUNT, Entity.USER),
  WITH_COORDINATORS("WithCoordinators/5", Entity.ACCOUNT, Entity.USER),
  WITH_DELETED("WithDeleted/5", Entity.values()),
  WITH_FEDERATION("WithFed/5", Entity.CLUSTER),
  WITH_SUB_ACCOUNTS("WithSubAccounts/5", Entity.ASSOCIATION),
  WITHOUT_LIMITS("WOLimits/3", Entity.ASSOCIATION, Entity.CLUSTER),
  WITHOUT_PARENT_INFO("WOPInfo/4", Entity.ASSOCIATION),
  WITHOUT_PARENT_LIMITS("WOPLimits/4", Entity.ASSOCIATION, Entity.ACCOUNT, Entity.USER);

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
