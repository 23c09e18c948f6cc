package squash.sim.match;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.player.ServiceBox;
import squash.sim.rules.Board;
import squash.sim.rules.Call;
import squash.sim.rules.FinalRally;
import squash.sim.rules.InPlay;
import squash.sim.rules.Opening;
import squash.sim.rules.RefereeInput;
import squash.sim.rules.RosterPlayer;
import squash.sim.rules.Rules;
import squash.sim.rules.Seat;
import squash.sim.rules.Setup;
import squash.sim.rules.Start;
import squash.sim.rules.Verdict;
import squash.sim.rules.Withdrawal;

/** One look at a match court: calls the rally that has ended, seats the players, and opens the next rally. */
final class MatchReferee {
    /** An opening is published this long ahead, so that everyone has heard of it in time. */
    private static final double NOTICE_SECONDS = 0.7;

    /** From a call to the notice of the next opening. */
    private static final double AFTER_RALLY_SECONDS = 1.3;

    private static final double AFTER_GAME_SECONDS = 4;
    private static final double AFTER_MATCH_SECONDS = 6;
    /** From a knock-up ball's opening to the earliest notice of the next. */
    private static final double NEXT_FEED_SECONDS = 0.3;

    /** With nobody in line, a player's own window sits them out. The limit stays on the board this long for it. */
    private static final double READY_GRACE_SECONDS = 2;

    private static final int FEED_LEAN = 50;

    private final Rules rules;
    private final Setup.Match setup;
    private final Board board;
    private final RefereeInput input;
    private final CourtTime now;
    private final RandomGenerator random;
    private final Map<Id, Integer> wins;
    private final List<Call> calls;
    private Board.Phase phase;
    private Seating seating;
    private List<Seat> seats;
    private @Nullable Opening opening;
    private Start.@Nullable Serve nextServe;
    private int rallies;
    private CourtTime nextAt;
    private @Nullable CourtTime readyBy;
    private @Nullable Withdrawal withdrawal;
    private Rivalries rivalries;
    private CourtTime begunAt;

    /** Whether a person who was ready has just been given another opponent. */
    private boolean newPair;

    MatchReferee(Rules rules, Board board, RefereeInput input, CourtTime now, RandomGenerator random) {
        this.rules = rules;
        setup = (Setup.Match) rules.setup();
        this.board = board;
        this.input = input;
        this.now = now;
        this.random = random;
        wins = new HashMap<>(board.wins());
        calls = new ArrayList<>(board.calls());
        phase = board.phase();
        seats = board.seats();
        seating = Seating.of(setup.players(), input, Seating.byClaim(seats, input), board.line());
        opening = board.inPlay().stream().map(InPlay::opening).findFirst().orElse(null);
        nextServe = board.nextServe();
        rallies = board.rallies();
        readyBy = board.readyBy();
        nextAt = board.nextAt();
        withdrawal = board.withdrawal();
        rivalries = new Rivalries(board.rivalries());
        begunAt = board.matchBegunAt();
    }

    Board decide() {
        if (opening != null && opening.start() instanceof Start.Serve serve) {
            follow(opening, serve);
        }
        Optional<Id> ball = ballInUse();
        boolean rallyIsOn = opening != null && opening.start() instanceof Start.Serve;
        boolean resultIsOnShow = phase == Board.Phase.OVER && now.isBefore(nextAt);
        if (!rallyIsOn && !resultIsOnShow) {
            reseat();
            goOn(ball);
        }
        List<Id> players = input.players().stream().map(RosterPlayer::id).toList();
        wins.keySet().retainAll(players);
        List<Id> queue = input.balls().stream()
                .filter(other -> !ball.equals(Optional.of(other)))
                .toList();
        List<InPlay> inPlay = opening == null ? List.of() : List.of(new InPlay(opening, 0));
        return new Board(
                phase,
                seats,
                seating.line(),
                wins,
                queue,
                inPlay,
                calls,
                rallies,
                nextAt,
                nextServe,
                null,
                readyLimit().orElse(null),
                withdrawal,
                rivalries.among(players).all(),
                begunAt);
    }

    /** The clock runs while somebody who is not ready holds up a line, or two people on court who are ready. */
    private Optional<CourtTime> readyLimit() {
        long keen = seating.onCourt()
                .filter(player -> player.isPerson() && isReady(player))
                .count();
        boolean runs = phase == Board.Phase.KNOCK_UP
                && opening != null
                && (seating.othersWait() || keen >= 2)
                && !unready().isEmpty();
        return Optional.of(readyBy == null ? now.plus(Board.READY_SECONDS) : readyBy)
                .filter(limit -> runs && now.secondsSince(limit) < READY_GRACE_SECONDS);
    }

    private List<Id> unready() {
        return seating.onCourt()
                .filter(player -> !isReady(player))
                .map(RosterPlayer::id)
                .toList();
    }

    private Optional<Id> ballInUse() {
        if (opening != null && input.balls().contains(opening.ball())) {
            return Optional.of(opening.ball());
        }
        return input.balls().stream().min(Comparator.comparing(board.queue()::contains));
    }

    private void follow(Opening rally, Start.Serve serve) {
        FinalRally finalRally = input.finalRallyOf(rally).orElse(null);
        if (!input.balls().contains(rally.ball())) {
            call(rally, serve, Verdict.let(now));
        } else if (finalRally == null
                ? now.isBefore(rally.at())
                : finalRally.rally().awaitsServe()) {
            awaitServe(rally, serve);
        } else if (finalRally != null) {
            finalRally
                    .verdict(rules)
                    .flatMap(verdict -> setup.interference()
                            ? new InterferenceReview(rules, input, serve, finalRally.rally(), now).review(verdict)
                            : Optional.of(verdict))
                    .ifPresent(verdict -> call(rally, serve, finalRally.orLet(verdict, serve, input)));
        }
    }

    private void awaitServe(Opening rally, Start.Serve serve) {
        ServiceBox other = serve.box().other();
        if (isPaused() || seating.isDueToChange()) {
            opening = null;
        } else if (serve.boxIsChoice()
                && input.is(serve.server(), server -> server.wishes().box() == other)) {
            nextServe = order().serve(order().placeOf(serve.server()), other, true);
            CourtTime at = now.plus(NOTICE_SECONDS).orLater(rally.at().plusMicros(1));
            opening = new Opening(rally.ball(), rally.rally(), at, nextServe);
        }
    }

    private void call(Opening rally, Start.Serve serve, Verdict verdict) {
        var before = scoring();
        Id winner = verdict.winner();
        List<Seat> score = winner == null ? seats : before.afterRallyTo(winner);
        Set<Call.Remark> remarks = EnumSet.noneOf(Call.Remark.class);
        opening = null;
        withdrawal = null;
        seats = score;
        if (winner != null && before.winsGame(winner) && setup.handicap()) {
            rivalries = rivalries.afterGame(score);
        }
        if (winner != null && before.winsMatch(winner)) {
            remarks.addAll(Set.of(Call.Remark.GAME, Call.Remark.MATCH));
            serve.sideOf(winner).forEach(player -> wins.merge(player, 1, Integer::sum));
            phase = Board.Phase.OVER;
            nextServe = null;
            nextAt = now.plus(AFTER_MATCH_SECONDS);
        } else if (winner != null && before.winsGame(winner)) {
            remarks.add(Call.Remark.GAME);
            startGame(winner, score);
            nextAt = now.plus(AFTER_GAME_SECONDS);
        } else {
            int place = order().placeOf(serve.server());
            if (winner != null && !serve.sideOf(winner).contains(serve.server())) {
                remarks.add(Call.Remark.HAND_OUT);
                nextServe = order().serve(place + 1, ServiceBox.RIGHT, true);
            } else {
                nextServe = order().serve(
                                place,
                                winner == null ? serve.box() : serve.box().other(),
                                false);
            }
            scoring().stakes().ifPresent(remarks::add);
            nextAt = now.plus(AFTER_RALLY_SECONDS);
        }
        calls.add(new Call(board.callCount() + 1, rally.ball(), rally.rally(), verdict, score, remarks));
    }

    private Scoring scoring() {
        return new Scoring(setup, seats, seating.othersWait());
    }

    private ServingOrder order() {
        return new ServingOrder(seats);
    }

    private void startGame(Id servingSide, List<Seat> score) {
        seats = ServingOrder.startingWith(servingSide, rivalries.start(setup, score))
                .seats();
        nextServe = order().serve(
                        order().placeOf(Seat.sideOf(seats, servingSide).get(0).player()), ServiceBox.RIGHT, true);
    }

    /** A new pair starts a new match. In doubles a substitute plays on, unless a seat stays empty. */
    private void takeSeats(List<RosterPlayer> players) {
        ServingOrder old = order();
        seats = setup.players() == Doubles.PLAYERS
                ? Doubles.seat(seats, players)
                : Seat.eachASide(players, player -> 0, player -> 0);
        if (nextServe != null && seats.size() == Doubles.PLAYERS) {
            nextServe = order().serve(old.placeOf(nextServe.server()), nextServe.box(), nextServe.boxIsChoice());
        } else {
            seats = seats.stream().map(seat -> seat.scoring(0, 0).startingOn(0)).toList();
            nextServe = null;
        }
    }

    private void reseat() {
        boolean isOver = phase == Board.Phase.OVER;
        boolean timeIsUp = readyBy != null && !now.isBefore(readyBy) && seating.othersWait();
        Withdrawal givenUp = nextServe == null ? null : withdrawal();
        boolean canTell = nextServe == null || seating.hearsMost();
        if (isOver || timeIsUp || (seating.isDueToChange() && (canTell || givenUp != null))) {
            int most = seats.stream().mapToInt(Seat::games).max().orElse(0);
            List<Id> losers = seats.stream()
                    .filter(seat -> isOver && seat.games() < most)
                    .map(Seat::player)
                    .toList();
            nextServe = canTell ? nextServe : null;
            List<Id> old = seating.seated();
            seating = seating.next(timeIsUp ? unready() : losers);
            takeSeats(seating.onCourt().toList());
            if (givenUp != null && (!canTell || nextServe != null)) {
                withdrawal = givenUp.with(canTell ? Withdrawal.Outcome.SUBSTITUTED : Withdrawal.Outcome.UNFINISHED);
            } else if (givenUp != null
                    && givenUp.winners().stream().map(Seat::player).noneMatch(seating::hasGivenUp)) {
                withdrawal = givenUp;
                givenUp.winners().forEach(seat -> wins.merge(seat.player(), 1, Integer::sum));
            }
            readyBy = null;
            newPair = !old.containsAll(seating.seated())
                    && seating.onCourt()
                            .anyMatch(player -> player.isPerson() && isReady(player) && old.contains(player.id()));
        }
        if (nextServe == null && setup.players() == Doubles.PLAYERS) {
            seats = Doubles.asWished(seats, seating.onCourt().toList());
        }
    }

    /** Of the first on court who has left, or asks to sit out, if anyone has. */
    private @Nullable Withdrawal withdrawal() {
        return seats.stream()
                .map(Seat::player)
                .filter(seating::hasGivenUp)
                .findFirst()
                .map(player -> new Withdrawal(now, player, seating.whyGone(player), seats, Withdrawal.Outcome.WALKOVER))
                .orElse(null);
    }

    /** A new pair gets a ball first. By the time it is up, their windows have taken back an earlier "ready". */
    private boolean mayStart() {
        boolean ballIsComing = opening != null
                && now.isBefore(opening.at())
                && seating.onCourt().anyMatch(RosterPlayer::isPerson);
        return !newPair && !ballIsComing && unready().isEmpty();
    }

    private void goOn(Optional<Id> ball) {
        boolean isFull = seats.size() == setup.players();
        if (ball.isEmpty() || (!isFull && seating.onCourt().noneMatch(RosterPlayer::isPerson))) {
            phase = Board.Phase.WAITING;
            opening = null;
        } else if (isPaused()) {
            phase = Board.Phase.PAUSED;
            opening = null;
        } else if (isFull && (nextServe != null || mayStart())) {
            phase = Board.Phase.PLAY;
            serve(ball.get());
        } else {
            phase = isFull ? Board.Phase.KNOCK_UP : Board.Phase.WAITING;
            knockUp(ball.get());
        }
    }

    private void serve(Id ball) {
        opening = null;
        if (nextServe == null) {
            begunAt = now;
            startGame(seats.get(random.nextInt(seats.size())).player(), seats);
            nextAt = now.plus(AFTER_RALLY_SECONDS);
        } else if (!now.isBefore(nextAt)) {
            opening = new Opening(ball, ++rallies, now.plus(NOTICE_SECONDS), nextServe);
        }
    }

    private void knockUp(Id ball) {
        if (opening != null && !opening.ball().equals(ball)) {
            opening = null;
        }
        boolean wanted = opening == null
                || input.finalRallyOf(opening)
                        .flatMap(known -> known.verdict(rules))
                        .isPresent()
                || seating.onCourt().anyMatch(player -> player.wishes().freshBall());

        if (newPair || (wanted && !now.isBefore(nextAt))) {
            var feed = new Start.Launch(random.nextBoolean() ? FEED_LEAN : -FEED_LEAN);
            CourtTime at = now.plus(NOTICE_SECONDS);
            opening = new Opening(
                    ball, 0, opening == null ? at : at.orLater(opening.at().plusMicros(1)), feed);
            nextAt = opening.at().plus(NEXT_FEED_SECONDS);
        }
    }

    private boolean isPaused() {
        return seating.onCourt().anyMatch(RosterPlayer::away) || (seats.size() > 1 && seating.allWantAPause());
    }

    private static boolean isReady(RosterPlayer player) {
        return !player.isPerson() || player.wishes().ready();
    }
}
