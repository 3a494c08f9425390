package ctldsim.common.conf;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import ctldsim.common.gres.GresDevice;
import ctldsim.common.gres.GresSpec;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A part of one entry of a node's {@code Gres=}, and the record of gres.conf that covers it.
 *
 * @param type as slurm.conf has it
 * @param line null for what gres.conf leaves out
 */
record GresClaim(@Nullable String type, long count, @Nullable GresLine line) {
  /** Covers each entry with the records of its type in order; what they have beyond is ignored. */
  static List<GresClaim> match(List<GresSpec> specs, List<GresLine> lines) {
    List<GresLine> unused = new ArrayList<>(lines);
    List<GresClaim> claims = new ArrayList<>();
    for (GresSpec spec : specs) {
      long missing = spec.count();
      Iterator<GresLine> candidates = unused.iterator();
      while (missing > 0 && candidates.hasNext()) {
        GresLine line = candidates.next();
        if (spec.type() == null
            || Ascii.equalsIgnoreCase(spec.type(), Strings.nullToEmpty(line.type()))) {
          candidates.remove();
          claims.add(new GresClaim(spec.type(), Math.min(missing, line.count()), line));
          missing -= Math.min(missing, line.count());
        }
      }
      if (missing > 0) {
        claims.add(new GresClaim(spec.type(), missing, null));
      }
    }
    return claims;
  }

  /** One file for each claimed device; none if gres.conf gives only a count. */
  List<String> files() {
    return line == null ? List.of() : line.devices().stream().limit(count).toList();
  }

  List<GresDevice> devices() {
    ImmutableList<Integer> cores = line == null ? ImmutableList.of() : line.cores();
    return files().stream().map(file -> new GresDevice(type, file, 1, cores)).toList();
  }
}
