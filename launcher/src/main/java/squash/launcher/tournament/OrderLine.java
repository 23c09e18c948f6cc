package squash.launcher.tournament;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import squash.launcher.console.Terminal;
import squash.sim.court.Names;
import squash.sim.tournament.Order;
import squash.sim.tournament.Orders;

/** An order as the organiser types it. */
final class OrderLine {
    static final String FORMS =
            "start, pause, resume, rename OLD = NEW, withdraw NAME, award NAME, undo NAME, move NAME and seed NAME = N";

    private OrderLine() {}

    /** Gives the line as an order, and says what came of it. */
    static void obey(String line, Organiser organiser, Terminal terminal) {
        String typed = line.isBlank() ? "start" : line.strip();
        Consumer<Optional<String>> tell = refusal ->
                terminal.note(refusal.map(reason -> "not done: " + reason + ".").orElse("done: " + typed));
        try {
            organiser.give(read(line), tell);
        } catch (Orders.Refused refused) {
            tell.accept(Optional.of(refused.reason()));
        }
    }

    static Order read(String line) throws Orders.Refused {
        String[] words = line.strip().split("\\s+", 2);
        String verb = words[0].toLowerCase(Locale.ROOT);
        String rest = words.length > 1 ? words[1] : "";
        return switch (verb) {
            case "", "start" -> alone(verb, rest, new Order.Begin());
            case "pause" -> alone(verb, rest, new Order.Pause(true));
            case "resume" -> alone(verb, rest, new Order.Pause(false));
            case "withdraw" -> new Order.Withdraw(name(verb, rest));
            case "award" -> new Order.Award(name(verb, rest), Order.IMPLIED);
            case "undo" -> new Order.Undo(name(verb, rest), Order.IMPLIED);
            case "move" -> new Order.Relocate(name(verb, rest));
            case "rename" -> {
                List<String> sides = sides(rest, "rename OLD = NEW");
                yield renaming(name(verb, sides.get(0)), sides.get(1));
            }
            case "seed" -> {
                List<String> sides = sides(rest, "seed NAME = N");
                if (!sides.get(1).matches("[0-9]{1,4}")) {
                    throw new Orders.Refused("a seed is a number, as in \"seed NAME = 1\"");
                }
                yield new Order.Seed(name(verb, sides.get(0)), Integer.parseInt(sides.get(1)));
            }
            default -> throw new Orders.Refused("there is no order \"" + words[0] + "\", only " + FORMS);
        };
    }

    static Order renaming(String name, String typed) throws Orders.Refused {
        if (Names.isCut(typed.strip(), Names.MAX_BYTES)) {
            throw new Orders.Refused("a name has at most " + Names.MAX_BYTES + " bytes");
        }
        return new Order.Rename(name, Names.tidy(typed));
    }

    private static Order alone(String verb, String rest, Order order) throws Orders.Refused {
        if (!rest.isEmpty()) {
            throw new Orders.Refused("nothing follows \"" + verb + "\"");
        }
        return order;
    }

    private static String name(String verb, String typed) throws Orders.Refused {
        if (typed.isEmpty()) {
            throw new Orders.Refused("\"" + verb + "\" needs an entrant's name");
        }
        return Names.tidy(typed);
    }

    /** At the last sign, since the name that is to be mended may have one. */
    private static List<String> sides(String rest, String form) throws Orders.Refused {
        int sign = rest.lastIndexOf('=');
        if (sign < 0) {
            throw new Orders.Refused("write it as \"" + form + "\"");
        }
        return List.of(rest.substring(0, sign).strip(), rest.substring(sign + 1).strip());
    }
}
