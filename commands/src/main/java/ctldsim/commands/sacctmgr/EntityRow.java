package ctldsim.commands.sacctmgr;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import ctldsim.commands.report.Report;
import ctldsim.common.format.SlurmTime;
import ctldsim.protocol.accounting.Account;
import ctldsim.protocol.accounting.AccountUser;
import ctldsim.protocol.accounting.Association;
import ctldsim.protocol.accounting.Limits;
import ctldsim.protocol.accounting.Qos;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeSet;
import java.util.function.Function;

/**
 * One line of {@code sacctmgr show}. A field of something that the line lacks is empty.
 *
 * @param association with what it inherits
 * @param depth how far its account is indented
 */
@RecordBuilder
record EntityRow(
    String cluster,
    Optional<Account> account,
    Optional<AccountUser> user,
    Optional<Association> association,
    Optional<Qos> qos,
    int depth) {

  static Report<EntityRow> fields() {
    Report<EntityRow> fields =
        new Report<EntityRow>()
            .add("Account/3 Acct/4", "Account", 10, "The account", EntityRow::accountName)
            .add(
                "AdminLevel/2",
                "Admin",
                9,
                "What the user may change",
                of(EntityRow::user, user -> UserEditor.text(user.adminLevel())))
            .add("Clusters/2", "Cluster", 10, "The cluster", EntityRow::cluster)
            .add("ControlHost/8", "ControlHost", 15, "Always 127.0.0.1", row -> "127.0.0.1")
            .add("ControlPort/8", "ControlPort", 12, "Always 6817", row -> 6817)
            .add("RPC", "RPC", 5, "The protocol version of Slurm 26.05", row -> 11520)
            .add(
                "DefaultAccount/8",
                "Def Acct",
                10,
                "The user's default account",
                of(EntityRow::user, AccountUser::defaultAccount))
            .add(
                "DefaultQOS/8",
                "Def QOS",
                9,
                "The default QOS",
                of(EntityRow::association, each -> Strings.nullToEmpty(each.defaultQos())))
            .add(
                "Description/3",
                "Descr",
                20,
                "The description",
                row ->
                    row.qos
                        .map(Qos::description)
                        .or(() -> row.account.map(Account::description))
                        .orElse(""))
            .add(
                "Organization",
                "Org",
                20,
                "The account's organization",
                of(EntityRow::account, Account::organization))
            .add(
                "ParentName/7",
                "ParentName",
                10,
                "The account above",
                of(EntityRow::association, each -> each.key().isUser() ? "" : each.parent()))
            .add(
                "Partition/4",
                "Partition",
                10,
                "The association's partition",
                of(EntityRow::association, each -> each.key().partition()))
            .add("Priority/3", "Priority", 10, "The priority", EntityRow::priority)
            .add(
                "QOSLevel/3",
                "QOS",
                20,
                "The QOS that may be used",
                of(EntityRow::association, each -> String.join(",", new TreeSet<>(each.qos()))))
            .add(
                "Shares/1 FairShare/2",
                "Share",
                9,
                "The shares",
                of(EntityRow::association, Association::sharesText))
            .add("Users", "User", 10, "The user", of(EntityRow::user, AccountUser::name));
    addThoseOfQos(fields);
    for (LimitKey key : LimitKey.ALL) {
      fields.add(
          key.form(),
          key.header(),
          key.width(),
          "A limit, which may also be set",
          row -> key.text(row.limits()));
    }
    return fields
        .notModelled(LimitKey.NOT_MODELLED.toArray(String[]::new))
        .notModelled("ID/2", "ParentID/7", "Lineage", "Coordinators/3", "TRES/2", "NodeCount/5");
  }

  private static void addThoseOfQos(Report<EntityRow> fields) {
    fields
        .add("Name/2", "Name", 10, "The QOS's name", of(EntityRow::qos, Qos::name))
        .add("Flags/2", "Flags", 20, "The QOS's flags", of(EntityRow::qos, QosSettings::flagsOf))
        .add(
            "GraceTime/3",
            "GraceTime",
            10,
            "How long a preempted job runs on",
            of(EntityRow::qos, qos -> SlurmTime.padded(qos.graceTime())))
        .add(
            "Preempt/7",
            "Preempt",
            10,
            "The QOS that it may preempt",
            of(EntityRow::qos, qos -> String.join(",", qos.preempts())))
        .add(
            "PreemptMode/8",
            "PreemptMode",
            11,
            "How its jobs are preempted",
            of(
                EntityRow::qos,
                qos -> Ascii.toLowerCase(Objects.toString(qos.preemptMode(), "cluster"))))
        .add(
            "PreemptExemptTime/8",
            "PreemptExemptTime",
            19,
            "How long its jobs are safe",
            of(
                EntityRow::qos,
                qos ->
                    qos.preemptExemptTime().stream()
                        .mapToObj(SlurmTime::padded)
                        .collect(joining())))
        .add(
            "UsageFactor/6",
            "UsageFactor",
            11,
            "What its usage is multiplied by",
            of(EntityRow::qos, qos -> Report.decimal(qos.usageFactor())))
        .add("UsageThreshold/6", "UsageThres", 10, "Always empty", row -> "");
  }

  private static <T> Function<EntityRow, Object> of(
      Function<EntityRow, Optional<T>> part, Function<T, String> text) {
    return row -> part.apply(row).map(text).orElse("");
  }

  private String accountName() {
    return " ".repeat(depth) + account.map(Account::name).orElse("");
  }

  private String priority() {
    return qos
        .map(each -> OptionalLong.of(each.priority()))
        .or(() -> association.map(Association::priority))
        .orElse(OptionalLong.empty())
        .stream()
        .mapToObj(Long::toString)
        .collect(joining());
  }

  private Limits limits() {
    return qos.map(Qos::limits).or(() -> association.map(Association::limits)).orElse(Limits.NONE);
  }
}
