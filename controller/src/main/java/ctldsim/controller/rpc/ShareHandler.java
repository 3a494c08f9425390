package ctldsim.controller.rpc;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Maps;
import ctldsim.common.kernel.Clock;
import ctldsim.common.process.User;
import ctldsim.controller.accounting.AccountingPolicy;
import ctldsim.controller.accounting.LimitUseReport;
import ctldsim.controller.accounting.TresCatalog;
import ctldsim.controller.priority.AssociationShare;
import ctldsim.controller.priority.FairShare;
import ctldsim.controller.priority.Priorities;
import ctldsim.controller.slurmdbd.AccountingDatabase;
import ctldsim.controller.slurmdbd.DecayedUsage;
import ctldsim.controller.slurmdbd.QueryLists;
import ctldsim.controller.state.Context;
import ctldsim.protocol.accounting.Association;
import ctldsim.protocol.accounting.ListLimitUse;
import ctldsim.protocol.accounting.ListShares;
import ctldsim.protocol.accounting.ShareView;
import ctldsim.protocol.accounting.ShareViewBuilder;
import ctldsim.protocol.job.JobStatus;
import java.util.List;
import java.util.OptionalDouble;

/** Answers sshare and {@code scontrol show assoc_mgr}. */
final class ShareHandler {
  private final Context context;
  private final AccountingPolicy accounting;
  private final AccountingDatabase database;
  private final Priorities priorities;
  private final TresCatalog catalog;
  private final PrivateData privateData;

  ShareHandler(ControllerParts parts) {
    this.context = parts.context();
    this.privateData = new PrivateData(parts);
    this.accounting = parts.accounting();
    this.database = parts.database();
    this.priorities = parts.priorities();
    this.catalog = parts.tresCatalog();
  }

  void addTo(RequestTable table) {
    table.on(ListShares.class, this::list);
    table.on(
        ListLimitUse.class,
        (caller, request) ->
            new LimitUseReport(context, database, catalog, this::accrues).answer(request));
  }

  private boolean accrues(JobStatus job) {
    long since = priorities.accrueTime(job.id(), job.eligibleTime());
    return since != Clock.UNSET && since <= context.now();
  }

  private ListShares.Answer list(User caller, ListShares request) {
    FairShare fairShare = priorities.fairShare();
    List<Association> all =
        accounting.enforcement().database() ? database.tree() : ImmutableList.of();
    return new ListShares.Answer(
        fairShare.usesFairTree(),
        all.stream()
            .filter(each -> privateData.showsUsageOf(each.key(), caller))
            .filter(each -> QueryLists.allow(request.accounts(), each.key().account()))
            .filter(
                each ->
                    !each.key().isUser() || QueryLists.allow(request.users(), each.key().user()))
            .map(each -> view(each, fairShare))
            .collect(toImmutableList()));
  }

  private ShareView view(Association association, FairShare fairShare) {
    Association.Key key = association.key();
    boolean root = key.equals(Association.Key.ROOT);
    AssociationShare standing = fairShare.standingOf(key);
    DecayedUsage usage = database.usage().of(key);
    return ShareViewBuilder.builder()
        .id(database.idOf(key))
        .cluster(database.clusterName())
        .association(association)
        .normalizedShares(fairShare.normalizedShares(association))
        .levelShares(fairShare.levelShares(association))
        .usage(usage.billed())
        .normalizedUsage(
            fairShare.hasRanked(key)
                ? OptionalDouble.of(standing.normalizedUsage())
                : OptionalDouble.empty())
        .effectiveUsage(root ? 1 : standing.effectiveUsage())
        .level(root ? OptionalDouble.empty() : OptionalDouble.of(standing.level()))
        .factor(standing.factor())
        .usedSeconds(Maps.toMap(catalog.tracked(), usage::tresSeconds))
        .secondsAhead(
            Maps.toMap(catalog.tracked(), tres -> accounting.limits().secondsAhead(key, tres)))
        .build();
  }
}
