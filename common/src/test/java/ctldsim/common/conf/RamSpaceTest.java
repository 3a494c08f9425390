package ctldsim.common.conf;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RamSpaceTest {
  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      all that was allocated        | ConstrainRAMSpace=yes                       | 1000 | 1000
      a share of it                 | ConstrainRAMSpace=yes;AllowedRAMSpace=101.5 | 1000 | 1015
      at least MinRAMSpace          | ConstrainRAMSpace=yes                       | 10   | 30
      at most MaxRAMPercent         | ConstrainRAMSpace=yes;MaxRAMPercent=10      | 1000 | 400
      swap alone ignores the share  | ConstrainSwapSpace=yes;AllowedRAMSpace=50   | 1000 | 1000
      """)
  void theLimitOnANodeOf4000(String name, String lines, long allocated, long limit) {
    ConfigFiles files = Sites.files("slurm.conf", "", "cgroup.conf", lines.replace(';', '\n'));

    assertThat(Sites.read(files).cgroup().ramSpace().limitFor(allocated, 4000)).isEqualTo(limit);
  }
}
