package ctldsim.runner.html;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.hash.Hashing;
import com.google.common.html.HtmlEscapers;
import com.google.common.io.Resources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Base64;
import java.util.Locale;

/** The kinds of page, each with the style and the scripts that draw its report. */
enum Page {
  RUN("timeline.css", "names.js", "lanes.js", "arrows.js", "timeline.js", "panels.js", "run.js"),
  DIFF("timeline.css", "names.js", "lanes.js", "arrows.js", "timeline.js", "panels.js", "diff.js"),
  REPLAY("charts.css", "axes.js", "course.js", "replay.js"),
  FORECAST("charts.css", "axes.js", "course.js", "forecast.js"),
  SWEEP("charts.css", "axes.js", "labels.js", "scatter.js", "sweep.js");

  private static final String OWN = "ctldsim/runner/html/";
  private static final String D3 = "META-INF/resources/webjars/d3/7.9.0/";

  private final String style;
  private final ImmutableList<String> scripts;

  Page(String style, String... scripts) {
    this.style = style;
    this.scripts =
        ImmutableList.<String>builder()
            .add("elements.js", "tables.js", "scrolling.js", "time.js")
            .add(scripts)
            .build();
  }

  /** The whole file. The {@code report} is a record that model.d.ts describes to the scripts. */
  String showing(String title, Record report) {
    String script =
        resource(D3 + "dist/d3.min.js")
            + scripts.stream().map(name -> "\n" + resource(OWN + name)).collect(joining());
    return String.format(
        Locale.ROOT,
        resource(OWN + "page.html"),
        Base64.getEncoder().encodeToString(Hashing.sha256().hashString(script, UTF_8).asBytes()),
        HtmlEscapers.htmlEscaper().escape(title),
        Ascii.toLowerCase(name()),
        resource(OWN + "page.css") + resource(OWN + style),
        HtmlEscapers.htmlEscaper().escape(resource(D3 + "LICENSE")),
        json(report),
        script);
  }

  /** JSON without a {@code <}, so that no text in it can end its element. */
  private static String json(Record report) {
    try {
      return JsonMapper.builder()
          .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
          .build()
          .writeValueAsString(report)
          .replace("<", "\\u003c");
    } catch (JsonProcessingException impossible) {
      throw new UncheckedIOException(impossible);
    }
  }

  /** With the line ends that a browser sees, whatever the checkout made of them. */
  private static String resource(String name) {
    try {
      return Resources.toString(Resources.getResource(Page.class, "/" + name), UTF_8)
          .replace("\r\n", "\n");
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
