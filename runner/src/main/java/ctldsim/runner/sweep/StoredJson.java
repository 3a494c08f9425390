package ctldsim.runner.sweep;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import ctldsim.runner.scenario.read.HostFiles;
import java.io.CharConversionException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** Reads a file of the folder of results into a record. */
final class StoredJson {
  private static final JsonMapper MAPPER =
      JsonMapper.builder()
          .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .defaultSetterInfo(JsonSetter.Value.construct(Nulls.FAIL, Nulls.FAIL))
          .build();

  /** The file is not as a sweep writes it. */
  static final class Damaged extends Exception {
    Damaged(String cause) {
      super(cause);
    }
  }

  private StoredJson() {}

  /** Every component must be there, unless its {@link JsonSetter} allows null. */
  static <R extends Record> R read(Path file, Class<R> type) throws Damaged {
    try {
      return Optional.ofNullable(MAPPER.readValue(Files.readAllBytes(file), type))
          .orElseThrow(() -> new Damaged("it is not a JSON object"));
    } catch (MismatchedInputException mismatch) {
      throw new Damaged(
          mismatch.getPath().isEmpty()
              ? "it is not a JSON object"
              : "it lacks a proper \"" + mismatch.getPath().get(0).getFieldName() + "\"");
    } catch (JsonProcessingException | CharConversionException malformed) {
      throw new Damaged("it is not whole JSON");
    } catch (IOException failure) {
      throw HostFiles.unreadable(file, failure);
    }
  }
}
