package ctldsim.commands.sacctmgr;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableList;
import ctldsim.commands.getopt.ManualTable;
import ctldsim.commands.report.LimitText;
import ctldsim.commands.report.Report;
import ctldsim.common.format.SlurmTime;
import ctldsim.protocol.accounting.Account;
import ctldsim.protocol.accounting.AccountUser;
import ctldsim.protocol.accounting.Association;
import ctldsim.protocol.accounting.AssociationView;
import ctldsim.protocol.accounting.ClusterView;
import ctldsim.protocol.accounting.Coordinator;
import ctldsim.protocol.accounting.DbdRequest;
import ctldsim.protocol.accounting.Qos;
import ctldsim.protocol.accounting.QosQuery;
import ctldsim.protocol.accounting.QosView;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Supplier;

/** The fields of {@code sacctmgr show}. */
final class EntityFields {
  static final String CONTROL_HOST = "127.0.0.1";
  static final int CONTROL_PORT = 6817;

  private final Report<EntityRow> fields = new Report<>();

  private EntityFields(
      Supplier<String> clusterName,
      Supplier<List<QosView>> allQos,
      Supplier<List<Coordinator>> coordinators) {
    addThoseOfAccountsAndUsers(clusterName);
    addThoseOfAssociations(allQos);
    addThoseOfQos();
    for (LimitKey key : LimitKey.ALL) {
      fields.add(
          key.form(),
          key.header(),
          key.width(),
          "A limit, which may also be set",
          row -> key.text(row.limits()));
    }
    addThoseOfClusters();
    fields.add(
        "Coo[rdinators]",
        "Coord Accounts",
        20,
        "A user's accounts, or an account's coordinators",
        row -> row.coordinated(coordinators.get()));
    addThoseThatCannotBeSet();
  }

  static Report<EntityRow> of(SacctmgrRun session, Supplier<List<Coordinator>> coordinators) {
    return new EntityFields(
            session::clusterName,
            Suppliers.memoize(() -> session.ask(new DbdRequest.ListQos(QosQuery.ALL))),
            coordinators)
        .fields;
  }

  static ManualTable manual() {
    return new EntityFields(() -> "", ImmutableList::of, ImmutableList::of).fields.manual();
  }

  private void addThoseOfAccountsAndUsers(Supplier<String> clusterName) {
    fields
        .add("Acc[ount]|Acct", "Account", 10, "The account", EntityRow::accountName)
        .add(
            "Ad[minLevel]",
            "Admin",
            9,
            "What the user may change",
            of(EntityRow::user, user -> user.adminLevel().title()))
        .add(
            "Cl[usters]",
            "Cluster",
            10,
            "The cluster",
            of(EntityRow::view, unused -> clusterName.get()))
        .add(
            "DefaultA[ccount]",
            "Def Acct",
            10,
            "The user's default account",
            of(EntityRow::user, AccountUser::defaultAccount))
        .add(
            "DefaultW[CKey]",
            "Def WCKey",
            10,
            "The user's default WCKey",
            of(EntityRow::user, AccountUser::defaultWckey))
        .add("Des[cription]", "Descr", 20, "The description", EntityRow::description)
        .add(
            "O[rganization]",
            "Org",
            20,
            "The account's organization",
            of(EntityRow::account, Account::organization))
        .add("U[sers]", "User", 10, "The user", of(EntityRow::user, AccountUser::name));
  }

  private void addThoseOfAssociations(Supplier<List<QosView>> allQos) {
    fields
        .add(
            "DefaultQ[OS]",
            "Def QOS",
            9,
            "The default QOS",
            of(EntityRow::association, each -> Strings.nullToEmpty(each.defaultQos())))
        .add(
            "Com[ment]",
            "Comment",
            20,
            "The comment",
            of(EntityRow::association, Association::comment))
        .add("ID", "ID", 6, "The number of the association or the QOS", EntityRow::id)
        .add(
            "L[ineage]",
            "Lineage",
            -20,
            "The path from root",
            of(EntityRow::view, AssociationView::lineage))
        .add(
            "ParentN[ame]",
            "ParentName",
            10,
            "The account above",
            of(EntityRow::association, each -> each.key().isUser() ? "" : each.parent()))
        .add(
            "ParentI[D]",
            "ParentID",
            8,
            "The number of the association above",
            of(EntityRow::view, AssociationView::parentId))
        .add(
            "Part[ition]",
            "Partition",
            10,
            "The association's partition",
            of(EntityRow::association, each -> each.key().partition()))
        .add("Pri[ority]", "Priority", 10, "The priority", EntityRow::priority)
        .add(
            "QOS[Level]",
            "QOS",
            20,
            "The QOS that may be used",
            of(EntityRow::association, each -> String.join(",", new TreeSet<>(each.qos()))))
        .add(
            "QOSR[AWLevel]",
            "QOS_RAW",
            10,
            "The numbers of those QOS",
            of(EntityRow::association, each -> qosIds(each, allQos.get())))
        .add(
            "S[hares]|Fa[irShare]",
            "Share",
            9,
            "The shares",
            of(EntityRow::association, Association::sharesText));
  }

  private static String qosIds(Association association, List<QosView> all) {
    return all.stream()
        .filter(view -> association.qos().contains(view.qos().name()))
        .map(view -> Long.toString(view.id()))
        .collect(joining(","));
  }

  private void addThoseOfQos() {
    fields
        .add("Na[me]", "Name", 10, "The QOS's name", ofQos(Qos::name))
        .add("Fl[ags]", "Flags", 20, "The flags", EntityRow::flags)
        .add(
            "Gra[ceTime]",
            "GraceTime",
            10,
            "How long a preempted job runs on",
            ofQos(qos -> SlurmTime.padded(qos.graceTime())))
        .add(
            "Preempt",
            "Preempt",
            10,
            "The QOS that it may preempt",
            ofQos(qos -> String.join(",", qos.preempts())))
        .add(
            "PreemptM[ode]",
            "PreemptMode",
            11,
            "How its jobs are preempted",
            ofQos(qos -> Ascii.toLowerCase(Objects.toString(qos.preemptMode(), "cluster"))))
        .add(
            "PreemptE[xemptTime]",
            "PreemptExemptTime",
            19,
            "How long its jobs are safe",
            ofQos(
                qos ->
                    qos.preemptExemptTime().stream()
                        .mapToObj(SlurmTime::padded)
                        .collect(joining())))
        .add(
            "UsageF[actor]",
            "UsageFactor",
            11,
            "What its usage is multiplied by",
            ofQos(qos -> Report.decimal(qos.usageFactor())))
        .add(
            "UsageT[hreshold]",
            "UsageThres",
            10,
            "The least weighted fair share that may start a job",
            ofQos(qos -> decimal(qos.usageThreshold())))
        .add(
            "LimitF[actor]",
            "LimitFactor",
            11,
            "What an association's TRES limits are multiplied by",
            ofQos(qos -> decimal(qos.limitFactor())));
  }

  private static String decimal(OptionalDouble value) {
    return value.isPresent() ? Report.decimal(value.getAsDouble()) : "";
  }

  private void addThoseOfClusters() {
    fields
        .add(
            "ControlH[ost]",
            "ControlHost",
            15,
            "Always " + CONTROL_HOST,
            ofCluster(unused -> CONTROL_HOST))
        .add(
            "ControlP[ort]",
            "ControlPort",
            12,
            "Always " + CONTROL_PORT,
            ofCluster(unused -> CONTROL_PORT))
        .add(
            "R[PC]",
            "RPC",
            5,
            "The protocol version of Slurm 26.05",
            ofCluster(unused -> WhereClause.RPC_VERSION))
        .add("FedS[tate]", "FedState", 12, "Always NA", ofCluster(unused -> "NA"))
        .add("FedStateR[aw]", "FedStateRaw", 11, "Always 0", ofCluster(unused -> 0))
        .add(
            "NodeC[ount]",
            "NodeCount",
            9,
            "The cluster's nodes",
            ofCluster(cluster -> cluster.nodes().size()))
        .add("TR[ES]", "TRES", 20, "The cluster's TRES", ofCluster(EntityFields::totals));
  }

  private static String totals(ClusterView cluster) {
    return new TreeMap<>(cluster.tres())
        .entrySet().stream()
            .map(total -> total.getKey() + "=" + LimitText.amount(total.getKey(), total.getValue()))
            .collect(joining(","));
  }

  /** Setting any of these stops the run as not modelled, so each is empty, as it is in Slurm. */
  private void addThoseThatCannotBeSet() {
    empty("Cla[ssification]", "Class", 9);

    empty("Fea[tures]", "Features", 20);
    empty("Fed[eration]", "Federation", 10);
    empty("NodeN[ames]", "NodeName", -15);
    fields.notModelled("RawUsag[e]", "WC[Keys]");
  }

  private void empty(String form, String header, int width) {
    fields.add(form, header, width, "Always empty", row -> "");
  }

  private static Function<EntityRow, Object> ofQos(Function<Qos, Object> value) {
    return of(EntityRow::qosSettings, value);
  }

  private static Function<EntityRow, Object> ofCluster(Function<ClusterView, Object> value) {
    return of(EntityRow::cluster, value);
  }

  private static <T> Function<EntityRow, Object> of(
      Function<EntityRow, Optional<T>> part, Function<T, Object> value) {
    return row -> part.apply(row).map(value).orElse("");
  }
}
