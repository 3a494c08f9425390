package ctldsim.nodesim.machine;

import com.google.common.collect.ImmutableList;
import org.jspecify.annotations.Nullable;

/** One real GPU. Its {@code numa} is -1 if unknown. */
public record Gpu(
    String type, String file, @Nullable PciAddress pci, int numa, ImmutableList<String> path) {}
