package ctldsim.common.conf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.google.common.base.Splitter;
import ctldsim.common.error.InputException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Settings that were given to a real Slurm, and then given again with our cures applied. */
class RecordedStartsTest {
  private static final String CLUSTER =
      "NodeName=n1 CPUs=2 RealMemory=100\nPartitionName=p Nodes=n1 Default=YES\n";

  static Stream<List<String>> rows() {
    return Sites.rows("starts-26.05.3.tsv", '\t');
  }

  static Stream<List<String>> rowsWithCures() {
    return rows().filter(row -> row.size() > 2);
  }

  @ParameterizedTest
  @MethodSource("rows")
  void whatStopsSlurmIsRefusedUnlessItMayBeTheSitesOwnPlugin(List<String> row) {
    ConfigFiles files = files(row.get(1));
    boolean refused = catchThrowableOfType(InputException.class, () -> Sites.read(files)) != null;
    if (row.get(0).equals("starts")) {
      assertThat(refused).isFalse();
    } else if (!refused) {
      assertThat(Sites.read(files).remarks())
          .extracting(Remark::kind)
          .contains(Remark.Kind.UNKNOWN_PLUGIN);
    }
  }

  @ParameterizedTest
  @MethodSource("rowsWithCures")
  void theCuresAreThoseWithWhichSlurmStarted(List<String> row) {
    assertThat(String.join(" || ", cures(row.get(1)))).isEqualTo(row.get(2));
    assertThat(cures(row.get(3).replace("(nothing)", ""))).isEmpty();
  }

  private static List<String> cures(String lines) {
    SiteConfig site = Sites.readLeniently(files(lines));
    List<String> cures = new ArrayList<>();
    site.outdated().forEach(old -> cures.add(old.cure()));
    site.remarks().stream()
        .filter(remark -> remark.kind() == Remark.Kind.FAULT)
        .forEach(fault -> cures.add(fault.cure()));
    return cures;
  }

  private static ConfigFiles files(String lines) {
    Map<String, String> texts = new HashMap<>(Map.of("slurm.conf", CLUSTER));
    for (String line : Splitter.on(" ; ").split(lines)) {
      List<String> parts = Splitter.on(": ").splitToList(line);
      String name = parts.size() == 1 ? "slurm.conf" : parts.get(0) + ".conf";
      texts.merge(name, parts.get(parts.size() - 1) + "\n", String::concat);
    }
    return name -> Optional.ofNullable(texts.get(name)).map(text -> new ConfigText(text, name, 1));
  }
}
