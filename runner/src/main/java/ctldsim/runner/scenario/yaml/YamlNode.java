package ctldsim.runner.scenario.yaml;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import ctldsim.common.error.SourceLocation;

/** A value in a YAML file. Every scalar is text: {@code 10:00}, {@code NO} and {@code 010} too. */
public sealed interface YamlNode {
  SourceLocation location();

  /** The last line that it covers. */
  int lastLine();

  /** What sort of value it is, for a message. */
  String sort();

  /** The value on one line, for people. */
  String brief();

  /**
   * Text.
   *
   * @param block whether it is written with {@code |} or {@code >}, and so begins on the next line
   */
  record Scalar(String text, boolean block, SourceLocation location, int lastLine, Span span)
      implements YamlNode {
    @Override
    public String sort() {
      return text.isEmpty() ? "nothing" : "text";
    }

    @Override
    public String brief() {
      return text.strip().replace('\n', ' ');
    }

    /** The line of the file on which the text begins. */
    public int firstTextLine() {
      return location.line() + (block ? 1 : 0);
    }
  }

  /**
   * Where a scalar is written, in code points from the start of the file.
   *
   * @param shared whether it has an anchor, so that it may also stand elsewhere
   */
  record Span(int start, int end, int column, boolean shared) {}

  /** A list. */
  record Sequence(ImmutableList<YamlNode> items, SourceLocation location, int lastLine)
      implements YamlNode {
    @Override
    public String sort() {
      return "a list";
    }

    @Override
    public String brief() {
      return items.stream().map(YamlNode::brief).collect(joining(", ", "[", "]"));
    }
  }

  /** A key with its value. */
  record Pair(Scalar key, YamlNode value) {}

  /**
   * Keys with values, in the order of the file.
   *
   * @param flow whether it is written in braces
   */
  record Mapping(
      ImmutableMap<String, Pair> pairs, boolean flow, SourceLocation location, int lastLine)
      implements YamlNode {
    @Override
    public String sort() {
      return "a mapping";
    }

    @Override
    public String brief() {
      return pairs.values().stream()
          .map(pair -> pair.key().text() + ": " + pair.value().brief())
          .collect(joining(", ", "{", "}"));
    }
  }
}
