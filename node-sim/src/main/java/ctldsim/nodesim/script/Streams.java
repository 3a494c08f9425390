package ctldsim.nodesim.script;

import ctldsim.common.process.Output;

/** A process's standard streams. Its input is complete before it starts. */
record Streams(String input, Output out, Output error) {
  Streams withInput(String text) {
    return new Streams(text, out, error);
  }

  Streams withOut(Output output) {
    return new Streams(input, output, error);
  }

  Streams withError(Output output) {
    return new Streams(input, out, output);
  }
}
