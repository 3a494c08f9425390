package ctldsim.common.conf;

import com.google.common.collect.ImmutableList;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import ctldsim.common.error.InputException;
import ctldsim.common.error.Notice;
import ctldsim.common.error.SourceLocation;
import ctldsim.common.version.Behaviour;
import ctldsim.common.version.SlurmVersion;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One reading of a site's files: how strict it is, and what it has to tell afterwards. */
final class Reading {
  /** Bounds the time and memory that the host lists of all lines may take together. */
  static final int MAX_NAMES = 2_000_000;

  private final SlurmVersion version;
  private final boolean lenient;
  private final List<String> log = new ArrayList<>();
  private final Map<String, Notice> notices = new LinkedHashMap<>();
  private final List<Outdated> outdated = new ArrayList<>();
  private final Set<Remark> remarks = new LinkedHashSet<>();
  private List<NodeCount> nodeCounts = List.of();
  private long names;

  Reading(SlurmVersion version, boolean lenient) {
    this.version = version;
    this.lenient = lenient;
  }

  SlurmVersion version() {
    return version;
  }

  boolean isLenient() {
    return lenient;
  }

  /** Changes the number of some nodes in every line that is read from now on. */
  void count(List<NodeCount> counts) {
    nodeCounts = counts;
  }

  List<String> counted(List<String> nodes) {
    List<String> changed = nodes;
    for (NodeCount count : nodeCounts) {
      changed = count.applyTo(changed);
    }
    return changed;
  }

  Optional<ConfLine> counted(ConfLine line, boolean ofSlurmConf) {
    Optional<ConfLine> changed = Optional.of(line);
    for (NodeCount count : nodeCounts) {
      if (ofSlurmConf) {
        count.checkNamesAreFree(line);
      }
      changed = changed.flatMap(count::applyTo);
    }
    return changed;
  }

  void info(String line) {
    log.add(line);
  }

  void error(String line) {
    log.add("error: " + line);
  }

  void note(SourceLocation location, String text) {
    notices.putIfAbsent(text, new Notice(Notice.Level.NOTE, location, text));
  }

  /** Logs an error about one line, which slurmctld corrects or skips. */
  void error(SourceLocation location, String line) {
    error(line);
    remark(Remark.Kind.LOGGED, location, line);
  }

  void remark(Remark.Kind kind, SourceLocation location, String subject) {
    remarks.add(new Remark(kind, location, subject, ""));
  }

  /** Warns once, however many lines give the same cause. Returns whether this was the first. */
  @CanIgnoreReturnValue
  boolean warn(SourceLocation location, String text) {
    return notices.putIfAbsent(text, Notice.warning(location, text)) == null;
  }

  /** Warns of a setting that does not do what it says, in Slurm as here. */
  void misread(SourceLocation location, String text) {
    warn(location, text);
    remark(Remark.Kind.MISREAD, location, text);
  }

  /** Warns of a word in a list that Slurm does not know and passes over. */
  void unknownWord(Setting setting, String word, @Nullable String hint) {
    misread(
        setting.location(),
        "Slurm ignores the unknown word "
            + word
            + " in "
            + setting.key()
            + (hint == null ? "" : "; " + hint));
  }

  void notModelled(SourceLocation location, String what) {
    notModelled(location, what, "the simulation runs without it");
  }

  void notModelled(SourceLocation location, String what, String instead) {
    String text = what + " is not modelled; " + instead;
    if (warn(location, text)) {
      remark(Remark.Kind.NOT_MODELLED, location, text);
    }
  }

  /** Lists a setting of an older Slurm that today's still starts with. */
  void outdated(Setting setting, String cure) {
    outdated.add(new Outdated(setting.location(), setting.toString(), cure, false));
  }

  /** Refuses a setting of an older Slurm as today's does, or in a lenient reading lists it. */
  void refuseOutdated(Setting setting, String refusal, String cure) {
    if (!lenient) {
      throw setting.refusal(refusal, cure);
    }
    outdated.add(new Outdated(setting.location(), setting.toString(), cure, true));
    note(
        setting.location(),
        "Slurm "
            + version.label()
            + " refuses "
            + setting
            + "; simulated with this change: "
            + cure);
  }

  /** Refuses a setting as slurmctld does. A lenient reading warns, and goes on. */
  void refuse(Setting setting, String refusal, String cure) {
    refuse("slurmctld", setting, refusal, cure);
  }

  /** The same for a setting that stops every slurmd. */
  void refuseOnNodes(Setting setting, String refusal, String cure) {
    refuse("slurmd", setting, refusal, cure);
  }

  private void refuse(String daemon, Setting setting, String refusal, String cure) {
    if (!lenient) {
      throw setting.refusal(refusal, cure);
    }
    fault(setting, daemon + " does not start: " + refusal, cure);
  }

  /** Warns of a setting with which a real Slurm, or a part of it, does not work. */
  void fault(Setting setting, String text, String cure) {
    warn(setting.location(), text + " (" + cure + ")");
    remarks.add(new Remark(Remark.Kind.FAULT, setting.location(), text, cure));
  }

  void unknownPlugin(Setting setting, String plugin, String known) {
    String text = "Slurm comes with no plugin " + plugin + " for " + setting.key();
    warn(setting.location(), text);
    remarks.add(
        new Remark(
            Remark.Kind.UNKNOWN_PLUGIN,
            setting.location(),
            text,
            "unless it is the site's own, write one of " + known));
  }

  /** Whether this version knows the key of {@code setting}. A strict reading refuses it if not. */
  boolean knows(Setting setting, Behaviour needed) {
    if (version.has(needed)) {
      return true;
    }
    String cause = "Slurm " + version.label() + " does not have " + setting.key() + " yet";
    if (!lenient) {
      throw setting.refusal(unrecognized(setting), cause);
    }
    warn(setting.location(), cause + " and refuses it; the simulation runs without it");
    remark(Remark.Kind.TOO_NEW, setting.location(), setting.key());
    return false;
  }

  static String unrecognized(Setting setting) {
    return "Parsing error at unrecognized key: " + setting.key();
  }

  ImmutableList<String> hosts(Setting setting) {
    ImmutableList<String> hosts = setting.hosts();
    countNames(hosts.size(), setting.location());
    return hosts;
  }

  void countNames(int count, SourceLocation location) {
    names += count;
    if (names > MAX_NAMES) {
      throw new InputException(
          location, "the configuration's lists hold more than " + MAX_NAMES + " names in all");
    }
  }

  ImmutableList<String> log() {
    return ImmutableList.copyOf(log);
  }

  ImmutableList<Notice> notices() {
    return ImmutableList.<Notice>builder()
        .addAll(Remark.foldIncludes(remarks()).stream().toList())
        .addAll(notices.values())
        .build();
  }

  ImmutableList<Remark> remarks() {
    return ImmutableList.copyOf(remarks);
  }

  ImmutableList<Outdated> outdatedSettings() {
    return ImmutableList.copyOf(outdated);
  }
}
