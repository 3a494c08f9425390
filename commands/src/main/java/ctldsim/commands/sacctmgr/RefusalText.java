package ctldsim.commands.sacctmgr;

import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.accounting.DbdErrors;

/** How sacctmgr words a refusal of slurmdbd. */
final class RefusalText {
  private RefusalText() {}

  static String of(SlurmRefusal refusal, String cluster) {
    SlurmError error = refusal.error();
    String detail = refusal.detail().orElse("");
    String text = " Error with request: " + error.text();
    if (error.equals(DbdErrors.NO_PARENT)) {
      return " error: " + error.text() + " '" + detail + "' on cluster '" + cluster + "'";
    } else if (error.equals(DbdErrors.REMOVES_ROOT)) {
      return " " + error.text() + "\n Use 'sacctmgr remove cluster' instead.";
    } else if (error.equals(DbdErrors.JOBS_ACTIVE)) {
      return text + "\n  " + detail;
    } else if (error.equals(DbdErrors.REMOVES_DEFAULT_ACCOUNT)) {
      return text
          + "\n  "
          + detail
          + "\n You must change the default account of these users or remove the users completely"
          + " from the affected clusters to allow these changes.\n Changes Discarded";
    }
    return detail.isEmpty() ? text : "sacctmgr: error: " + detail + "\n" + text;
  }

  /** The detail of a refusal, or its error. Only modify lists those who lose their default QOS. */
  static String cause(SlurmRefusal refusal) {
    return refusal
        .detail()
        .filter(unused -> !refusal.error().equals(DbdErrors.LOSES_DEFAULT_QOS))
        .orElse(refusal.error().text());
  }
}
