package ctldsim.common.hostlist;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class HostMapTest {
  private static final List<String> NAMES = HostList.expand("n[1-6]");

  @Test
  void itAnswersAsAnyMapDoes() {
    Random random = new Random(1);
    HostMap<Integer> hosts = new HostMap<>();
    Map<String, Integer> plain = new HashMap<>();
    for (int step = 0; step < 2000; step++) {
      String name = NAMES.get(random.nextInt(NAMES.size()));
      if (random.nextBoolean()) {
        hosts.put(name, step);
        plain.put(name, step);
      } else {
        hosts.remove(name);
        plain.remove(name);
      }
      for (String asked : NAMES.subList(random.nextInt(3), NAMES.size())) {
        assertThat(hosts.get(asked)).as("%s at step %s", asked, step).isEqualTo(plain.get(asked));
      }
    }
  }

  @Test
  void anEqualNameIsFoundToo() {
    HostMap<Integer> hosts = new HostMap<>();
    hosts.put(NAMES.get(0), 7);

    assertThat(hosts.get(NAMES.get(0))).isEqualTo(7);
    assertThat(hosts.get("n1")).isEqualTo(7);
  }
}
