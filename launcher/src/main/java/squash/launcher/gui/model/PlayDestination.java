package squash.launcher.gui.model;

import squash.net.protocol.CourtListing;

/** Where Play leads. */
public sealed interface PlayDestination {
    /** What the button says of it. */
    String words();

    /** A court in the list. */
    record Listed(CourtListing court) implements PlayDestination {
        @Override
        public String words() {
            return "Join " + court.name();
        }
    }

    /** The court that this launcher has just started, which has yet to be heard. */
    record Own(String name) implements PlayDestination {
        @Override
        public String words() {
            return "Join " + name;
        }
    }

    /** An address that has been typed, where no court has answered. */
    record Unanswered() implements PlayDestination {
        @Override
        public String words() {
            return "Look at the address you typed";
        }
    }

    /** Any court that has room and the user's passphrase, if they have one; or else a new one. */
    record Anywhere(boolean isPrivate, boolean hasCompany) implements PlayDestination {
        @Override
        public String words() {
            return isPrivate
                    ? "Privately, with your passphrase"
                    : hasCompany ? "Join a game that has room" : "A bot, until a friend comes";
        }
    }
}
