package ctldsim.controller.slurmdbd;

import ctldsim.common.journal.Event;

/**
 * Something in the accounting database was added, modified or removed.
 *
 * @param subject such as "QOS high"
 */
public record AccountingChanged(String subject, String verb) implements Event {
  @Override
  public String describe() {
    return subject + " is " + verb + " in the accounting database";
  }
}
