package ctldsim.commands.scontrol;

import ctldsim.commands.CommandFailure;
import java.util.List;
import java.util.Optional;

/** Tells from the words of update, create and delete what kind of thing they are about. */
final class Changes {
  private static final String NODE = "Nod[eName]";
  private static final String PARTITION = "Par[titionName]";
  private static final String RESERVATION = "Res[ervationName]";

  private Changes() {}

  /**
   * A job names a partition and a reservation too, and a reservation a partition; hence the order.
   */
  static void update(ScontrolRun session, List<String> words) {
    List<String> settings = after("update", words);
    if (names(settings, "Job[Id]|Job[Name]")) {
      JobOrders.update(session, settings);
    } else if (names(settings, "Step[Id]")) {
      StepOrders.update(session, settings);
    } else if (names(settings, RESERVATION)) {
      ReservationOrders.update(session, settings);
    } else if (names(settings, NODE)) {
      NodeCommands.update(session, settings);
    } else if (names(settings, PARTITION)) {
      PartitionOrders.update(session, settings);
    } else if (names(settings, "Sl[urmctldDebug]")) {
      LoggingOrders.updateDebugLevel(session, settings);
    } else if (names(settings, "SuspendExcN[odes]|SuspendExcP[arts]|SuspendExcS[tates]")) {
      ExclusionOrders.update(session, settings);
    } else {
      throw CommandFailure.plain(
          1,
          "No valid entity in update command\nInput line must include \"NodeName\","
              + " \"PartitionName\", \"Reservation\", \"JobId\", or \"SlurmctldDebug\"");
    }
  }

  static void create(ScontrolRun session, List<String> words) {
    List<String> settings = after("create", words);
    for (String word : settings) {
      String key = KeyValueWord.keyOf(word);
      if (Keywords.matches(NODE, key)) {
        NodeCommands.create(session, settings);
        return;
      } else if (Keywords.matches(PARTITION, key)) {
        PartitionOrders.create(session, settings);
        return;
      } else if (Keywords.matches(RESERVATION, key)) {
        ReservationOrders.create(session, settings);
        return;
      }
    }
    throw CommandFailure.error("Invalid creation entity: " + settings.get(0));
  }

  static void delete(ScontrolRun session, List<String> words) {
    List<String> settings = after("delete", words);
    String first = settings.get(0);
    Optional<KeyValueWord> joined = KeyValueWord.parse(first);
    if (settings.size() > 2 || (settings.size() == 1 && joined.isEmpty())) {
      throw CommandFailure.error(
          "Proper format is 'delete <ENTITY>=<ID>' or 'delete <ENTITY> <ID>'");
    }
    String key = settings.size() == 2 ? first : joined.orElseThrow().key();
    String name = settings.size() == 2 ? settings.get(1) : joined.orElseThrow().value();
    if (Keywords.matches(NODE, key)) {
      NodeCommands.delete(session, first, name);
    } else if (Keywords.matches(PARTITION, key)) {
      PartitionOrders.delete(session, first, name);
    } else if (Keywords.matches(RESERVATION, key)) {
      ReservationOrders.delete(session, first, name);
    } else {
      throw CommandFailure.plain(1, "Invalid deletion entity: " + first);
    }
  }

  private static List<String> after(String keyword, List<String> words) {
    if (words.size() < 2) {
      throw CommandFailure.plain(1, "too few arguments for " + keyword + " keyword");
    }
    return words.subList(1, words.size());
  }

  /** A bare word is a key whose value is the next word. */
  private static boolean names(List<String> settings, String form) {
    for (int place = 0;
        place < settings.size();
        place += settings.get(place).contains("=") ? 1 : 2) {
      if (Keywords.matches(form, KeyValueWord.keyOf(settings.get(place)))) {
        return true;
      }
    }
    return false;
  }
}
