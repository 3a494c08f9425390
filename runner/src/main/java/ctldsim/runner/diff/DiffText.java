package ctldsim.runner.diff;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.MultimapBuilder;
import ctldsim.common.format.Durations;
import ctldsim.common.hostlist.HostList;
import ctldsim.runner.report.Printer;
import ctldsim.runner.report.Printer.Style;
import java.util.List;
import java.util.Optional;

/** A {@link Difference} for people. */
public final class DiffText {
  private static final int MOST_EVENTS = 12;
  private static final int LONGEST_LABEL = 20;

  private final Printer out;
  private final Difference difference;
  private final int labelWidth;

  public DiffText(Printer out, Difference difference) {
    this.out = out;
    this.difference = difference;
    this.labelWidth =
        Math.max(shortLabel(difference.first()).length(), shortLabel(difference.second()).length());
  }

  private static String shortLabel(Variant variant) {
    return variant.label().length() > LONGEST_LABEL ? "changed" : variant.label();
  }

  public void print() {
    Variant first = difference.first();
    Variant second = difference.second();
    out.line(
        Style.BOLD, first.scenario().name() + ": " + first.label() + " against " + second.label());
    if (first.bounded().isPresent() && second.bounded().isPresent()) {
      printParting();
    }
    printTrouble(first);
    printTrouble(second);
    out.line("");
    out.line(
        Style.BOLD,
        "At "
            + Durations.clock(difference.first().start(), difference.end())
            + ", when the story is over:");
    for (Difference.FinalStates job : difference.jobs()) {
      printStates("job " + job.name(), job);
    }
    ListMultimap<String, String> alike = MultimapBuilder.linkedHashKeys().arrayListValues().build();
    for (Difference.FinalStates node : difference.nodes()) {
      if (node.differ()) {
        printStates("node " + node.name(), node);
      } else {
        alike.put(node.first().orElseThrow().summary(), node.name());
      }
    }
    alike
        .asMap()
        .forEach((summary, nodes) -> printAlike("node " + HostList.compressSorted(nodes), summary));
  }

  private void printParting() {
    out.line("");
    difference
        .parting()
        .ifPresentOrElse(
            parting -> {
              out.line(
                  Style.BOLD,
                  "The runs part at "
                      + Durations.clock(difference.first().start(), parting.time())
                      + ":");
              printEvents(difference.first(), parting.first());
              printEvents(difference.second(), parting.second());
            },
            () ->
                out.line(
                    Style.BOLD, "The runs never part: the same events happen at the same times."));
  }

  private void printEvents(Variant variant, List<String> events) {
    if (events.isEmpty()) {
      printSide(variant, "none of this happens then");
    }
    events.stream().limit(MOST_EVENTS).forEach(event -> printSide(variant, event));
    if (events.size() > MOST_EVENTS) {
      printSide(variant, "and " + (events.size() - MOST_EVENTS) + " more");
    }
  }

  private void printTrouble(Variant variant) {
    if (!variant.failedSteps().isEmpty() || variant.stop().isPresent()) {
      out.line("");
      out.line(Style.BOLD, "Steps that do not hold:");
    }
    for (Variant.FailedStep failed : variant.failedSteps()) {
      printSide(
          variant,
          "line "
              + failed.step().location().line()
              + ", at "
              + Durations.clock(difference.first().start(), failed.time())
              + ", "
              + failed.step().title());
    }
    variant
        .stop()
        .ifPresent(
            stop ->
                printSide(
                    variant,
                    "the story stops: "
                        + stop.location().map(place -> place + ": ").orElse("")
                        + stop.problem()));
  }

  private void printStates(String subject, Difference.FinalStates states) {
    if (!states.differ()) {
      printAlike(subject, states.first().orElseThrow().summary());
      return;
    }
    out.line(Style.YELLOW, subject + " differs:");
    printState(difference.first(), states.first(), states.second());
    printState(difference.second(), states.second(), states.first());
  }

  /**
   * Sentences of why that the other side has too are left out, since they explain no difference.
   */
  private void printState(Variant variant, Optional<FinalState> state, Optional<FinalState> other) {
    printSide(variant, state.map(FinalState::summary).orElse("does not exist"));
    for (String sentence : sentences(state)) {
      if (other.isPresent() && !sentences(other).contains(sentence)) {
        out.line("      " + sentence);
      }
    }
  }

  private static List<String> sentences(Optional<FinalState> state) {
    return state.map(known -> known.why().sentences()).orElse(ImmutableList.of());
  }

  private void printAlike(String subject, String summary) {
    out.line(subject + " in both: " + summary);
  }

  private void printSide(Variant variant, String text) {
    out.add(Style.CYAN, "  " + Strings.padEnd(shortLabel(variant), labelWidth, ' ') + "  ")
        .line(text);
  }
}
