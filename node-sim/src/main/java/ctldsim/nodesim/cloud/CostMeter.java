package ctldsim.nodesim.cloud;

import ctldsim.common.journal.Journal;
import ctldsim.common.kernel.EventLoop;
import ctldsim.nodesim.event.LaunchRefused;
import ctldsim.nodesim.event.MachineChanged;
import ctldsim.nodesim.event.MachineOccupied;
import ctldsim.nodesim.machine.MachineState;
import java.util.HashMap;
import java.util.Map;

/** Folds the journal into a {@link Bill}. Subscribe it before the machines start. */
public final class CostMeter {
  /** Prices are summed in whole millionths, so that what is added is later taken off exactly. */
  private static final double MILLIONTHS = 1e6;

  /** A machine whose boot will never end, or whose shutdown has failed. */
  private record Stray(long hourlyPrice, boolean booting) {}

  private final Map<String, Stray> strays = new HashMap<>();

  private long time;
  private long on;
  private long booting;
  private long up;
  private long busy;
  private long hourlyPrice;

  private long machineSeconds;
  private long idleSeconds;
  private long bootingSeconds;
  private double priceSeconds;
  private long boots;
  private long failedBoots;
  private long refusedLaunches;
  private long reclaims;
  private long switchOffs;

  public void subscribeTo(Journal journal) {
    journal.subscribeTo(
        MachineOccupied.class, entry -> occupied(entry.time(), (MachineOccupied) entry.event()));
    journal.subscribeTo(
        MachineChanged.class, entry -> changed(entry.time(), (MachineChanged) entry.event()));
    journal.subscribeTo(LaunchRefused.class, entry -> refusedLaunches++);
  }

  private void occupied(long now, MachineOccupied change) {
    advanceTo(now);
    busy += change.busy() ? 1 : -1;
  }

  private void changed(long now, MachineChanged change) {
    advanceTo(now);
    count(change.before(), change.price(), -1);
    count(change.after(), change.price(), 1);
    tally(change);
    followStray(change);
  }

  /** The bill so far. */
  public Bill billAt(long now) {
    return bill(now, /* windDown= */ 0, failedBoots);
  }

  /**
   * Runs the loop on after the last job, for at most {@code seconds}, and gives the bill up to the
   * last machine that is then switched off: the wait for SuspendTime is paid for too. A new launch
   * ends it, since it is the work of a job that will never finish.
   */
  public Bill billAfterWindingDown(EventLoop loop, long seconds) {
    long lastJob = loop.now();
    Bill bill = finalBill(lastJob, lastJob);
    long billed = switchOffs;
    while (on > 0 && boots == bill.boots() && loop.nextTime() <= lastJob + seconds) {
      loop.runNext(lastJob + seconds);
      if (switchOffs > billed) {
        billed = switchOffs;
        bill = finalBill(lastJob, loop.now());
      }
    }
    return bill;
  }

  /** In a final bill, a boot that will never finish counts as failed. */
  private Bill finalBill(long lastJob, long now) {
    return bill(
        now, now - lastJob, failedBoots + strays.values().stream().filter(Stray::booting).count());
  }

  /**
   * Machines that are meant to stay on are not billed for the last {@code windDown} seconds.
   * Otherwise a longer SuspendTime would seem to cost an hour of each.
   */
  private Bill bill(long now, long windDown, long failed) {
    advanceTo(now);
    long staying = on - strays.size();
    long stayingPrice = hourlyPrice - strays.values().stream().mapToLong(Stray::hourlyPrice).sum();
    return new Bill(
        machineSeconds - staying * windDown,
        idleSeconds - Math.min(staying, up - busy) * windDown,
        bootingSeconds,
        (priceSeconds - (double) stayingPrice * (double) windDown) / MILLIONTHS / 3600,
        boots,
        failed,
        refusedLaunches,
        reclaims,
        strays.size());
  }

  private void followStray(MachineChanged change) {
    if (change.change() == MachineChanged.Change.NEVER_BOOTS
        || change.change() == MachineChanged.Change.OUTLIVES) {
      strays.put(
          change.node(),
          new Stray(inMillionths(change.price()), change.after() == MachineState.BOOTING));
    } else if (change.before().isLive()
        && (!change.after().isLive() || change.change() == MachineChanged.Change.UP)) {
      strays.remove(change.node());
    }
  }

  private void advanceTo(long now) {
    long seconds = now - time;
    time = now;
    machineSeconds += on * seconds;
    bootingSeconds += booting * seconds;
    idleSeconds += (up - busy) * seconds;
    priceSeconds += (double) hourlyPrice * (double) seconds;
  }

  private void count(MachineState state, double price, int sign) {
    if (state != MachineState.OFF) {
      on += sign;
      hourlyPrice += sign * inMillionths(price);
    }
    if (state == MachineState.BOOTING) {
      booting += sign;
    } else if (state == MachineState.UP || state == MachineState.HUNG) {
      up += sign;
    }
  }

  private static long inMillionths(double price) {
    return Math.round(price * MILLIONTHS);
  }

  private void tally(MachineChanged change) {
    if (change.before() == MachineState.OFF && change.change() != MachineChanged.Change.LONG_UP) {
      boots++;
    }
    if (change.before() == MachineState.BOOTING && !change.after().isLive()) {
      failedBoots++;
    }
    if (change.change() == MachineChanged.Change.RECLAIMED) {
      reclaims++;
    } else if (change.change() == MachineChanged.Change.OFF
        || change.change() == MachineChanged.Change.OUTLIVES) {
      switchOffs++;
    }
  }
}
