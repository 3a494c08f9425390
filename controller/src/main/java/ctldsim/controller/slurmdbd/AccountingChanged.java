package ctldsim.controller.slurmdbd;

import ctldsim.common.journal.Event;

/**
 * Something in the accounting database was added, modified or removed.
 *
 * @param subject such as "QOS high"
 * @param reachesJobs false if it can alter nothing for any unfinished job, as when a user joins
 */
public record AccountingChanged(String subject, String verb, boolean reachesJobs) implements Event {
  @Override
  public String describe() {
    return subject + " is " + verb + " in the accounting database";
  }
}
