package ctldsim.runner.check;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableSet;
import ctldsim.common.conf.SiteConfig;
import ctldsim.common.error.Notice;
import ctldsim.common.process.User;
import ctldsim.protocol.accounting.Account;
import ctldsim.protocol.accounting.AccountingStorage;
import ctldsim.protocol.accounting.AssociationQuery;
import ctldsim.protocol.accounting.DbdRequest;
import ctldsim.protocol.accounting.QosQuery;
import ctldsim.protocol.accounting.Slurmdbd;
import ctldsim.simulation.ClusterSetup;
import ctldsim.simulation.Simulation;
import ctldsim.simulation.StateFile;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What the files of state/ say that a site's slurmdbd has.
 *
 * @param qos empty if the files do not list the QOS
 */
public record SiteDatabase(ImmutableSet<String> accounts, ImmutableSet<String> qos) {
  public static final SiteDatabase UNKNOWN = new SiteDatabase(ImmutableSet.of(), ImmutableSet.of());
  private static final Pattern QOS_LINE = Pattern.compile("(?im)^\\s*QOS\\s*-");

  /** Reads the accounts, and tells {@code notices} what cannot be restored of them. */
  public static SiteDatabase of(ClusterSetup cluster, SiteConfig config, Consumer<Notice> notices) {
    if (Stream.of(StateFile.ACCOUNTS, StateFile.QOS, StateFile.SHARES)
        .allMatch(file -> cluster.state(file).isEmpty())) {
      return UNKNOWN;
    }
    Slurmdbd slurmdbd = new Simulation(cluster, config, notices).slurmdbd();
    boolean listsQos =
        AccountingStorage.isSlurmdbd(config.slurm())
            && (cluster.state(StateFile.QOS).filter(table -> !table.text().isBlank()).isPresent()
                || cluster
                    .state(StateFile.ACCOUNTS)
                    .filter(dump -> QOS_LINE.matcher(dump.text()).find())
                    .isPresent());
    return new SiteDatabase(
        slurmdbd.handle(User.ROOT, new DbdRequest.ListAccounts(AssociationQuery.ALL)).stream()
            .map(Account::name)
            .collect(toImmutableSet()),
        slurmdbd.handle(User.ROOT, new DbdRequest.ListQos(QosQuery.ALL)).stream()
            .filter(unused -> listsQos)
            .map(view -> view.qos().name())
            .collect(toImmutableSet()));
  }

  boolean lacksQos(String name) {
    return !qos.isEmpty() && !qos.contains(Ascii.toLowerCase(name));
  }
}
