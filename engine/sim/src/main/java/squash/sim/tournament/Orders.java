package squash.sim.tournament;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Checks and carries out the organiser's orders, on a tournament as it stands.
 *
 * @param begun whether a match is under way
 */
public record Orders(Draw draw, Predicate<Fixture> begun) {
    /** An order cannot be carried out. The message says why, to the organiser. */
    public static final class Refused extends Exception {
        private static final long serialVersionUID = 1;

        public Refused(String reason) {
            super(reason, null, false, false);
        }

        public String reason() {
            return String.valueOf(getMessage());
        }
    }

    /** With the fixture that it means at present, so that it can never fall on a later one. */
    public Order pinned(Order order) throws Refused {
        if (order instanceof Order.Award award) {
            return new Order.Award(award.name(), toAward(award).number());
        }
        return order instanceof Order.Undo undo
                ? new Order.Undo(undo.name(), toUndo(undo).number())
                : order;
    }

    /** Whether it decides a match or changes the draw, and so needs a majority. */
    public static boolean isWeighty(Order order) {
        return !(order instanceof Order.Pause || order instanceof Order.Rename || order instanceof Order.Relocate);
    }

    public Tournament after(Order order) throws Refused {
        Tournament next = effectOf(order);
        return next.with(next.proceedings().afterAnOrder());
    }

    /** None if it is refused. */
    public Optional<Tournament> ifPossible(Order order) {
        try {
            return Optional.of(after(order));
        } catch (Refused refused) {
            return Optional.empty();
        }
    }

    /** Each match of someone who has been withdrawn is a walkover, as soon as both its players are known. */
    public static Tournament withForfeits(Tournament tournament) {
        List<String> stillIn = tournament.stillIn().stream().map(Entrant::name).toList();
        if (stillIn.size() == tournament.entrants().size()) {
            return tournament;
        }
        return Draw.of(tournament).fixtures().stream()
                .filter(fixture -> fixture.isAhead() && fixture.isPaired() && !stillIn.containsAll(fixture.players()))
                .findFirst()
                .map(fixture -> withForfeits(tournament.with(
                        fixture, Score.walkoverTo(!stillIn.contains(fixture.second()), tournament.terms()))))
                .orElse(tournament);
    }

    private Tournament effectOf(Order order) throws Refused {
        Tournament tournament = draw.tournament();
        if (order instanceof Order.Pause pause) {
            return pause(pause.paused());
        } else if (order instanceof Order.Rename rename) {
            return rename(entrant(rename.name()), rename.to());
        } else if (order instanceof Order.Withdraw withdraw) {
            return withdraw(entrant(withdraw.name()));
        } else if (order instanceof Order.Award award) {
            Fixture fixture = toAward(award);
            return tournament.with(
                    fixture,
                    Score.walkoverTo(
                            fixture.first().equals(entrant(award.name()).name()), tournament.terms()));
        } else if (order instanceof Order.Undo undo) {
            return undo(toUndo(undo));
        } else if (order instanceof Order.Relocate move) {
            Entrant entrant = entrant(move.name());
            require(!entrant.isHouse(), entrant.name() + " is a house bot, and needs no machine of its own");
            return tournament.with(entrant.with(Entrant.Flag.MOVABLE, true));
        } else if (order instanceof Order.Seed seed) {
            return seed(entrant(seed.name()), seed.place());
        }
        require(!tournament.started(), "it has started already");
        require(
                tournament.stillIn().size() >= TournamentSetup.MIN_PLAYERS,
                "a tournament needs " + TournamentSetup.MIN_PLAYERS + " entrants to start");
        return tournament.start();
    }

    private Tournament pause(boolean wanted) throws Refused {
        Proceedings proceedings = draw.tournament().proceedings();
        require(!draw.tournament().isOver(), "the tournament is over");
        require(proceedings.paused() != wanted, wanted ? "it is paused already" : "it is not paused");
        return draw.tournament()
                .with(proceedings
                        .pausing(wanted)
                        .calling(draw.due().stream().filter(begun).toList()));
    }

    private Tournament rename(Entrant entrant, String to) throws Refused {
        require(!to.isEmpty(), "the new name is empty");
        require(
                draw.tournament()
                        .knownAs(to)
                        .filter(other -> !other.equals(entrant))
                        .isEmpty(),
                "someone else has entered as \"" + to + "\"");
        return draw.tournament().with(entrant.named(to));
    }

    private Tournament withdraw(Entrant entrant) throws Refused {
        require(!entrant.is(Entrant.Flag.WITHDRAWN), entrant.name() + " has been withdrawn already");
        require(
                !draw.tournament().started() || draw.nextOf(entrant.name()).isPresent(),
                entrant.name() + " has no match left");
        return withForfeits(draw.tournament().with(entrant.with(Entrant.Flag.WITHDRAWN, true)));
    }

    private Tournament undo(Fixture fixture) throws Refused {
        Tournament before = draw.tournament();
        require(
                before.proceedings().undone() < Proceedings.MAX_UNDONE,
                "a tournament can have no more than " + Proceedings.MAX_UNDONE + " results undone");
        Tournament after = before.with(before.proceedings()
                        .replaying(fixture.number())
                        .calling(draw.due().stream().filter(begun).toList()))
                .withOnlyTheResultsOf(before);
        require(
                after.hasRoomFor(before) && Draw.of(after).keeps(draw, begun),
                "a match has been played or begun that follows from " + fixture.first() + " v " + fixture.second());
        return after;
    }

    /** Whoever had that place gets the one that is given up. */
    private Tournament seed(Entrant entrant, int place) throws Refused {
        Tournament tournament = draw.tournament();
        require(!tournament.started(), "the seeds cannot change after the start");
        require(
                place >= 1 && place <= tournament.terms().places(),
                "a seed is from 1 to " + tournament.terms().places());
        return tournament
                .withEntrants(tournament.entrants().stream()
                        .map(other -> other.seed() == place ? other.seeded(entrant.seed()) : other)
                        .toList())
                .with(entrant.seeded(place));
    }

    private Fixture toAward(Order.Award award) throws Refused {
        String name = entrant(award.name()).name();
        return draw.nextOf(name)
                .filter(next -> next.state() != Fixture.State.LATER && isMeant(award.fixture(), next))
                .orElseThrow(() -> new Refused(name + " has no match that is due or being played"));
    }

    /** A walkover against someone who has been withdrawn would only be given again. */
    private Fixture toUndo(Order.Undo undo) throws Refused {
        String name = entrant(undo.name()).name();
        List<String> stillIn =
                draw.tournament().stillIn().stream().map(Entrant::name).toList();
        return draw.decided().stream()
                .filter(fixture -> fixture.has(name) && isMeant(undo.fixture(), fixture))
                .filter(fixture -> !fixture.isWalkover() || stillIn.containsAll(fixture.players()))
                .reduce((earlier, later) -> later)
                .orElseThrow(() -> new Refused(name + " has no result that can be taken back"));
    }

    private static boolean isMeant(int number, Fixture fixture) {
        return number == Order.IMPLIED || number == fixture.number();
    }

    /** In any case, if that leaves no doubt. */
    private Entrant entrant(String name) throws Refused {
        Tournament tournament = draw.tournament();
        List<Entrant> alike = tournament.entrants().stream()
                .filter(entrant -> entrant.name().equalsIgnoreCase(name))
                .toList();
        return tournament
                .entrant(name)
                .or(() -> alike.stream().filter(only -> alike.size() == 1).findFirst())
                .orElseThrow(() -> new Refused("nobody has entered as \"" + name + "\""
                        + (tournament.entrants().isEmpty() ? "" : ", only " + String.join(", ", tournament.names()))));
    }

    private static void require(boolean condition, String otherwise) throws Refused {
        if (!condition) {
            throw new Refused(otherwise);
        }
    }
}
