package ctldsim.protocol.accounting;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.SlurmConf;
import java.util.Comparator;
import java.util.stream.Stream;

/** The names of trackable resources, such as {@code cpu} and {@code gres/gpu}. */
public final class TresNames {
  public static final String CPU = "cpu";
  public static final String MEMORY = "mem";
  public static final String NODE = "node";
  public static final String BILLING = "billing";
  public static final String GRES = "gres/";
  public static final String LICENSE = "license/";

  /** The TRES that every cluster has, in the order of their ids. */
  public static final ImmutableList<String> BUILT_IN =
      ImmutableList.of(CPU, MEMORY, "energy", NODE, BILLING, "fs/disk", "vmem", "pages");

  /** The built-in TRES first, then the others by name. */
  public static final Comparator<String> ORDER =
      Comparator.comparingInt(
              (String name) -> BUILT_IN.contains(name) ? BUILT_IN.indexOf(name) : BUILT_IN.size())
          .thenComparing(Comparator.naturalOrder());

  private TresNames() {}

  /** A TRES as it is named everywhere here, from a name in any case. */
  public static String canonical(String name) {
    int slash = name.indexOf('/');
    boolean gres = Ascii.toLowerCase(name).startsWith(GRES);
    return slash < 0 || gres
        ? Ascii.toLowerCase(name)
        : Ascii.toLowerCase(name.substring(0, slash)) + name.substring(slash);
  }

  /** What precedes the slash in {@code gres/gpu}, or the whole of a name such as {@code cpu}. */
  public static String typeOf(String tres) {
    return tres.replaceFirst("/.*", "");
  }

  /** What follows the slash in {@code gres/gpu}; empty for a name such as {@code cpu}. */
  public static String nameOf(String tres) {
    return tres.replaceFirst("[^/]*/?", "");
  }

  /** The built-in TRES, then those of AccountingStorageTRES. */
  public static ImmutableList<String> trackedBy(SlurmConf conf) {
    return Stream.concat(BUILT_IN.stream(), conf.list(ConfKey.ACCOUNTING_STORAGE_TRES).stream())
        .map(TresNames::canonical)
        .distinct()
        .collect(toImmutableList());
  }
}
