package ctldsim.common.journal;

import static org.assertj.core.api.Assertions.assertThat;

import ctldsim.common.kernel.EventLoop;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class JournalTest {
  private record Boot(String describe) implements Event {}

  private record Halt(String describe) implements Event {}

  private final Journal journal = new Journal(new EventLoop());

  @Test
  void eachReaderHearsOfTheKindsThatItAskedFor() {
    List<String> heard = new ArrayList<>();
    journal.subscribe(entry -> heard.add("all: " + entry.event().describe()));
    journal.subscribeTo(Boot.class, entry -> heard.add("boots: " + entry.event().describe()));
    journal.subscribeWithout(Boot.class, entry -> heard.add("others: " + entry.event().describe()));

    journal.record(new Boot("up"));
    journal.record(new Halt("down"));

    assertThat(heard).containsExactly("all: up", "boots: up", "all: down", "others: down");
  }

  @Test
  void aKindThatNobodyAskedForIsNotRead() {
    journal.subscribeTo(Boot.class, entry -> {});

    assertThat(journal.isRead(Boot.class)).isTrue();
    assertThat(journal.isRead(Halt.class)).isFalse();
  }
}
