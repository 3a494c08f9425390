package ctldsim.runner.scenario.yaml;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import ctldsim.common.error.InputException;
import ctldsim.common.error.SourceLocation;
import ctldsim.runner.scenario.yaml.YamlNode.Mapping;
import ctldsim.runner.scenario.yaml.YamlNode.Pair;
import ctldsim.runner.scenario.yaml.YamlNode.Scalar;
import ctldsim.runner.scenario.yaml.YamlNode.Sequence;
import ctldsim.runner.scenario.yaml.YamlNode.Span;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.events.AliasEvent;
import org.yaml.snakeyaml.events.CollectionEndEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.MappingStartEvent;
import org.yaml.snakeyaml.events.NodeEvent;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.parser.Parser;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.StreamReader;

/** Turns the text of one YAML document into {@link YamlNode}s, within fixed limits. */
public final class YamlReader {
  private static final int MOST_LEVELS = 32;
  private static final int MOST_VALUES = 500_000;
  private static final int MOST_CHARACTERS = 16_000_000;
  private static final String MERGE_KEY = "<<";

  /** An anchored value, with what it would weigh if it were written out. */
  private record Anchored(YamlNode node, long values, long characters) {}

  private final SourceText source;
  private final Parser parser;
  private final Map<String, Anchored> anchors = new LinkedHashMap<>();
  private long values;
  private long characters;
  private int line;

  private YamlReader(SourceText source) {
    LoaderOptions options = new LoaderOptions();
    options.setCodePointLimit(Integer.MAX_VALUE); // The file's size is limited instead.
    this.source = source;
    this.parser = new ParserImpl(new StreamReader(source.text()), options);
  }

  /** Reads the document, or throws an {@link InputException}. */
  public static YamlNode read(SourceText source) {
    SyntaxHints.checkCharacters(source);
    YamlReader reader = new YamlReader(source);
    try {
      return reader.document();
    } catch (YAMLException failure) {
      throw reader.syntaxError(failure);
    } catch (NumberFormatException beyondUnicode) {
      throw SyntaxHints.explain(source, "an escape names no character", reader.line, reader.line);
    }
  }

  private InputException syntaxError(YAMLException failure) {
    if (failure instanceof MarkedYAMLException marked && marked.getProblemMark() != null) {
      Mark context = marked.getContextMark();
      int faulty = marked.getProblemMark().getLine() + 1;
      return SyntaxHints.explain(
          source, marked.getProblem(), faulty, context == null ? faulty : context.getLine() + 1);
    }
    return SyntaxHints.explain(source, String.valueOf(failure.getMessage()), line, line);
  }

  private YamlNode document() {
    Event first = nextValue();
    if (first.is(Event.ID.StreamEnd)) {
      throw new InputException(source.at(0), "the file is empty");
    }
    YamlNode root = node(first, 1);
    for (Event next = nextValue(); !next.is(Event.ID.StreamEnd); next = nextValue()) {
      if (!(next instanceof ScalarEvent scalar && scalar.getValue().isEmpty())) {
        throw new InputException(
            place(next), "a second YAML document begins here", "give each a file of its own");
      }
    }
    return root;
  }

  private YamlNode node(Event event, int level) {
    if (level > MOST_LEVELS) {
      throw new InputException(
          place(event), "values are nested deeper than the limit of " + MOST_LEVELS + " levels");
    }
    if (event instanceof AliasEvent alias) {
      return aliased(alias);
    }
    long valuesBefore = values;
    long charactersBefore = characters;
    weigh(event, 1, event instanceof ScalarEvent scalar ? scalar.getValue().length() : 0);
    YamlNode node;
    if (event instanceof ScalarEvent scalar) {
      node = scalar(scalar);
    } else if (event instanceof MappingStartEvent start) {
      node = mapping(start, level);
    } else {
      node = sequence(event, level);
    }
    String anchor = ((NodeEvent) event).getAnchor();
    if (anchor != null) {
      anchors.put(anchor, new Anchored(node, values - valuesBefore, characters - charactersBefore));
    }
    return node;
  }

  private YamlNode aliased(AliasEvent alias) {
    Anchored anchored = anchors.get(alias.getAnchor());
    if (anchored == null) {
      throw new InputException(
          place(alias),
          "no anchor &" + alias.getAnchor() + " comes before this alias",
          "put quotes around text that begins with *");
    }
    weigh(alias, anchored.values(), anchored.characters());
    line = place(alias).line();
    return anchored.node();
  }

  private void weigh(Event event, long moreValues, long moreCharacters) {
    values += moreValues;
    characters += moreCharacters;
    if (values > MOST_VALUES || characters > MOST_CHARACTERS) {
      throw new InputException(
          place(event),
          "with its aliases written out, the file passes the limit of "
              + (values > MOST_VALUES ? MOST_VALUES + " values" : MOST_CHARACTERS + " characters"));
    }
  }

  private Scalar scalar(ScalarEvent event) {
    Mark start = event.getStartMark();
    Mark end = event.getEndMark();
    boolean block = event.isLiteral() || event.isFolded();
    line = Math.max(start.getLine() + 1, end.getLine() + (block && end.getColumn() == 0 ? 0 : 1));
    Span span =
        new Span(start.getIndex(), end.getIndex(), start.getColumn(), event.getAnchor() != null);
    return new Scalar(event.getValue(), block, place(event), line, span);
  }

  private Sequence sequence(Event start, int level) {
    line = place(start).line();
    ImmutableList.Builder<YamlNode> items = ImmutableList.builder();
    for (Event next = next(); !(next instanceof CollectionEndEvent); next = next()) {
      items.add(node(next, level + 1));
    }
    return new Sequence(items.build(), place(start), line);
  }

  private Mapping mapping(MappingStartEvent start, int level) {
    line = place(start).line();
    Map<String, Pair> pairs = new LinkedHashMap<>();
    for (Event next = next(); !(next instanceof CollectionEndEvent); next = next()) {
      if (!(next instanceof ScalarEvent written)) {
        int faulty = place(next).line();
        throw SyntaxHints.explain(source, "a key must be text", faulty, faulty);
      }
      Scalar key = scalar(written);
      Pair earlier = pairs.put(key.text(), new Pair(key, node(next(), level + 1)));
      if (earlier != null) {
        throw new InputException(
            key.location(),
            "the key "
                + key.text()
                + " is given twice, first on line "
                + earlier.key().location().line(),
            level > 2 && key.span().column() > 0 && !start.isFlow()
                ? "if a new entry of a list begins here, put a dash before it"
                : null);
      }
    }
    merge(pairs);
    return new Mapping(ImmutableMap.copyOf(pairs), start.isFlow(), place(start), line);
  }

  private static void merge(Map<String, Pair> pairs) {
    Pair merge = pairs.remove(MERGE_KEY);
    if (merge == null) {
      return;
    }
    for (YamlNode each :
        merge.value() instanceof Sequence list ? list.items() : List.of(merge.value())) {
      if (!(each instanceof Mapping merged)) {
        throw new InputException(merge.key().location(), "<< merges mappings, not " + each.sort());
      }
      merged.pairs().forEach(pairs::putIfAbsent);
    }
  }

  /** The beginning of the next document's value, or the end of the file. */
  private Event nextValue() {
    Event next = next();
    while (!(next instanceof NodeEvent) && !next.is(Event.ID.StreamEnd)) {
      next = next();
    }
    return next;
  }

  private Event next() {
    return parser.getEvent();
  }

  private SourceLocation place(Event event) {
    return source.at(event.getStartMark().getLine() + 1);
  }
}
