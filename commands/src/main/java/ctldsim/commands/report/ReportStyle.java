package ctldsim.commands.report;

import ctldsim.commands.getopt.OptionTable;
import java.util.function.Function;

/** How a table is printed, as {@code -n}, {@code -p} and {@code -P} choose. */
public final class ReportStyle {
  boolean header = true;
  boolean parsable;
  boolean closingBar;

  /** Adds the three options to those of a command. */
  public static <S> OptionTable<S> addOptions(
      OptionTable<S> options, Function<S, ReportStyle> style) {
    return options
        .flag("n|noheader", "Print no header", settings -> style.apply(settings).omitHeader())
        .flag(
            "p|parsable",
            "End each field with a bar",
            settings -> style.apply(settings).useBars(true))
        .flag(
            "P|parsable2",
            "Put bars between the fields",
            settings -> style.apply(settings).useBars(false));
  }

  public void omitHeader() {
    header = false;
  }

  private void useBars(boolean closing) {
    parsable = true;
    closingBar = closing;
  }
}
