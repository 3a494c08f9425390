package ctldsim.nodesim.cloud;

import com.google.common.base.Ascii;

/** The figures of a {@link Bill}, under the names that users know. */
public enum Figure {
  MACHINE_HOURS("the hours from each launch until the machine was gone"),
  IDLE_SHARE("the part of those in which it was up without a job"),
  BOOTING_SHARE("the part of those in which it booted"),
  COST("each of those hours at its price"),
  BOOTS("the machines that were launched"),
  FAILED_BOOTS("those that were shut down or lost before they were up"),
  REFUSED_LAUNCHES("how often ResumeProgram got no machine for a node"),
  RECLAIMS("the spot machines that were taken back"),
  STRAY_MACHINES("the machines that are on although their boot or their shutdown has failed");

  private final String help;

  Figure(String help) {
    this.help = help;
  }

  public String key() {
    return Ascii.toLowerCase(name());
  }

  public String help() {
    return help;
  }

  public double of(Bill bill) {
    return switch (this) {
      case MACHINE_HOURS -> bill.machineHours();
      case IDLE_SHARE -> bill.idleShare();
      case BOOTING_SHARE -> bill.bootingShare();
      case COST -> bill.cost();
      case BOOTS -> (double) bill.boots();
      case FAILED_BOOTS -> (double) bill.failedBoots();
      case REFUSED_LAUNCHES -> (double) bill.refusedLaunches();
      case RECLAIMS -> (double) bill.reclaims();
      case STRAY_MACHINES -> (double) bill.strayMachines();
    };
  }
}
