package ctldsim.commands.scontrol;

import ctldsim.commands.CommandFailure;
import ctldsim.commands.show.Words;
import ctldsim.common.error.InputException;
import ctldsim.common.hostlist.HostList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** {@code scontrol show}: what it can show, and the host lists. */
final class Show {
  /** Shows everything of one kind, or what {@code name} picks. */
  interface Entity {
    void show(ScontrolRun session, Optional<String> name);
  }

  private static final String ASSOC_MGR = "as[soc_mgr]";
  private static final String TOPOLOGY = "t[opology]";

  static final Keywords<Entity> ENTITIES =
      new Keywords<Entity>("scontrol show")
          .add("j[obs]|j[obid]", "Jobs, an array or a task", ShowJobs::jobs)
          .add("st[eps]", "Steps", ShowJobs::steps)
          .add("n[odes]", "Nodes", ShowCluster::nodes)
          .add("pa[rtitions]|pa[rtitionname]", "Partitions", ShowCluster::partitions)
          .add("r[eservations]|r[eservationname]", "Reservations", ShowCluster::reservations)
          .add("li[censes]", "Licenses", ShowCluster::licenses)
          .add(
              "c[onfig]",
              "The configuration",
              (session, name) -> ControllerOrders.showConfig(session))
          .add("hostn[ames]", "Each name of a host list, or of SLURM_NODELIST", Show::hostnames)
          .add(
              "hostl[ist]",
              "Names, or a file of them, as a host list",
              (session, names) -> hostList(session, names, HostList::compress))
          .add(
              "hostlists[orted]",
              "The same, sorted",
              (session, names) -> hostList(session, names, HostList::compressSorted))
          .add(
              ASSOC_MGR + "|ca[che]",
              "Limits beside their use; filters are accounts=, users=, qos= and flags=",
              (session, filter) -> ShowAssocMgr.show(session, filter.stream().toList()))
          .add(
              "topoc[onf]",
              "All topologies, as topology.yaml would have them",
              (session, name) -> TopologyYamlText.show(session))
          .add(
              TOPOLOGY,
              "Switches or blocks, of one topology, unit=NAME or node=LIST",
              (session, name) -> ShowTopology.show(session, name.stream().toList()))
          .notModelled(
              "a[liases] bb[stat] bu[rstbuffer] d[aemons] dw[stat] f[ederations]"
                  + " reso[urces] sl[urmd]");

  private Show() {}

  static void show(ScontrolRun session, List<String> words) {
    ScontrolRun.requireArguments(words, 1, Integer.MAX_VALUE);
    Optional<Entity> entity = ENTITIES.find(KeyValueWord.keyOf(words.get(1)));
    if (Keywords.matches(TOPOLOGY, words.get(1))) {
      ShowTopology.show(session, words.subList(2, words.size()));
      return;
    }
    if (Keywords.matches(ASSOC_MGR, words.get(1))) {
      ShowAssocMgr.show(session, words.subList(2, words.size()));
      return;
    }
    ScontrolRun.requireArguments(words, 1, 2);
    Optional<String> name =
        KeyValueWord.parse(words.get(1))
            .map(KeyValueWord::value)
            .or(() -> words.stream().skip(2).findFirst());
    entity
        .orElseThrow(
            () ->
                CommandFailure.plain(
                    1, "invalid entity:" + words.get(1) + " for keyword:" + words.get(0)))
        .show(session, name);
  }

  /** Exits with 0 even for a list that is missing or malformed. */
  private static void hostnames(ScontrolRun session, Optional<String> given) {
    given
        .or(() -> Optional.ofNullable(session.run.environment().get("SLURM_NODELIST")))
        .ifPresentOrElse(
            list ->
                expandOrComplain(session, list)
                    .ifPresent(names -> names.forEach(session.run.stdout()::line)),
            () -> session.run.error("host list is empty"));
  }

  private static void hostList(
      ScontrolRun session, Optional<String> given, Function<List<String>, String> fold) {
    String word = given.orElseThrow(() -> CommandFailure.plain(1, "invalid encode argument"));
    String list = word;
    if (word.startsWith("/")) {
      String text =
          session
              .run
              .readFile(word)
              .orElseThrow(() -> CommandFailure.plain(1, "Can not open " + word));
      list = String.join(",", Words.of(text.replace('\n', ',')));
    }
    expandOrComplain(session, list)
        .ifPresentOrElse(
            names -> session.run.stdout().line(fold.apply(names)), () -> session.setStatus(1));
  }

  private static Optional<List<String>> expandOrComplain(ScontrolRun session, String list) {
    try {
      return Optional.of(HostList.expand(list));
    } catch (InputException malformed) {
      malformed
          .hint()
          .filter(cause -> cause.contains("range"))
          .ifPresent(cause -> session.run.error("_parse_single_range: " + cause));
      session.run.stderr().line("Invalid hostlist: " + list);
      return Optional.empty();
    }
  }
}
