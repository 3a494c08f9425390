package ctldsim.runner.scenario.write;

import com.google.common.base.Ascii;
import ctldsim.common.format.Durations;
import ctldsim.runner.scenario.Action;
import ctldsim.runner.scenario.read.StepFormat;
import java.util.LinkedHashMap;
import java.util.Map;

/** Turns a step into the keys that {@link StepFormat} reads. Defaults are left out. */
public final class StepWriter implements Action.Performer {
  private final Map<String, Object> keys = new LinkedHashMap<>();

  private StepWriter() {}

  /** The first key names the kind of step. */
  public static Map<String, Object> keysOf(Action action) {
    StepWriter writer = new StepWriter();
    action.performBy(writer);
    return writer.keys;
  }

  @Override
  public void run(Action.Run action) {
    keys.putAll(ConditionWriter.command("run", action.command(), action.result()));
    if (action.background()) {
      keys.put("background", true);
    }
  }

  @Override
  public void expect(Action.Expect action) {
    keys.putAll(ConditionWriter.keysOf("expect", action.condition()));
  }

  @Override
  public void await(Action.Await action) {
    keys.putAll(ConditionWriter.keysOf("await", action.condition()));
    putDuration("after", action.after(), 0);
    putDuration("within", action.within(), Action.Await.DEFAULT_WITHIN);
  }

  @Override
  public void advance(Action.Advance action) {
    keys.put("advance", Durations.format(action.seconds()));
  }

  @Override
  public void switchController(Action.SwitchController action) {
    keys.put(Ascii.toLowerCase(action.change().name()), "controller");
    if (action.clean()) {
      keys.put("clean", true);
    }
  }

  @Override
  public void switchMachines(Action.SwitchMachines action) {
    keys.put(Ascii.toLowerCase(action.change().name()), action.hostList());
  }

  @Override
  public void delay(Action.Delay action) {
    keys.put("delay", action.hostList());
    keys.put("for", Durations.format(action.seconds()));
  }

  @Override
  public void repeat(Action.Repeat action) {
    keys.put("repeat", action.hostList());
    keys.put("for", Durations.format(action.seconds()));
    putDuration("lag", action.lag(), 0);
  }

  @Override
  public void write(Action.Write action) {
    keys.put("write", action.name());
    keys.put("text", action.content().text());
  }

  @Override
  public void say(Action.Say action) {
    keys.put("say", action.text());
  }

  private void putDuration(String key, long seconds, long byDefault) {
    if (seconds != byDefault) {
      keys.put(key, Durations.format(seconds));
    }
  }
}
