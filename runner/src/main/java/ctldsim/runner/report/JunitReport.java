package ctldsim.runner.report;

import ctldsim.runner.scenario.play.Outcome;
import ctldsim.runner.scenario.play.Problem;
import ctldsim.runner.scenario.play.Verdict;
import java.io.StringWriter;
import java.util.List;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/**
 * JUnit XML with a test case for each scenario. It has no wall-clock time, so runs compare equal.
 */
public final class JunitReport {
  private final XMLStreamWriter xml;

  private JunitReport(XMLStreamWriter xml) {
    this.xml = xml;
  }

  public static String of(List<Verdict> verdicts) {
    StringWriter text = new StringWriter();
    try {
      new JunitReport(XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text))
          .suite(verdicts);
    } catch (XMLStreamException impossible) {
      throw new IllegalStateException(impossible);
    }
    return text + "\n";
  }

  private void suite(List<Verdict> verdicts) throws XMLStreamException {
    OutcomeCounts tally = OutcomeCounts.of(verdicts);
    long failures =
        verdicts.stream().filter(verdict -> verdict.outcome() == Outcome.FAILED).count();
    xml.writeStartDocument("UTF-8", "1.0");
    open(0, "testsuite");
    attribute("name", "ctldsim");
    attribute("tests", verdicts.size());
    attribute("failures", failures);
    attribute("errors", tally.failed() - failures);
    attribute("skipped", tally.skipped());
    for (Verdict verdict : verdicts) {
      testCase(verdict);
    }
    xml.writeCharacters("\n");
    xml.writeEndDocument();
    xml.close();
  }

  private void testCase(Verdict verdict) throws XMLStreamException {
    open(1, "testcase");
    attribute("name", verdict.name());
    attribute("classname", verdict.file());
    attribute("file", verdict.file());
    if (verdict.problem().isPresent()) {
      Outcome outcome = verdict.outcome();
      Problem problem = verdict.problem().get();
      open(2, elementOf(outcome));
      attribute("message", problem.summary());
      if (outcome.countsAsFailed()) {
        attribute("type", outcome.word());
        xml.writeCharacters(Diagnostics.text(Diagnostics.labelOf(outcome), problem));
      }
      xml.writeEndElement();
    }
    if (!verdict.notices().isEmpty()) {
      open(2, "system-err");
      xml.writeCharacters(noticesOf(verdict));
      xml.writeEndElement();
    }
    xml.writeEndElement();
  }

  private static String noticesOf(Verdict verdict) {
    return Printer.capture(
        out -> verdict.notices().forEach(notice -> Diagnostics.print(out, notice, verdict.file())));
  }

  private static String elementOf(Outcome outcome) {
    return switch (outcome) {
      case PASSED, SKIPPED -> "skipped";
      case FAILED -> "failure";
      case INVALID, UNSUPPORTED, CRASHED -> "error";
    };
  }

  private void open(int depth, String element) throws XMLStreamException {
    xml.writeCharacters("\n" + "  ".repeat(depth));
    xml.writeStartElement(element);
  }

  /** XML has no way at all to write most control characters. */
  private void attribute(String name, Object value) throws XMLStreamException {
    xml.writeAttribute(name, Printer.visible(value.toString()));
  }
}
