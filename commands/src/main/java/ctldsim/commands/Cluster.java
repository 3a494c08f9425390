package ctldsim.commands;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import ctldsim.common.conf.SiteConfig;
import ctldsim.common.error.Notice;
import ctldsim.common.journal.Journal;
import ctldsim.common.kernel.EventLoop;
import ctldsim.common.process.LiveHost;
import ctldsim.common.process.Users;
import ctldsim.common.step.Hosts;
import ctldsim.common.version.SlurmVersion;
import ctldsim.protocol.ClientMessage;
import ctldsim.protocol.Slurmctld;
import ctldsim.protocol.accounting.Slurmdbd;
import java.util.Optional;
import java.util.function.Consumer;

/** What a command can reach. */
public interface Cluster {
  EventLoop loop();

  Journal journal();

  /** The real machine, if this is a live cluster. */
  Optional<LiveHost> liveHost();

  Users users();

  /** The long options that the site's plugins add, with a trailing = if one needs a value. */
  ImmutableSet<String> spankOptions();

  SlurmVersion version();

  /** The configuration as it was last read. */
  SiteConfig config();

  /** What keeps commands from parsing slurm.conf as it now stands on disk; usually nothing. */
  ImmutableList<String> syntaxErrors();

  /** The controller, unless it is down. Commands reach it by {@link CommandRun#connect}. */
  Optional<Slurmctld> slurmctld();

  Slurmdbd slurmdbd();

  Explainer why();

  Hosts machines();

  /**
   * Hands {@code listener} each later message about a job, in an event of its own, whichever
   * controller sends it. A job may have several listeners.
   *
   * @return what ends the subscription
   */
  Runnable subscribe(long jobId, Consumer<ClientMessage> listener);

  void notice(Notice notice);
}
