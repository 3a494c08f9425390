package ctldsim.common.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class EventLoopTest {
  private final EventLoop loop = new EventLoop();
  private final List<String> ran = new ArrayList<>();

  private Runnable note(String name) {
    return () -> ran.add(name);
  }

  @Test
  void actionsOfOneSecondRunByPhaseAndThenByArrival() {
    long second = loop.now() + 5;
    loop.at(second, Phase.SETTLE, note("settle"));
    loop.after(
        5,
        () -> {
          loop.post(note("posted"));
          loop.at(second, Phase.TICK, note("late tick"));
          loop.after(0, note("posted next"));
        });
    loop.after(5, note("planned"));
    loop.at(second, Phase.TICK, note("tick"));

    loop.runUntil(second);

    assertThat(ran)
        .containsExactly("tick", "late tick", "planned", "posted", "posted next", "settle");
  }

  @Test
  void aCancelledActionNeitherRunsNorCountsAsNext() {
    loop.post(note("cancelled")).cancel();
    loop.after(3, note("later"));

    assertThat(loop.nextTime()).isEqualTo(loop.now() + 3);
    loop.runUntil(loop.now() + 3);
    assertThat(ran).containsExactly("later");
    assertThat(loop.nextTime()).isEqualTo(Clock.NEVER);
  }
}
