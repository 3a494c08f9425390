package ctldsim.commands.layout;

import com.google.common.collect.ImmutableList;
import ctldsim.commands.getopt.Support;
import java.util.function.Function;

/**
 * Something that can be printed of a row of type {@code T}.
 *
 * @param names its letter for {@code -o}, if it has one, and its names for {@code -O}
 * @param overflows whether a value too wide for a right-justified column is printed whole
 */
public record Field<T>(
    ImmutableList<String> names,
    String header,
    Support support,
    String help,
    boolean overflows,
    Function<T, String> text) {}
