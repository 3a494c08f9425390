package ctldsim.common.conf;

import com.google.common.math.LongMath;
import com.google.common.primitives.ImmutableIntArray;
import ctldsim.common.error.InputException;
import ctldsim.common.hostlist.Ranges;
import java.util.BitSet;

/** A node's CPU counts, with the missing ones inferred and contradictions settled as Slurm does. */
record CpuShape(int cpus, int boards, int sockets, int coresPerSocket, int threadsPerCore) {
  private static final int ABSENT = 0;

  static CpuShape of(DefaultedLines.Line line, Reading reading) {
    String prefix = "NodeNames=" + line.name().value() + " ";
    int cores = Math.max(1, count(line, "CoresPerSocket", reading));
    int cpus = count(line, "CPUs", reading);
    int threads = Math.max(1, count(line, "ThreadsPerCore", reading));
    int perBoard = count(line, "SocketsPerBoard", reading);
    long sockets = count(line, "Sockets", reading);
    int boards = Math.max(1, count(line, "Boards", reading));
    long perSocket = (long) cores * threads;
    if (perBoard != ABSENT) {
      if (sockets != ABSENT) {
        reading.error(
            line.name().location(),
            prefix + "Sockets=# and SocketsPerBoard=# is invalid , using SocketsPerBoard");
      }
      sockets = (long) boards * perBoard;
    } else if (sockets == ABSENT) {
      sockets = cpus != ABSENT && cpus % perSocket == 0 ? cpus / perSocket : boards;
    }
    if (sockets < boards) {
      reading.error(
          line.name().location(),
          prefix + "Sockets(" + sockets + ") < Boards(" + boards + ") resetting Boards=1");
      boards = 1;
    }
    long product = LongMath.saturatedMultiply(sockets, perSocket);
    if (product > Setting.MAX_SHORT) {
      throw line.name()
          .refusal(
              prefix + "has more than " + Setting.MAX_SHORT + " CPUs",
              "CoresPerSocket counts the cores of one socket");
    }
    boolean fits = cpus == sockets || cpus == sockets * cores || cpus == product;
    if (!fits && cpus != ABSENT) {
      reading.error(
          prefix
              + "CPUs="
              + cpus
              + " match no Sockets, Sockets*CoresPerSocket or Sockets*CoresPerSocket*ThreadsPerCore. Resetting CPUs.");
      reading.remark(Remark.Kind.CPUS_RESET, line.name().location(), "CPUs=" + cpus);
    }
    return new CpuShape(fits ? cpus : (int) product, boards, (int) sockets, cores, threads);
  }

  /** The cores that CpuSpecList or else CoreSpecCount keeps from jobs. */
  int specialCores(DefaultedLines.Line line, Reading reading) {
    String prefix = "NodeNames=" + line.name().value() + " ";
    int cores = sockets * coresPerSocket;
    long count =
        line.get("CoreSpecCount")
            .map(setting -> setting.finiteNumber(Setting.MAX_SHORT))
            .orElse(0L);
    if (count >= cores) {
      reading.error(
          line.name().location(), prefix + "CoreSpecCount=" + count + " is invalid, reset to 1");
      count = 1;
    }
    Setting list = line.get("CpuSpecList").orElse(null);
    if (list == null) {
      return (int) count;
    }
    ImmutableIntArray listed = listedCpus(list);
    if (listed.isEmpty() || listed.stream().anyMatch(cpu -> cpu >= cpus)) {
      reading.error(
          line.name().location(),
          prefix
              + list
              + " - unable to convert it to bitmap of size CPUs="
              + cpus
              + ". Ignoring CpuSpecList.");
      return (int) count;
    }
    if (count > 0) {
      reading.error(
          line.name().location(),
          prefix + "CoreSpecCount=" + count + " is invalid with CPUSpecList, reset to 0");
    }
    int cpusPerCore = Math.max(1, cpus / cores);
    return (int) listed.stream().map(cpu -> cpu / cpusPerCore).distinct().count();
  }

  /** CpuSpecList, or else the CPUs of the highest cores, taken from each socket in turn. */
  String specialCpus(DefaultedLines.Line line, int specialCores) {
    BitSet special = new BitSet();
    line.get("CpuSpecList")
        .map(CpuShape::listedCpus)
        .filter(listed -> listed.stream().allMatch(cpu -> cpu < cpus))
        .ifPresent(listed -> listed.forEach(special::set));
    if (special.isEmpty()) {
      int cpusPerCore = Math.max(1, cpus / (sockets * coresPerSocket));
      for (int taken = 0; taken < specialCores; taken++) {
        int core = (sockets - taken % sockets) * coresPerSocket - 1 - taken / sockets;
        special.set(core * cpusPerCore, (core + 1) * cpusPerCore);
      }
    }
    return special.isEmpty() ? "" : Ranges.format(special);
  }

  private static ImmutableIntArray listedCpus(Setting list) {
    try {
      return Ranges.parse(list.value());
    } catch (InputException malformed) {
      return ImmutableIntArray.of();
    }
  }

  private static int count(DefaultedLines.Line line, String key, Reading reading) {
    Setting setting = line.get(key).orElse(null);
    if (setting == null) {
      return ABSENT;
    }
    int count = (int) setting.finiteNumber(Setting.MAX_SHORT);
    if (count == 0) {
      reading.error(
          line.name().location(),
          "NodeNames=" + line.name().value() + " " + key + "=0 is invalid, reset to 1");
    }
    return Math.max(1, count);
  }
}
