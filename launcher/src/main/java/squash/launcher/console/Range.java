package squash.launcher.console;

/** The whole numbers that an argument may be. */
public record Range(String what, int least, int most) {
    /** Terrains also bind the next port up. */
    public static final Range PORT = new Range("the port", 1, 65534);

    public int check(int number) {
        if (number < least || number > most) {
            throw refusal(String.valueOf(number));
        }
        return number;
    }

    public int parse(String text) {
        try {
            return check(Integer.parseInt(text.strip()));
        } catch (NumberFormatException e) {
            throw refusal('"' + text + '"');
        }
    }

    private Failure refusal(String given) {
        return Failure.ofUsage(what + " must be a whole number from " + least + " to " + most + ", not " + given + ".");
    }
}
