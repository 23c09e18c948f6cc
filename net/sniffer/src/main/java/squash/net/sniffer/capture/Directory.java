package squash.net.sniffer.capture;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import squash.net.wire.Packet;
import squash.net.wire.message.Announce;
import squash.net.wire.message.BallReport;
import squash.net.wire.message.CourtReport;
import squash.net.wire.message.Join;
import squash.net.wire.message.Member;
import squash.net.wire.message.Message;
import squash.net.wire.message.Part;
import squash.net.wire.message.PlayerReport;
import squash.net.wire.message.TournamentReport;
import squash.sim.court.Colour;
import squash.sim.court.Id;
import squash.sim.court.LruMap;
import squash.sim.rules.RosterPlayer;

/** Learns from passing packets what the ids stand for. */
public final class Directory {
    private static final int MAX_IDS = 4096;

    /** {@code name} and {@code role} are empty until they are known. */
    public record Entry(
            Id id, String name, String role, @Nullable Colour colour) {
        /** The name, or else the id. */
        public String label() {
            return name.isEmpty() ? id.toString() : name;
        }

        /** Whether a user who typed this means it: a name, a colour or a role in any case, or the start of an id. */
        public boolean answersTo(String typed) {
            return name.equalsIgnoreCase(typed)
                    || role.equalsIgnoreCase(typed)
                    || (colour != null && Colour.named(typed).orElse(null) == colour)
                    || (typed.length() >= 4 && id.toString().startsWith(typed.toLowerCase(Locale.ROOT)));
        }
    }

    private final Map<Id, Entry> courts = new LruMap<>(MAX_IDS);
    private final Map<Id, Entry> senders = new LruMap<>(MAX_IDS);

    public void learn(Packet packet) {
        Id court = packet.header().court();
        Id sender = packet.header().sender();
        Message message = packet.message();
        if (message instanceof Announce announce) {
            learnCourt(court, announce.name(), sender);
        } else if (message instanceof CourtReport report) {
            learnCourt(court, report.state().charter().name(), report.state().terrain());
            for (Member member : report.state().roster()) {
                for (Id id : List.of(member.id(), member.voice())) {
                    senders.put(id, new Entry(id, sender(id).name(), role(member.part()), member.colour()));
                }
            }
        } else if (message instanceof TournamentReport report) {
            courts.put(court, new Entry(court, report.tournament().terms().name(), "", null));
        } else if (message instanceof squash.net.wire.message.Entry entry
                && entry.kind() != RosterPlayer.Kind.HOUSE_BOT) {
            boolean organises = entry.name().isEmpty();
            learnName(sender, organises ? "organiser" : entry.name(), organises ? "organiser" : "entrant");
        } else if (message instanceof Join join) {
            learnName(sender, join.name(), role(join.part()));
        } else if (message instanceof PlayerReport player) {
            learnName(sender, player.name(), "player");
        } else if (message instanceof BallReport ball) {
            learnName(ball.ball(), ball.name(), "ball");
        }
    }

    private void learnCourt(Id court, String name, Id terrain) {
        courts.put(court, new Entry(court, name, "", null));
        senders.put(terrain, new Entry(terrain, "terrain", "terrain", null));
    }

    private void learnName(Id id, String name, String role) {
        senders.put(id, new Entry(id, name, role, sender(id).colour()));
    }

    private static String role(Part part) {
        return part.plays() ? "player" : "ball";
    }

    public Entry court(Id id) {
        return entry(courts, id);
    }

    public Entry sender(Id id) {
        return entry(senders, id);
    }

    private static Entry entry(Map<Id, Entry> known, Id id) {
        Entry entry = known.get(id);
        return entry == null ? new Entry(id, "", "", null) : entry;
    }
}
