package ctldsim.commands.scontrol.license;

import ctldsim.commands.CommandRun;
import ctldsim.controller.Controller;
import ctldsim.controller.license.Licenses;
import java.util.List;
import java.util.Optional;

/** Shows the licenses. */
public final class LicenseCommands {
  private LicenseCommands() {}

  /** Prints all licenses or the one named, and returns the exit status. */
  public static int show(
      CommandRun run, Controller controller, Optional<String> name, boolean oneLine) {
    List<Licenses.License> all = controller.licenses().all();
    List<Licenses.License> shown =
        all.stream().filter(license -> name.orElse(license.name()).equals(license.name())).toList();
    if (all.isEmpty()) {
      run.stdout().line("No licenses configured in Slurm.");
    } else if (shown.isEmpty()) {
      run.error("query \"" + name.orElse("") + "\" matched zero licenses.");
      return 1;
    }
    for (Licenses.License license : shown) {
      run.stdout()
          .line(
              "LicenseName="
                  + license.name()
                  + (oneLine ? " " : "\n    ")
                  + "Total="
                  + license.total()
                  + " Used="
                  + license.used()
                  + " Free="
                  + license.free()
                  + " Reserved=0 Remote=no");
    }
    return 0;
  }
}
