package ctldsim.runner.scenario;

import ctldsim.common.conf.ConfigText;
import ctldsim.simulation.CommandLine;

/** What a step does. Durations are seconds. */
public sealed interface Action {
  void performBy(Performer performer);

  /** Whoever plays steps. */
  interface Performer {
    void run(Run action);

    void expect(Expect action);

    void await(Await action);

    void advance(Advance action);

    void switchController(SwitchController action);

    void switchMachines(SwitchMachines action);

    void delay(Delay action);

    void repeat(Repeat action);

    void write(Write action);

    void say(Say action);
  }

  /** What is done to a daemon or a machine. */
  enum Switch {
    STOP,
    START,
    RESTART,
    /** Only to a machine, as is CONTINUE. */
    HANG,
    CONTINUE
  }

  /** Runs a command, and checks its result unless it is left in the {@code background}. */
  record Run(CommandLine command, ExpectedResult result, boolean background) implements Action {
    @Override
    public void performBy(Performer performer) {
      performer.run(this);
    }
  }

  /** The condition holds now. */
  record Expect(Condition condition) implements Action {
    @Override
    public void performBy(Performer performer) {
      performer.expect(this);
    }
  }

  /** Time passes until the condition holds, no sooner than {@code after}. */
  record Await(Condition condition, long after, long within) implements Action {
    public static final long DEFAULT_WITHIN = 600;

    @Override
    public void performBy(Performer performer) {
      performer.await(this);
    }
  }

  /** Time passes. */
  record Advance(long seconds) implements Action {
    @Override
    public void performBy(Performer performer) {
      performer.advance(this);
    }
  }

  /** Stops or starts the controller; a {@code clean} start is one without its saved state. */
  record SwitchController(Switch change, boolean clean) implements Action {
    @Override
    public void performBy(Performer performer) {
      performer.switchController(this);
    }
  }

  /** Stops or starts machines, or restarts their slurmd. */
  record SwitchMachines(Switch change, String hostList) implements Action {
    @Override
    public void performBy(Performer performer) {
      performer.switchMachines(this);
    }
  }

  /** What these machines send to the controller in the next {@code seconds} arrives only then. */
  record Delay(String hostList, long seconds) implements Action {
    @Override
    public void performBy(Performer performer) {
      performer.delay(this);
    }
  }

  /** What these machines send in the next {@code seconds} arrives again, {@code lag} later. */
  record Repeat(String hostList, long seconds, long lag) implements Action {
    @Override
    public void performBy(Performer performer) {
      performer.repeat(this);
    }
  }

  /** Replaces a configuration file, or a file in the working folder. */
  record Write(String name, ConfigText content) implements Action {
    @Override
    public void performBy(Performer performer) {
      performer.write(this);
    }
  }

  /** Narration for a reader. */
  record Say(String text) implements Action {
    @Override
    public void performBy(Performer performer) {
      performer.say(this);
    }
  }
}
