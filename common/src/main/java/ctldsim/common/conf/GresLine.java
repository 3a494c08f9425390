package ctldsim.common.conf;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import ctldsim.common.error.SourceLocation;
import ctldsim.common.gres.GresSpec;
import org.jspecify.annotations.Nullable;

/**
 * One record of gres.conf.
 *
 * @param files of {@code File=} or {@code MultipleFiles=}, expanded
 * @param multipleFiles whether all the files make up one device
 * @param count as written, or else the number of devices, or else 1
 * @param cores of {@code Cores=}
 */
public record GresLine(
    String name,
    @Nullable String type,
    ImmutableList<String> files,
    boolean multipleFiles,
    long count,
    ImmutableList<Integer> cores,
    ImmutableSet<GresFlag> flags,
    @Nullable String dmemRegion,
    SourceLocation location) {
  /** The most files that a record may name. */
  static final int MAX_FILES = 1024;

  public boolean isGpu() {
    return Ascii.equalsIgnoreCase(name, GresSpec.GPU);
  }

  /** One file for each device; a device with several goes by its first. */
  ImmutableList<String> devices() {
    return multipleFiles ? files.subList(0, 1) : files;
  }
}
