package ctldsim.commands.sacctmgr;

import ctldsim.common.error.NotModelledException;
import ctldsim.protocol.accounting.NameListEdit;
import ctldsim.protocol.accounting.UserSettings;
import ctldsim.protocol.accounting.UserSettingsBuilder;
import java.util.Optional;

/** Reads what a request sets on a user's own record. */
final class UserTerms {
  private final UserSettingsBuilder settings = UserSettings.NONE.toBuilder();

  UserSettings settings() {
    return settings.build();
  }

  /** Takes {@code term} if it is one of these settings, and says whether it was. */
  boolean read(Term term) {
    if (term.is("DefaultA[ccount]")) {
      settings.defaultAccount(term.lowerCase());
    } else if (term.is("Ad[minLevel]")) {
      settings.adminLevel(Optional.of(term.adminLevel()));
    } else if (term.is("Coo[rdinator]")) {
      settings.coordinates(Optional.of(NameListEdit.adding(term.names())));
    } else if (term.is("W[CKeys]")) {
      settings.wckeys(Optional.of(NameListEdit.adding(term.names())));
    } else if (term.is("DefaultW[CKey]")) {
      settings.defaultWckey(term.lowerCase());
    } else if (term.is("NewN[ame]")) {
      throw new NotModelledException("sacctmgr's setting " + term.key());
    } else {
      return false;
    }
    return true;
  }
}
