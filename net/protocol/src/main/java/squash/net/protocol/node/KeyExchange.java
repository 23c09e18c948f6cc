package squash.net.protocol.node;

import java.util.List;
import java.util.function.Consumer;
import squash.net.protocol.replica.Departure;
import squash.net.protocol.replica.Role;
import squash.net.protocol.transport.Arrival;
import squash.net.wire.message.Ask;
import squash.net.wire.message.Join;
import squash.net.wire.message.Keys;
import squash.net.wire.message.Member;
import squash.net.wire.message.Message;
import squash.sim.court.CourtTime;

/** Asks the terrain for the keys that this process lacks, and shows its own to whoever may lack that. */
public final class KeyExchange extends Role {
    /** The terrain sends the keys just before the roster, which may overtake them. */
    private static final double FIRST_ASK_SECONDS = 0.05;

    private static final double ASK_EVERY_SECONDS = 0.1;

    private final Consumer<Departure> depart;
    private List<Member> vouchedFor = List.of();
    private CourtTime askAt = CourtTime.NEVER;

    public KeyExchange(Context context, Consumer<Departure> depart) {
        super(context);
        this.depart = depart;
    }

    @Override
    public void hear(Arrival arrival, CourtTime now) {
        Message message = arrival.message();
        if (arrival.from() == null) {
            return;
        } else if (message instanceof Join || (message instanceof Ask ask && isForAnAnswer(ask))) {
            channel.showKeySoon();
        } else if (message instanceof Keys keys && arrival.sender().equals(replica.terrain())) {
            keys.voices().forEach((voice, key) -> {
                if (channel.speaksWith(voice) && !key.equals(replica.keys().own())) {
                    depart.accept(new Departure.VoiceTaken());
                }
            });
        }
    }

    @Override
    public CourtTime act(CourtTime now) {
        if (replica.isHosted() || knowsEveryKey()) {
            askAt = CourtTime.NEVER;
        } else if (askAt.equals(CourtTime.NEVER)) {
            askAt = now.plus(FIRST_ASK_SECONDS);
        } else if (!now.isBefore(askAt)) {
            channel.say(voice, new Ask(Ask.Purpose.KEYS, List.of()), now, replica.terrainAddress());
            askAt = now.plus(ASK_EVERY_SECONDS);
        }
        return askAt;
    }

    /** The terrain's beat brings the keys of kept seats, if it knows them. */
    private boolean knowsEveryKey() {
        List<Member> roster = replica.roster();
        if (!roster.equals(vouchedFor)
                && roster.stream()
                        .allMatch(member -> !member.isGuest()
                                || replica.keys().of(member.voice()).isPresent())) {
            vouchedFor = roster;
        }
        return roster.equals(vouchedFor);
    }

    private static boolean isForAnAnswer(Ask ask) {
        return ask.purpose() != Ask.Purpose.TIME && ask.purpose() != Ask.Purpose.COPIES;
    }
}
