package ctldsim.nodesim.script;

import java.util.function.IntConsumer;

/** A part of a script. It may wait, so it hands its exit status to {@code next} when it is done. */
interface ScriptCommand {
  void run(Frame frame, IntConsumer next);
}
