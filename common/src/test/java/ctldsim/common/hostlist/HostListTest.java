package ctldsim.common.hostlist;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.primitives.ImmutableIntArray;
import ctldsim.common.error.InputException;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HostListTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      gpu[008-010]       | gpu008 gpu009 gpu010
      n[9-10,2],login    | n9 n10 n2 login
      rack[1-2]-n[01-02] | rack1-n01 rack1-n02 rack2-n01 rack2-n02
      b1,a1 b1           | b1 a1 b1
      n[1-2]-ib          | n1-ib n2-ib
      """)
  void expandsInTheOrderWritten(String list, String names) {
    assertThat(String.join(" ", HostList.expand(list))).isEqualTo(names);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      node3,node1,node2   | node[3,1-2]       | node[1-3]
      n08,n09,n10,n11     | n[08-11]          | n[08-11]
      n9,n10,n011,n012    | n[9-10,011-012]   | n[9-10,011-012]
      b1,a10,login,a2,a1  | b1,a10,login,a[2,1] | a[1-2,10],b1,login
      n2,n1,n1            | n[2,1,1]          | n[1,1-2]
      r1n1,r1n2,r2n1,r2n2 | r1n[1-2],r2n[1-2] | r1n[1-2],r2n[1-2]
      n1-ib,n2-ib         | n1-ib,n2-ib       | n1-ib,n2-ib
      c[7]                | c7                | c7
      """)
  void foldsNeighbours(String list, String folded, String sorted) {
    assertThat(HostList.compress(HostList.expand(list))).isEqualTo(folded);
    assertThat(HostList.compressSorted(HostList.expand(list))).isEqualTo(sorted);
  }

  @Test
  void ordersNodesAsRecordedFromSlurm() {
    assertThat(List.of("p", "p-1", "p010", "p09", "p1a", "p2", "p9", "p10"))
        .isSortedAccordingTo(HostList.ORDER);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "n[3-1]",
        "n[1-3",
        "n1]",
        "n[]",
        "n[a]",
        "n[[1]]",
        "n[1-999999999]",
        "r[1-9999]n[1-9999]",
        "n[1-99999999999999999999]"
      })
  void refusesWhatIsMalformedOrHuge(String list) {
    assertThatThrownBy(() -> HostList.expand(list))
        .isInstanceOf(InputException.class)
        .hasMessage("Invalid hostlist: " + list);
  }

  @Test
  void rangesOfNumbers() {
    assertThat(Ranges.parse("[0,3-4]").asList()).containsExactly(0, 3, 4);
    assertThat(Ranges.format(ImmutableIntArray.of(0, 3, 4, 5, 7))).isEqualTo("0,3-5,7");
    assertThatThrownBy(() -> Ranges.parse("0-2000000000")).hasMessageContaining("Too many");
    assertThatThrownBy(() -> Ranges.parse("4-3")).hasMessageContaining("Invalid range");
  }

  @Property(seed = "1", tries = 200)
  void foldingLosesNothing(@ForAll("names") List<String> names) {
    assertThat(HostList.expand(HostList.compress(names))).isEqualTo(names);
    assertThat(HostList.expand(HostList.compressSorted(names)))
        .containsExactlyInAnyOrderElementsOf(names);
  }

  @Provide
  Arbitrary<List<String>> names() {
    return Combinators.combine(
            Arbitraries.of("n", "r1n", "n-"),
            Arbitraries.strings().withChars("0189").ofMaxLength(3))
        .as(String::concat)
        .list()
        .ofMaxSize(20);
  }
}
