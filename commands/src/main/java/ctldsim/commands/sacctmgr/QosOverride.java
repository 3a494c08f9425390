package ctldsim.commands.sacctmgr;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import ctldsim.commands.CommandFailure;
import ctldsim.common.conf.ConfWord;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.error.InputException;
import ctldsim.common.error.Notice;
import ctldsim.common.error.SourceLocation;
import ctldsim.common.process.User;
import ctldsim.protocol.accounting.AccountingStorage;
import ctldsim.protocol.accounting.DatabaseChange;
import ctldsim.protocol.accounting.DbdRequest;
import ctldsim.protocol.accounting.QosQuery;
import ctldsim.protocol.accounting.QosSettings;
import ctldsim.protocol.accounting.Slurmdbd;
import ctldsim.protocol.accounting.TresNames;
import java.util.List;
import java.util.function.Consumer;

/** An override such as {@code qos.normal.MaxJobsPerUser=10}, with sacctmgr's keys and values. */
public record QosOverride(String qos, String key, String value, SourceLocation place) {
  private static final String PREFIX = "qos.";

  public static boolean covers(String path) {
    return path.regionMatches(/* ignoreCase= */ true, 0, PREFIX, 0, PREFIX.length());
  }

  public static QosOverride of(String path, String value) {
    SourceLocation place = SourceLocation.of("--set " + path + "=" + value);
    int dot = path.lastIndexOf('.');
    if (dot <= PREFIX.length()) {
      throw new InputException(
          place, path + " names no QOS", "write it like qos.normal.MaxJobsPerUser=10");
    }
    String qos = Ascii.toLowerCase(path.substring(PREFIX.length(), dot));
    return new QosOverride(qos, path.substring(dot + 1), value.strip(), place);
  }

  /** Changes the QOS. One that the database lacks is added, since a trace may name it. */
  public void applyTo(Slurmdbd slurmdbd, SlurmConf conf, Consumer<Notice> notices) {
    if (!AccountingStorage.isSlurmdbd(conf)) {
      throw new InputException(
          place,
          "a QOS needs slurmdbd",
          "add --set AccountingStorageType=accounting_storage/slurmdbd --set AccountingStorageEnforce=limits");
    }
    List<String> names =
        Lists.transform(
            slurmdbd.handle(User.ROOT, new DbdRequest.ListQos(QosQuery.ALL)),
            view -> view.qos().name());
    QosSettings settings =
        settings(new KnownNames(ImmutableSet.copyOf(TresNames.trackedBy(conf)), names));
    if (!names.contains(qos)) {
      notices.accept(
          new Notice(
              Notice.Level.NOTE, place, "the cluster has no QOS " + qos + ", so it is added"));
      slurmdbd.handle(
          User.ROOT, new DatabaseChange.AddQos(ImmutableList.of(qos), QosSettings.NONE));
    }
    if (!settings.limits().isEmpty() && !conf.has(ConfWord.ENFORCE_LIMITS)) {
      notices.accept(
          Notice.warning(place, key + " limits nothing without AccountingStorageEnforce=limits"));
    }
    slurmdbd.handle(User.ROOT, new DatabaseChange.ModifyQos(QosQuery.named(qos), settings));
  }

  private QosSettings settings(KnownNames known) {
    QosTerms terms = new QosTerms(known);
    try {
      terms.read(Term.of(key + "=" + value));
    } catch (CommandFailure refused) {
      throw new InputException(
          place,
          key + "=" + value + " is not a key and value that sacctmgr takes for a QOS",
          "write it like qos." + qos + ".MaxJobsPerUser=10");
    }
    return terms.settings();
  }
}
