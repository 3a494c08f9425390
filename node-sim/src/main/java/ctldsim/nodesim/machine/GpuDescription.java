package ctldsim.nodesim.machine;

import com.google.common.collect.ImmutableList;
import ctldsim.common.error.InputException;
import ctldsim.common.error.SourceLocation;
import org.jspecify.annotations.Nullable;

/**
 * One entry under {@code gpus}.
 *
 * @param file null for {@code /dev/nvidiaN}, where N is the GPU's place in the machine
 * @param numa -1 if unknown
 * @param path the PCI components from the root complex down
 */
public record GpuDescription(
    int count,
    @Nullable String type,
    @Nullable String pci,
    @Nullable String file,
    int numa,
    ImmutableList<String> path,
    SourceLocation location) {
  static final int MOST_GPUS = 1024;
  static final String USUAL_FILE = "/dev/nvidia";

  /** Refuses what no machine could have, with an {@link InputException}. */
  public GpuDescription {
    if (count < 0 || count > MOST_GPUS) {
      throw new InputException(location, "a count of GPUs is from 0 to 1024, not " + count);
    }
    if (pci != null && PciAddress.parse(pci).isEmpty()) {
      throw new InputException(
          location, "\"" + pci + "\" is not a PCI address", "write it like \"0000:9a:00.0\"");
    }
    if (count > 1 && file != null) {
      throw new InputException(
          location, count + " GPUs cannot have one file", "give each GPU an entry of its own");
    }
    if (file != null && !file.startsWith("/")) {
      throw new InputException(
          location, "\"" + file + "\" is not an absolute path", "write it like /dev/nvidia0");
    }
    Nic.checkNuma(numa, location);
  }

  /** The file of this entry's GPU at that {@code place} in the machine. */
  String fileAt(int place) {
    return file == null ? USUAL_FILE + place : file;
  }
}
