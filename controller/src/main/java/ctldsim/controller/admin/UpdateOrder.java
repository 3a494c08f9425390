package ctldsim.controller.admin;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import ctldsim.protocol.admin.RequestEdit;
import ctldsim.protocol.admin.RequestEditBuilder;
import ctldsim.protocol.job.StoredOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;

/**
 * The order in which the keys of a job's update take effect, whatever order they were typed in
 * (scenario refused-update-keeps-earlier-keys). Times and the priority come between its two parts,
 * and the MCS label before both.
 */
final class UpdateOrder {
  /** Copies keys that stand or fall together. */
  private interface Keys extends BiConsumer<RequestEdit, RequestEditBuilder> {}

  private static final Set<StoredOption> EARLY_OPTIONS =
      Sets.immutableEnumSet(StoredOption.QOS, StoredOption.ADMIN_COMMENT, StoredOption.EXTRA);

  private static final ImmutableList<Keys> BEFORE_TIMES =
      ImmutableList.of(
          (from, to) -> to.partitions(from.partitions()).account(from.account()).qos(from.qos()),
          (from, to) -> to.excludedNodes(from.excludedNodes()),
          (from, to) -> to.requiredNodes(from.requiredNodes()),
          (from, to) -> to.reservation(from.reservation()),
          (from, to) -> to.gres(from.gres()).licenses(from.licenses()),
          (from, to) ->
              to.comment(from.comment())
                  .stored(
                      ImmutableMap.copyOf(Maps.filterKeys(from.stored(), EARLY_OPTIONS::contains))),
          (from, to) -> to.switches(from.switches()).switchWait(from.switchWait()),
          (from, to) -> to.cpus(from.cpus()).maxCpus(from.maxCpus()),
          (from, to) -> to.minCpusPerNode(from.minCpusPerNode()).cpusPerTask(from.cpusPerTask()),
          (from, to) -> to.minNodes(from.minNodes()).maxNodes(from.maxNodes()),
          (from, to) -> to.tasks(from.tasks()).tasksPerNode(from.tasksPerNode()));

  private static final ImmutableList<Keys> AFTER_TIMES =
      ImmutableList.of(
          (from, to) -> to.requeue(from.requeue()),
          (from, to) -> to.memory(from.memory()).tmpDisk(from.tmpDisk()),
          (from, to) ->
              to.socketsPerNode(from.socketsPerNode())
                  .coresPerSocket(from.coresPerSocket())
                  .threadsPerCore(from.threadsPerCore()),
          (from, to) -> to.sharing(from.sharing()).contiguous(from.contiguous()),
          (from, to) -> to.constraint(from.constraint()),
          (from, to) -> to.prefer(from.prefer()),
          (from, to) -> to.name(from.name()),
          (from, to) -> to.workDir(from.workDir()).stderr(from.stderr()).stdout(from.stdout()),
          (from, to) -> to.dependency(from.dependency()),
          (from, to) -> to.begin(from.begin()),
          (from, to) ->
              to.stored(
                  ImmutableMap.copyOf(
                      Maps.filterKeys(from.stored(), option -> option != StoredOption.MCS_LABEL))));

  private UpdateOrder() {}

  /** Ever longer beginnings of the first part. The last of them is all of it. */
  static List<RequestEdit> beforeTimes(RequestEdit edit) {
    return beginnings(edit, BEFORE_TIMES);
  }

  /** The same for the second part. */
  static List<RequestEdit> afterTimes(RequestEdit edit) {
    return beginnings(edit, AFTER_TIMES);
  }

  private static List<RequestEdit> beginnings(RequestEdit edit, List<Keys> order) {
    RequestEditBuilder soFar =
        RequestEditBuilder.builder().words(edit.words()).stored(ImmutableMap.of());
    List<RequestEdit> beginnings = new ArrayList<>();
    for (Keys keys : order) {
      keys.accept(edit, soFar);
      beginnings.add(soFar.build());
    }
    return beginnings.stream().distinct().toList();
  }
}
