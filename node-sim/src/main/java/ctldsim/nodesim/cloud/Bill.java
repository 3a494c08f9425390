package ctldsim.nodesim.cloud;

/**
 * What the machines have cost, by their real state.
 *
 * @param machineSeconds from each launch until the machine was gone
 * @param idleSeconds the part of that in which a machine was up without a job
 * @param failedBoots those of the {@code boots} that ended before the machine was up
 * @param refusedLaunches how often ResumeProgram got no machine for a node
 * @param strayMachines those that are on although their boot or their shutdown has failed
 */
public record Bill(
    long machineSeconds,
    long idleSeconds,
    long bootingSeconds,
    double cost,
    long boots,
    long failedBoots,
    long refusedLaunches,
    long reclaims,
    long strayMachines) {

  public double machineHours() {
    return (double) machineSeconds / 3600;
  }

  public double idleShare() {
    return shareOf(idleSeconds);
  }

  public double bootingShare() {
    return shareOf(bootingSeconds);
  }

  private double shareOf(long seconds) {
    return machineSeconds == 0 ? 0 : (double) seconds / (double) machineSeconds;
  }
}
