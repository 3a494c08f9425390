package ctldsim.runner.scenario.yaml;

import com.fasterxml.jackson.core.io.IOContext;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import com.fasterxml.jackson.dataformat.yaml.YAMLParser;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.events.Event;

/** Jackson's streaming parser, opened up to tell each token's style, anchor and extent. */
final class EventParser extends YAMLParser {
  private static final YAMLFactory FACTORY =
      new YAMLFactory() {
        @Override
        protected YAMLParser _createParser(Reader reader, IOContext context) {
          LoaderOptions options = new LoaderOptions();
          options.setCodePointLimit(Integer.MAX_VALUE); // The file's size is limited instead.
          return new EventParser(context, _parserFeatures, options, reader);
        }
      };

  private EventParser(IOContext context, int features, LoaderOptions options, Reader reader) {
    super(context, features, 0, options, null, reader);
  }

  static EventParser of(String text) throws IOException {
    return (EventParser) FACTORY.createParser(new StringReader(text));
  }

  /** Moves to the next token, and gives what it was made from; null at the end of the file. */
  @Nullable Event advance() throws IOException {
    return nextToken() == null ? null : _lastEvent;
  }
}
