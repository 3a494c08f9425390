package ctldsim.controller.rpc;

import static java.util.Objects.requireNonNull;

import ctldsim.common.effort.Chore;
import ctldsim.common.process.User;
import ctldsim.controller.state.Context;
import ctldsim.protocol.Done;
import ctldsim.protocol.Reconfigure;
import ctldsim.protocol.SlurmRequest;
import ctldsim.protocol.Slurmctld;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;

/** Finds the method that answers a request, by the request's class. */
public final class RequestTable implements Slurmctld {
  /** Building an empty controller costs about as much as listing so many records. */
  private static final long RECORDS_OF_A_CONTROLLER = 100;

  private final Map<Class<?>, BiFunction<User, SlurmRequest<?>, ?>> handlers = new HashMap<>();
  private final Context context;

  /** Handlers without state are added on demand, since loading them all slows a short run. */
  private final Iterator<Runnable> laterTopics;

  public RequestTable(ControllerParts parts) {
    context = parts.context();
    new ConfigHandler(parts).addTo(this);
    new StatisticsHandler(parts).addTo(this);
    new SubmitHandler(parts).addTo(this);
    laterTopics =
        List.<Runnable>of(
                () -> new JobListHandler(parts).addTo(this),
                () -> new NodeHandler(parts).addTo(this),
                () -> new PartitionHandler(parts).addTo(this),
                () -> new JobChangeHandler(parts).addTo(this),
                () -> new ReservationHandler(parts).addTo(this),
                () -> new ExplainHandler(parts).addTo(this),
                () -> new PriorityHandler(parts).addTo(this),
                () -> new ShareHandler(parts).addTo(this))
            .iterator();
  }

  <R, Q extends SlurmRequest<R>> void on(Class<Q> kind, BiFunction<User, Q, R> handler) {
    handlers.put(kind, (caller, request) -> handler.apply(caller, kind.cast(request)));
  }

  /** The same for a request whose only answer is that it was not refused. */
  <Q extends SlurmRequest<Done>> void onOrder(Class<Q> kind, BiConsumer<User, Q> handler) {
    on(
        kind,
        (caller, request) -> {
          handler.accept(caller, request);
          return Done.DONE;
        });
  }

  @Override
  @SuppressWarnings("unchecked") // on() takes only a handler whose answer has the request's type.
  public <R> R handle(User caller, SlurmRequest<R> request) {
    Class<?> kind = request.getClass();
    while (!handlers.containsKey(kind) && laterTopics.hasNext()) {
      laterTopics.next().run();
    }
    R answer = (R) requireNonNull(handlers.get(kind), kind::getName).apply(caller, request);
    context.effort().spend(Chore.REQUEST, sizeOf(request, answer));
    return answer;
  }

  /** How many records a request touches: those of its answer, or all for a new controller. */
  private long sizeOf(SlurmRequest<?> request, Object answer) {
    if (request instanceof Reconfigure) {
      return RECORDS_OF_A_CONTROLLER + context.nodes().size() + context.jobs().pending().size();
    }
    return answer instanceof Collection<?> records ? 1 + records.size() : 1;
  }
}
