package ctldsim.runner.live;

import ctldsim.common.process.User;
import ctldsim.runner.scenario.play.BoundedSimulation;
import ctldsim.runner.scenario.play.StoryLine;
import ctldsim.simulation.Simulation;
import java.util.function.Consumer;

/** What the calls of a live cluster work with. */
record LiveParts(
    BoundedSimulation bounded,
    LiveLoop loop,
    RealHost host,
    PrivateConf conf,
    User owner,
    Transcript transcript,
    Consumer<StoryLine> story) {

  Simulation simulation() {
    return bounded.simulation();
  }
}
