package ctldsim.controller;

import ctldsim.common.journal.Journal;
import ctldsim.common.kernel.EventLoop;
import ctldsim.common.message.ControllerMessage;
import ctldsim.common.version.SlurmVersion;
import ctldsim.controller.lua.ScriptHost;
import ctldsim.controller.slurmdbd.AccountingDatabase;
import ctldsim.protocol.ClientMessage;
import ctldsim.protocol.Shortcuts;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * All that a controller has of the world, and what outlives it there.
 *
 * @param reconfigure replaces the running controller with one that has read the files again
 * @param submitPlugins empty where the jobs have passed them already
 */
public record ControllerEnvironment(
    EventLoop loop,
    Journal journal,
    SlurmVersion version,
    Consumer<ControllerMessage> toNodes,
    Consumer<ClientMessage> toClients,
    Runnable reconfigure,
    AccountingDatabase accounting,
    Shortcuts shortcuts,
    Optional<ScriptHost> submitPlugins) {}
