package ctldsim.nodesim.script;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import ctldsim.common.process.Output;
import ctldsim.common.process.SharedFiles;
import java.util.List;

/** A redirection of standard input, output or error. */
record Redirection(String operator, Word target) {
  /** Longer operators come first, so that {@code >>} is not read as {@code >}. */
  static final ImmutableList<String> OPERATORS =
      ImmutableList.of("&>>", "&>", "2>>", "2>&", "2>", "1>>", "1>&", "1>", ">>", ">&", ">", "<");

  static List<Word> targets(List<Redirection> redirections) {
    return Lists.transform(redirections, Redirection::target);
  }

  static Frame applyAll(List<Redirection> redirections, Frame frame, Expander expander) {
    Frame result = frame;
    for (Redirection redirection : redirections) {
      result = result.with(redirection.apply(result, expander.text(redirection.target)));
    }
    return result;
  }

  private Streams apply(Frame frame, String name) {
    Streams streams = frame.streams();
    SharedFiles files = frame.shell().group.setting().files();
    String path = SharedFiles.resolve(frame.variables().folder(), name);
    if (operator.equals("<")) {
      return streams.withInput(
          files.read(path).orElseThrow(() -> new Uninterpretable("the file " + name)));
    }
    Output output;
    if (path.equals("/dev/stdout") || (operator.endsWith("&") && name.equals("1"))) {
      output = streams.out();
    } else if (path.equals("/dev/stderr") || (operator.endsWith("&") && name.equals("2"))) {
      output = streams.error();
    } else {
      output = files.openForScript(path, operator.endsWith(">>"));
    }
    if (operator.startsWith("&")) {
      return streams.withOut(output).withError(output);
    }
    return operator.startsWith("2") ? streams.withError(output) : streams.withOut(output);
  }
}
