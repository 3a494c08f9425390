package ctldsim.commands.sacctmgr;

import ctldsim.commands.CommandFailure;
import ctldsim.commands.getopt.Keyword;
import ctldsim.protocol.accounting.AccountSettings;
import java.util.Optional;

/** Reads what a request sets on an account's own record. */
final class AccountTerms {
  private String description = "";
  private String organization = "";
  private Optional<Boolean> usersAreCoords = Optional.empty();

  AccountSettings settings() {
    return new AccountSettings(description, organization, usersAreCoords);
  }

  /** Takes {@code term} if it is one of these settings, and says whether it was. */
  boolean read(Term term) {
    if (term.is("Des[cription]")) {
      description = term.lowerCase();
    } else if (term.is("O[rganization]")) {
      organization = term.lowerCase();
    } else if (term.is("Fl[ags]")) {
      usersAreCoords = Optional.of(usersAreCoords(term));
    } else {
      return false;
    }
    return true;
  }

  static boolean usersAreCoords(Term flags) {
    if (new Keyword("U[sersAreCoords]").matches(flags.value())) {
      return !flags.sign().equals("-");
    } else if (new Keyword("N[oUsersAreCoords]").matches(flags.value())) {
      return false;
    }
    throw CommandFailure.plain(1, " Unknown Flag(s)=" + flags.value());
  }
}
