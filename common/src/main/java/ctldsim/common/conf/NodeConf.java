package ctldsim.common.conf;

import com.google.common.collect.ImmutableList;
import ctldsim.common.error.SourceLocation;
import ctldsim.common.gres.GresSpec;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One node as slurm.conf declares it, after defaults and the reconciling of its CPU counts.
 *
 * @param sockets of all boards together
 * @param specialCores CoreSpecCount, or the cores that CpuSpecList names
 * @param specialCpus the CPUs of those cores, such as {@code 3,7}; empty if there are none
 * @param gres without those that GresTypes lacks
 * @param topology its switches and blocks; null leaves it where the topology's file has it
 * @param suspendTime from the NodeName line: seconds, or {@code SlurmTime.INFINITE}
 */
@RecordBuilder
public record NodeConf(
    String name,
    String address,
    String hostname,
    int cpus,
    int boards,
    int sockets,
    int coresPerSocket,
    int threadsPerCore,
    int specialCores,
    String specialCpus,
    int restrictedCoresPerGpu,
    CpuBind cpuBind,
    long realMemory,
    long memSpecLimit,
    long tmpDisk,
    long weight,
    ImmutableList<String> features,
    ImmutableList<GresSpec> gres,
    State state,
    @Nullable String reason,
    OptionalLong suspendTime,
    @Nullable String topology,
    SourceLocation location) {

  /** The {@code State=} of a NodeName line. */
  public enum State {
    UNKNOWN,
    IDLE,
    CLOUD,
    FUTURE,
    DOWN,
    DRAIN,
    FAIL
  }

  /** The node of a line that gives only its name: one CPU and 1 MiB. */
  public static NodeConf smallest(String name) {
    return NodeConfBuilder.builder()
        .name(name)
        .address(name)
        .hostname(name)
        .cpus(1)
        .boards(1)
        .sockets(1)
        .coresPerSocket(1)
        .threadsPerCore(1)
        .specialCpus("")
        .cpuBind(CpuBind.OFF)
        .realMemory(1)
        .weight(1)
        .features(ImmutableList.of())
        .gres(ImmutableList.of())
        .state(State.UNKNOWN)
        .suspendTime(OptionalLong.empty())
        .location(SourceLocation.of(name))
        .build();
  }

  /** How many of this GRES the node declares, of all types. */
  public long count(String gresName) {
    return gres.stream()
        .filter(spec -> spec.name().equals(gresName))
        .mapToLong(GresSpec::count)
        .sum();
  }

  /** Its GRES as {@code Gres=} lists them. */
  public String gresText() {
    return gres.stream()
        .map(spec -> GresSpec.label(spec.name(), spec.type()) + ":" + spec.count())
        .collect(Collectors.joining(","));
  }

  public long gpus() {
    return count(GresSpec.GPU);
  }

  public int cores() {
    return sockets * coresPerSocket;
  }
}
