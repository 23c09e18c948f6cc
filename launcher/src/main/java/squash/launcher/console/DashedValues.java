package squash.launcher.console;

import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.OptionSpec;

/**
 * Lets a text that follows an equals sign look like an option, as in {@code --name=-v}. Picocli refuses that just as it
 * does {@code --name -v}, where a value has been forgotten, and its switch for the one would let the other through too.
 */
public final class DashedValues {
    /** No system lets an argument hold this. */
    private static final String MARK = "\0";

    private DashedValues() {}

    /** As a lambda it would keep picocli's largest classes out of the class archive. */
    private static final class Unmarking implements ITypeConverter<String> {
        @Override
        public String convert(String text) {
            return unmarked(text);
        }
    }

    /** Hides each such dash behind a mark, which the parser takes off as it stores the value. */
    public static void parse(CommandLine parser, List<String> args) {
        String[] marked = args.toArray(String[]::new);
        for (int i = 0; i < marked.length && !marked[i].equals("--"); i++) {
            String[] parts = marked[i].split("=", 2);
            if (parts.length == 2 && parts[1].startsWith("-") && takesText(parser, parts[0])) {
                marked[i] = parts[0] + "=" + MARK + parts[1];
            }
        }
        parser.registerConverter(String.class, new Unmarking()).parseArgs(marked);
    }

    static String unmarked(String text) {
        return text.replace(MARK, "");
    }

    private static boolean takesText(CommandLine parser, String name) {
        OptionSpec option = parser.getCommandSpec().optionsMap().get(name);
        return option != null && option.auxiliaryTypes()[0] == String.class;
    }
}
