package ctldsim.commands;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.SlurmRequest;
import ctldsim.protocol.Slurmctld;
import ctldsim.protocol.admin.ChangeJobs;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A command's line to a controller that is up. It is good only within the present event. */
public final class Connection {
  private final Slurmctld controller;
  private final CommandRun run;

  Connection(Slurmctld controller, CommandRun run) {
    this.controller = controller;
    this.run = run;
  }

  /** Gives the answer, or throws a {@link SlurmRefusal}. */
  @CanIgnoreReturnValue
  public <R> R ask(SlurmRequest<R> request) {
    // scontrol calls even the message of an accepted change an error (scenario lua-writes-fields).
    return ask(request, request instanceof ChangeJobs ? run::error : run::info);
  }

  /** The same, and {@code inform} gets what submit plugins say of a request that is accepted. */
  public <R> R ask(SlurmRequest<R> request, Consumer<String> inform) {
    List<String> fromPlugins = new ArrayList<>();
    try {
      R answer = controller.handle(run.user(), request, fromPlugins::add);
      fromPlugins.forEach(inform);
      return answer;
    } catch (SlurmRefusal refusal) {
      fromPlugins.forEach(run::error);
      throw refusal;
    }
  }
}
