package squash.net.protocol.tournament;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import squash.net.protocol.Plan;
import squash.net.protocol.transport.Arrival;
import squash.net.protocol.transport.PeerKeys;
import squash.net.wire.crypto.Fingerprint;
import squash.net.wire.message.Entry;
import squash.net.wire.message.Keys;
import squash.sim.court.Id;
import squash.sim.court.LruMap;
import squash.sim.tournament.Entrant;
import squash.sim.tournament.Fixture;
import squash.sim.tournament.TournamentSetup;

/** Who may say what in a tournament: each entrant under the key with which it entered, and the organiser under its. */
final class TournamentKeys {
    private final PeerKeys keys;
    private final ResultBook book;
    /** The voices whose keys no steward has told yet. No other voice of an entrant ever gets another key. */
    private final Set<Id> guessed = Collections.newSetFromMap(new LruMap<>(TournamentSetup.MAX_PLAYERS));

    /** Null until the steward has said. */
    private @Nullable Fingerprint organiser;

    /** {@code key} is that of the first report's steward. One that founds the tournament is its organiser. */
    TournamentKeys(PeerKeys keys, ResultBook book, Fingerprint key, boolean founds) {
        this.keys = keys;
        this.book = book;
        organiser = founds ? key : null;
        keys.vouch(book.official().steward(), key);
    }

    void vouch(Id voice, Fingerprint key) {
        keys.vouch(voice, key);
    }

    Fingerprint own() {
        return keys.own();
    }

    boolean isOf(Id voice, Fingerprint key) {
        return keys.isOf(voice, key);
    }

    /** Whether it is known to be another key than this process's. */
    boolean isAnothers(Entrant entrant) {
        return keys.of(entrant.voice()).filter(key -> !key.equals(own())).isPresent();
    }

    /** Whether a place that goes from one voice to another stays with its key, as far as that is known. */
    boolean staysWithItsKey(Id from, Id to) {
        return keys.of(from).stream().allMatch(key -> keys.isOf(to, key));
    }

    boolean isOrganisers(Fingerprint key) {
        return key.equals(organiser);
    }

    boolean hasAnotherOrganiser() {
        return organiser != null && !organiser.equals(own());
    }

    /** Whether this process is the organiser's, or has an entrant whose place is its own. */
    boolean mayInherit(LocalEntrants locals) {
        return (locals.organises() && !hasAnotherOrganiser())
                || locals.seated().stream()
                        .flatMap(local -> local.holderIn(book.known()).stream())
                        .anyMatch(entrant -> !entrant.isVacant() && !isAnothers(entrant));
    }

    /** A newcomer that has yet to hear the keys cannot know who the heirs are. */
    boolean mayKeepTheRecord(Fingerprint key) {
        return organiser == null || keys.hasTakenPart(key);
    }

    /**
     * Whether the sender is one whose word counts. With no steward to say which key is an entrant's, the first that is
     * seen is. An entrant that has come back is known by its key.
     */
    boolean binds(Arrival arrival, boolean hearsASteward) {
        Id sender = arrival.sender();
        Fingerprint key = arrival.signer();
        if (keys.of(sender).isEmpty()) {
            if (key.equals(organiser) || (arrival.message() instanceof Entry entry && isBack(entry, key))) {
                keys.vouch(sender, key);
            } else if (!hearsASteward && voices().contains(sender)) {
                keys.vouch(sender, key);
                guessed.add(sender);
            }
        }
        if (arrival.message() instanceof Keys told
                && sender.equals(book.official().steward())) {
            var news = new HashMap<>(told.voices());
            voices().stream()
                    .filter(voice -> keys.of(voice).isPresent() && !guessed.contains(voice))
                    .forEach(news::remove);
            guessed.removeAll(news.keySet());
            keys.hear(new Keys(news, told.former(), told.organiser()));
            organiser = organiser == null ? told.organiser() : organiser;
        }
        return keys.of(sender).isPresent();
    }

    /** Whether this is the sender's own entry. Only the organiser's has no name, or an order. */
    boolean mayEnter(Id sender, Fingerprint key, Entry entry) {
        if (entry.name().isEmpty()) {
            return key.equals(organiser);
        }
        return entry.order() == null
                && book.known()
                        .knownAs(entry.name())
                        .filter(entrant -> sender.equals(voiceOf(entrant)))
                        .isPresent();
    }

    private boolean isBack(Entry entry, Fingerprint key) {
        return book.known()
                .knownAs(entry.name())
                .filter(holder -> keys.isOf(holder.voice(), key))
                .isPresent();
    }

    private boolean playsAs(int tag, Fingerprint key) {
        return book.known()
                .tagged(tag)
                .filter(entrant -> keys.isOf(voiceOf(entrant), key))
                .isPresent();
    }

    /** The steward plays for a house bot. */
    boolean plays(Fixture fixture, Fingerprint key) {
        return playsAs(fixture.pairing().first(), key)
                || playsAs(fixture.pairing().second(), key);
    }

    Plan.Access accessTo(Fixture fixture) {
        return new Plan.Access() {
            @Override
            public boolean mayRun(Fingerprint key) {
                return plays(fixture, key);
            }

            @Override
            public boolean admits(String name, Fingerprint key) {
                return book.known()
                        .knownAs(name)
                        .filter(entrant -> fixture.pairing().has(entrant.tag()) && playsAs(entrant.tag(), key))
                        .isPresent();
            }
        };
    }

    Keys toReport() {
        return keys.toReport(voices(), organiser);
    }

    private List<Id> voices() {
        return book.known().entrants().stream()
                .filter(entrant -> !entrant.isHouse())
                .map(Entrant::voice)
                .toList();
    }

    private Id voiceOf(Entrant entrant) {
        return entrant.isHouse() ? book.official().steward() : entrant.voice();
    }
}
