package ctldsim.nodesim.machine;

import static ctldsim.nodesim.machine.Keys.either;

import com.google.common.collect.ImmutableList;
import ctldsim.common.conf.ConfigText;
import ctldsim.common.error.InputException;
import ctldsim.common.error.SourceLocation;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a scenario says of a machine. Whatever is null follows the node's NodeName line.
 *
 * @param life how it comes and goes, and what it costs
 * @param cores for each socket, as {@code threads} is for each core
 * @param memory in MiB
 * @param gresConf the node's own gres.conf
 * @param pciListing whether a task can list the PCI devices that it cannot open
 * @param slurmd for a machine that adds itself, and needs no NodeName line
 * @param boots overrides for the first boot, the second, and so on
 */
@RecordBuilder
public record MachineDescription(
    @Nullable MachineLifecycle life,
    @Nullable Integer sockets,
    @Nullable Integer cores,
    @Nullable Integer threads,
    @Nullable Long memory,
    @Nullable String arch,
    @Nullable ImmutableList<GpuDescription> gpus,
    @Nullable ImmutableList<Nic> nics,
    @Nullable ImmutableList<DmemRegion> dmem,
    @Nullable Boolean pciListing,
    @Nullable ConfigText gresConf,
    @Nullable SlurmdOptions slurmd,
    @Nullable ImmutableList<MachineDescription> boots) {
  /** A machine that matches its NodeName line. */
  public static final MachineDescription AS_DECLARED =
      new MachineDescription(
          null, null, null, null, null, null, null, null, null, null, null, null, null);

  /** Refuses two devices with one name, with an {@link InputException}. */
  public MachineDescription {
    Set<String> seen = new HashSet<>();
    int place = 0;
    for (GpuDescription entry : Objects.requireNonNullElse(gpus, List.<GpuDescription>of())) {
      for (int copy = 0; copy < entry.count(); copy++) {
        checkUnique(seen, "the GPU file " + entry.fileAt(place++), entry.location());
      }
    }
    if (nics != null) {
      nics.forEach(nic -> checkUnique(seen, "the NIC " + nic.name(), nic.location()));
    }
  }

  private static void checkUnique(Set<String> seen, String device, SourceLocation location) {
    if (!seen.add(device)) {
      throw new InputException(location, device + " is described twice");
    }
  }

  /** The node's own gres.conf, at any boot. */
  public Stream<ConfigText> ownGresConfs() {
    return Stream.concat(
        Stream.ofNullable(gresConf),
        Stream.ofNullable(boots).flatMap(List::stream).flatMap(MachineDescription::ownGresConfs));
  }

  /** slurmd's options, at any boot. */
  public Stream<SlurmdOptions> allSlurmdOptions() {
    return Stream.concat(
        Stream.ofNullable(slurmd),
        Stream.ofNullable(boots)
            .flatMap(List::stream)
            .flatMap(MachineDescription::allSlurmdOptions));
  }

  /** This description, with each key that {@code later} has taken from there. */
  public MachineDescription overriddenBy(MachineDescription later) {
    return new MachineDescription(
        life == null || later.life == null
            ? either(later.life, life)
            : life.overriddenBy(later.life),
        either(later.sockets, sockets),
        either(later.cores, cores),
        either(later.threads, threads),
        either(later.memory, memory),
        either(later.arch, arch),
        either(later.gpus, gpus),
        either(later.nics, nics),
        either(later.dmem, dmem),
        either(later.pciListing, pciListing),
        either(later.gresConf, gresConf),
        either(later.slurmd, slurmd),
        either(later.boots, boots));
  }

  /** The machine at a boot, counted from 1. */
  public MachineDescription atBoot(int number) {
    return boots == null || number > boots.size() ? this : overriddenBy(boots.get(number - 1));
  }
}
