package ctldsim.common.message;

/**
 * What slurmd finds its machine to be.
 *
 * @param memory in MiB, as is {@code tmpDisk}
 */
public record Hardware(
    String arch,
    int sockets,
    int coresPerSocket,
    int threadsPerCore,
    int cpus,
    long memory,
    long tmpDisk) {}
