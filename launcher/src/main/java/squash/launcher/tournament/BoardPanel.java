package squash.launcher.tournament;

import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.RenderingHints;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.swing.JComponent;
import squash.net.protocol.TournamentProgress;
import squash.net.protocol.tournament.BoardWatcher;
import squash.sim.game.Words;
import squash.sim.tournament.Draw;
import squash.sim.tournament.Entrant;
import squash.sim.tournament.Standing;
import squash.sim.tournament.Tournament;
import squash.sim.tournament.TournamentSetup;
import squash.view.hud.draw.Trophy;

/** The whole board, laid out once on 1280 by 720 and scaled to the window. */
final class BoardPanel extends JComponent {
    static final int LEFT = 40;
    static final int TOP = 122;
    static final int ACROSS = 1200;
    static final int DOWN = 578;

    private static final int FULL_WIDTH = 1280;
    private static final int FULL_HEIGHT = 720;
    private static final int GAP = 14;

    private transient BoardWatcher.Overview overview = new BoardWatcher.Overview(null, List.of(), List.of());

    private transient List<BoardPen.Spot> spots = List.of();

    BoardPanel() {
        setPreferredSize(new Dimension(1120, 630));
        setOpaque(true);
    }

    void show(BoardWatcher.Overview next) {
        overview = next;
        repaint();
    }

    /** The name at this point of the window, as it was last painted. */
    Optional<BoardPen.Spot> spotAt(Point point) {
        double x = (point.x - getWidth() / 2.0) / scale() + FULL_WIDTH / 2.0;
        double y = (point.y - getHeight() / 2.0) / scale() + FULL_HEIGHT / 2.0;
        return spots.stream().filter(spot -> spot.area().contains(x, y)).findFirst();
    }

    private double scale() {
        return Math.min(getWidth() / (double) FULL_WIDTH, getHeight() / (double) FULL_HEIGHT);
    }

    @Override
    protected void paintComponent(Graphics window) {
        var graphics = (Graphics2D) window.create();
        graphics.setColor(BoardPen.BACKGROUND);
        graphics.fillRect(0, 0, getWidth(), getHeight());
        double scale = scale();
        graphics.translate((getWidth() - scale * FULL_WIDTH) / 2, (getHeight() - scale * FULL_HEIGHT) / 2);
        graphics.scale(scale, scale);
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
        spots = new ArrayList<>();
        var pen = new BoardPen(graphics, spots);
        TournamentProgress progress = overview.progress();
        if (progress == null) {
            courts(pen);
        } else {
            tournament(pen, progress.draw());
            if (progress.waits()) {
                pen.box(740, 22, 500, 84, BoardPen.RED);
                pen.bold(28, BoardPen.WHITE).centred("Waiting", 760, 48, 460);
                pen.plain(19, BoardPen.WHITE).centred("Too few entrants can be heard to decide anything", 760, 82, 460);
            } else if (!progress.tournament().isOver()) {
                announce(pen, Announcements.of(progress));
            }
        }
        graphics.dispose();
    }

    private void tournament(BoardPen pen, Draw draw) {
        Tournament tournament = draw.tournament();
        TournamentSetup terms = tournament.terms();
        heading(
                pen,
                terms.name(),
                (draw.isKnockout() ? "Knockout" : "Round robin") + " · "
                        + Words.count(tournament.entrants().size(), "entrant") + " · first to "
                        + Words.count(terms.games(), "game") + " of " + Words.count(terms.points(), "point")
                        + (terms.handicap() ? " · handicap" : "") + (terms.plate() ? " · plate" : ""));
        if (!tournament.started()) {
            entrants(pen, tournament);
        } else if (draw.isKnockout()) {
            Bracket.paint(pen, draw, overview);
        } else {
            LeagueTable.paint(pen, draw, overview);
        }
        if (tournament.isOver()) {
            pen.box(740, 22, 500, 84, BoardPen.GOLD);
            pen.box(746, 28, 72, 72, BoardPen.BACKGROUND);
            var plinth = (Graphics2D) pen.graphics().create(750, 32, 64, 64);
            new Trophy().paint(plinth, 64);
            plinth.dispose();
            pen.bold(16, BoardPen.BACKGROUND).centred("CHAMPION", 830, 42, 390);
            pen.bold(40, BoardPen.BACKGROUND)
                    .centred(Standing.tableOf(draw).get(0).name(), 830, 78, 390);
        }
    }

    /** As many as there is room for. The matches' own cards tell the rest. */
    private static void announce(BoardPen pen, List<String> lines) {
        int shown = Math.min(lines.size(), 4);
        if (shown > 0) {
            double pitch = 92.0 / Math.max(2, shown);
            pen.box(740, 14, 500, 100, BoardPen.LINE);
            for (int line = 0; line < shown; line++) {
                pen.bold(Math.min(24, 0.72 * pitch), line == 0 ? BoardPen.GOLD : BoardPen.WHITE)
                        .centred(lines.get(line), 752, 64 + (line - (shown - 1) / 2.0) * pitch, 476);
            }
        }
    }

    private static void heading(BoardPen pen, String title, String line) {
        pen.box(LEFT, 28, 6, 72, BoardPen.RED);
        pen.bold(40, BoardPen.WHITE).left(title, LEFT + 22, 48, 660);
        pen.plain(19, BoardPen.MUTED).left(line, LEFT + 22, 89, 660);
    }

    private static void entrants(BoardPen pen, Tournament tournament) {
        TournamentSetup terms = tournament.terms();
        double width = (ACROSS - 3 * GAP) / 4.0;
        for (int place = 0; place < terms.places(); place++) {
            double x = LEFT + place % 4 * (width + GAP);
            int y = TOP + 14 + place / 4 * (92 + GAP);
            boolean taken = place < tournament.entrants().size();
            pen.box(x, y, width, 92, taken ? BoardPen.LINE : BoardPen.CARD);
            (taken ? pen.bold(28, BoardPen.WHITE) : pen.plain(20, BoardPen.MUTED))
                    .centred(taken ? tournament.names().get(place) : "free", x + GAP, y + 46, width - 2 * GAP);
            if (taken) {
                Entrant entrant = tournament.entrants().get(place);
                pen.spot(x, y, width, 92, entrant.name(), null);
                pen.bold(14, BoardPen.GOLD)
                        .left(entrant.seed() > 0 ? "SEED " + entrant.seed() : "", x + GAP, y + 16, width);
                pen.plain(15, BoardPen.MUTED)
                        .centred(
                                Announcements.elsewhere(entrant, tournament).orElse(""),
                                x + GAP,
                                y + 76,
                                width - 2 * GAP);
            }
        }
        String when = terms.players() == TournamentSetup.UNTIL_TOLD
                ? "It starts when the organiser says"
                : "It starts when " + terms.players() + " have entered, or when the organiser says";
        pen.bold(26, BoardPen.GOLD).centred(when, LEFT, 610, ACROSS);
        pen.plain(22, BoardPen.WHITE)
                .centred(
                        "Enter from the launcher, or with  squash play --tournament \"" + terms.name() + "\"",
                        LEFT,
                        656,
                        ACROSS);
    }

    private void courts(BoardPen pen) {
        List<BoardWatcher.Court> courts = overview.courts();
        int columns = courts.size() <= 4 ? 2 : 3;
        int rows = courts.size() <= 6 ? 2 : 3;
        int shown = Math.min(courts.size(), columns * rows);
        heading(
                pen,
                "LAN Squash",
                overview.locked().stream()
                                .findFirst()
                                .map(BoardPrinter::wordsOf)
                                .orElse("No tournament") + " · " + (shown < courts.size() ? shown + " of " : "")
                        + Words.count(courts.size(), "court"));
        if (courts.isEmpty()) {
            pen.plain(30, BoardPen.MUTED).centred("Nobody is playing yet", LEFT, 380, ACROSS);
        }
        double width = (ACROSS + GAP) / (double) columns - GAP;
        double height = (DOWN + GAP) / (double) rows - GAP;
        for (int index = 0; index < shown; index++) {
            int row = index / columns;
            new ScoreCard(pen, LEFT + index % columns * (width + GAP), TOP + row * (height + GAP), width, height)
                    .paint(courts.get(index));
        }
    }
}
