package ctldsim.controller.license;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.primitives.Ints;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.error.InputException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads lists of licenses, such as {@code cad:2,viewer}. */
public final class LicenseList {
  private LicenseList() {}

  /** The lists between the bars of {@code a:2|b}, of which any one will do; none if malformed. */
  public static ImmutableList<ImmutableMap<String, Long>> alternatives(String text) {
    if (text.contains("|") && (text.contains(",") || text.contains(";"))) {
      return ImmutableList.of();
    }
    ImmutableList.Builder<ImmutableMap<String, Long>> lists = ImmutableList.builder();
    for (String list : Splitter.on('|').split(text)) {
      Map<String, Long> counts = new LinkedHashMap<>();
      for (String item : Splitter.on(CharMatcher.anyOf(",;")).omitEmptyStrings().split(list)) {
        int mark = CharMatcher.anyOf(":=").indexIn(item);
        Integer count = mark < 0 ? Integer.valueOf(1) : Ints.tryParse(item.substring(mark + 1));
        if (count == null || count < 0) {
          return ImmutableList.of();
        }
        counts.merge(mark < 0 ? item : item.substring(0, mark), (long) count, Long::sum);
      }
      lists.add(ImmutableMap.copyOf(counts));
    }
    return lists.build();
  }

  /** The licenses that slurm.conf declares, in its order. */
  public static ImmutableMap<String, Long> declared(SlurmConf conf) {
    String text = conf.text(ConfKey.LICENSES).orElse("");
    List<ImmutableMap<String, Long>> lists = alternatives(text);
    if (lists.size() != 1) {
      throw new InputException(
          null, "Licenses=" + text + " is not a list of licenses", "write it as cad:4,viewer");
    }
    return lists.get(0);
  }
}
