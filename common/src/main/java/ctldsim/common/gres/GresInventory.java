package ctldsim.common.gres;

import com.google.common.collect.ImmutableList;

/**
 * What a node has of one GRES, once gres.conf is merged into slurm.conf's list.
 *
 * @param count the total that was found, which may fall short of the configured one
 * @param devices in the order of their indices; empty if the GRES has no files. Shards and MPS have
 *     one for each GPU, under that GPU's index and with its type
 */
public record GresInventory(String name, long count, ImmutableList<GresDevice> devices) {}
