package ctldsim.nodesim.script;

import ctldsim.common.kernel.EventLoop;
import ctldsim.common.process.Programs;
import ctldsim.common.process.SharedFiles;
import ctldsim.common.process.User;
import java.util.OptionalLong;
import java.util.function.Consumer;

/**
 * Where, and as whom, a script or a command runs.
 *
 * @param owner names it in a message, such as "job 3"
 * @param runtime for how many seconds it works if it cannot be interpreted; for ever if empty
 * @param onUnknown hears of the first thing that cannot be interpreted
 */
public record ProcessContext(
    EventLoop loop,
    SharedFiles files,
    Programs programs,
    String owner,
    String hostname,
    User user,
    DeviceAccess devices,
    ProcessHost host,
    OptionalLong runtime,
    Consumer<String> onUnknown) {}
