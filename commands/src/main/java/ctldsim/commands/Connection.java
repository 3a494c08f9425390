package ctldsim.commands;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import ctldsim.common.process.User;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.SlurmRequest;
import ctldsim.protocol.Slurmctld;

/** A command's line to a controller that is up. It is good only within the present event. */
public final class Connection {
  private final Slurmctld controller;
  private final User caller;

  Connection(Slurmctld controller, User caller) {
    this.controller = controller;
    this.caller = caller;
  }

  /** Gives the answer, or throws a {@link SlurmRefusal}. */
  @CanIgnoreReturnValue
  public <R> R ask(SlurmRequest<R> request) {
    return controller.handle(caller, request);
  }
}
