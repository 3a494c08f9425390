package ctldsim.simulation;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import ctldsim.common.kernel.EventLoop;
import ctldsim.common.message.ControllerMessage;
import ctldsim.common.message.NodeMessage;
import ctldsim.controller.Controller;
import ctldsim.nodesim.Machines;
import ctldsim.protocol.ClientMessage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Carries messages between the controller, the machines and waiting commands. Each arrives in an
 * event of its own, in the second in which it was sent, so no handler runs inside another.
 */
final class Network {
  private final EventLoop loop;
  private final Supplier<Optional<Controller>> controller;
  private final Supplier<Machines> machines;
  private final List<NodeMessage> awaitingController = new ArrayList<>();
  private final ListMultimap<Long, Consumer<ClientMessage>> clients = ArrayListMultimap.create();

  Network(EventLoop loop, Supplier<Optional<Controller>> controller, Supplier<Machines> machines) {
    this.loop = loop;
    this.controller = controller;
    this.machines = machines;
  }

  void toMachines(ControllerMessage message) {
    loop.post(() -> message.deliverTo(machines.get()));
  }

  /** A slurmd tries again until the controller answers, so nothing is lost while it is down. */
  void toController(NodeMessage message) {
    loop.post(() -> arrive(message));
  }

  private void arrive(NodeMessage message) {
    Optional<Controller> up = controller.get();
    if (up.isPresent()) {
      up.get().receive(message);
    } else {
      awaitingController.add(message);
    }
  }

  /** Sends what waited for the controller again, in its order. */
  void resend() {
    awaitingController.forEach(this::toController);
    awaitingController.clear();
  }

  /** Looks for listeners on arrival: srun learns its job's id only after the job was announced. */
  void toClients(ClientMessage message) {
    loop.post(
        () -> {
          for (Consumer<ClientMessage> client : List.copyOf(clients.get(message.jobId()))) {
            client.accept(message);
          }
        });
  }

  Runnable subscribe(long jobId, Consumer<ClientMessage> client) {
    clients.put(jobId, client);
    return () -> clients.remove(jobId, client);
  }
}
