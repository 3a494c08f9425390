package ctldsim.nodesim.script;

import com.google.common.collect.ImmutableSet;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** The programs that take no time. */
final class Utilities {
  private static final int UNKNOWN = -1;
  private static final int LONGEST_SEQUENCE = 100_000;

  /** Programs that prepare a real job's surroundings, and have no effect here. */
  private static final ImmutableSet<String> SET_UP =
      ImmutableSet.of(
          "module",
          "ml",
          "conda",
          "mamba",
          "micromamba",
          "spack",
          "activate",
          "deactivate",
          "workon",
          "pyenv",
          "ulimit",
          "umask",
          "shopt",
          "alias",
          "unalias",
          "hash",
          "pushd",
          "popd",
          "mkdir",
          "rmdir",
          "rm",
          "cp",
          "mv",
          "ln",
          "chmod",
          "chown",
          "sync",
          "logger");

  private Utilities() {}

  /** Runs {@code call} and returns its status, if it is one of these. */
  static OptionalInt run(Call unmetered) {
    Call call = unmetered.metered();
    int status =
        switch (call.name()) {
          case "true", ":" -> 0;
          case "false" -> 1;
          case "echo" -> Printing.echo(call);
          case "printf" -> Printing.printf(call);
          case "date" -> Printing.date(call);
          case "printenv", "env" -> printEnvironment(call);
          case "hostname" -> call.print(call.setting().hostname());
          case "whoami" -> call.print(call.setting().user().name());
          case "pwd" -> call.print(call.path("."));
          case "seq" -> sequence(call);
          case "touch" -> touch(call);
          case "test", "[", "[[" -> TestBuiltin.holds(call) ? 0 : 1;
          case "cat" -> Filters.cat(call);
          case "tee" -> Filters.tee(call);
          case "grep" -> Filters.grep(call);
          case "head", "tail" -> Filters.headOrTail(call);
          case "sort" -> Filters.sort(call);
          case "wc" -> Filters.countLines(call);
          case "nvidia-smi" -> listGpus(call);
          case "gpu-alloc" -> allocateDeviceMemory(call);
          default -> isSetUp(call) ? 0 : UNKNOWN;
        };
    return status == UNKNOWN ? OptionalInt.empty() : OptionalInt.of(status);
  }

  /** Unlike conda's other commands, {@code conda run} starts a program, so it cannot be ignored. */
  private static boolean isSetUp(Call call) {
    return SET_UP.contains(call.name())
        && !(call.name().matches("conda|.*mamba") && call.arguments().contains("run"));
  }

  private static int printEnvironment(Call call) {
    if (call.arguments().isEmpty()) {
      call.environment().forEach((name, value) -> call.print(name + "=" + value));
    }
    int status = 0;
    for (String name : call.arguments()) {
      String value = call.environment().get(name);
      status |= value == null ? 1 : call.print(value);
    }
    return status;
  }

  private static int sequence(Call call) {
    List<Integer> numbers = new ArrayList<>();
    for (String word : call.arguments()) {
      numbers.add(Optional.ofNullable(Ints.tryParse(word)).orElseThrow(call::notUnderstood));
    }
    if (numbers.isEmpty() || numbers.size() > 3) {
      throw call.notUnderstood();
    }
    long first = numbers.size() > 1 ? numbers.get(0) : 1;
    long step = numbers.size() > 2 ? numbers.get(1) : 1;
    long last = numbers.get(numbers.size() - 1);
    if (step == 0 || (last - first) / step > LONGEST_SEQUENCE) {
      throw call.notUnderstood();
    }
    for (long value = first; step > 0 ? value <= last : value >= last; value += step) {
      call.print(Long.toString(value));
    }
    return 0;
  }

  private static int touch(Call call) {
    call.operands()
        .forEach(name -> call.setting().files().open(call.path(name), /* append= */ true));
    return 0;
  }

  private static int listGpus(Call call) {
    List<String> gpus = call.setting().devices().openableGpus();
    for (int number = 0; number < gpus.size(); number++) {
      call.print("GPU " + number + ": " + gpus.get(number));
    }
    if (gpus.isEmpty()) {
      call.print("No devices found.");
      return 6;
    }
    return 0;
  }

  private static int allocateDeviceMemory(Call call) {
    Integer mebibytes =
        call.arguments().size() == 1 ? Ints.tryParse(call.arguments().get(0)) : null;
    if (mebibytes == null || mebibytes < 0) {
      return call.fail("usage: gpu-alloc MIB");
    }
    return call.setting().devices().allocate(mebibytes)
        ? 0
        : call.fail("cannot allocate " + mebibytes + " MiB: out of device memory");
  }
}
