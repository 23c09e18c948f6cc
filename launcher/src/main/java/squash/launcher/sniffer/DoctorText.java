package squash.launcher.sniffer;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import squash.launcher.console.Table;
import squash.net.sniffer.doctor.Diagnosis;
import squash.net.sniffer.doctor.Evidence;
import squash.net.sniffer.doctor.InterfaceCheck;
import squash.net.sniffer.doctor.Peer;
import squash.net.sniffer.doctor.Problem;
import squash.net.sniffer.doctor.Route;
import squash.net.sniffer.doctor.RouteHealth;
import squash.net.sniffer.doctor.RouteVerdict;
import squash.sim.court.Text;

/** The doctor's report, for people: the interfaces, the peers, a verdict on each route, and what to do. */
record DoctorText(AnsiStyle ansi) {
    private static final int WIDTH = 100;
    private static final int MARGIN = 11;

    List<String> of(Evidence evidence, Diagnosis diagnosis) {
        var lines = new ArrayList<String>(table(interfaces(evidence)));
        if (!evidence.peers().isEmpty()) {
            lines.addAll(table(peers(evidence)));
        }
        // Where a finding gives a fix, the verdicts that it explains need not repeat it.
        var fixes = new HashSet<String>(Set.of(""));
        diagnosis.findings().forEach(finding -> fixes.add(finding.fix()));
        for (RouteVerdict verdict : diagnosis.verdicts()) {
            String style = verdict.word().equals("works")
                    ? AnsiStyle.GREEN
                    : verdict.word().equals("unknown") ? AnsiStyle.BOLD : AnsiStyle.YELLOW;
            lines.addAll(paragraph(verdict.route().label(), style, verdict.word() + ". " + verdict.text()));
            if (fixes.stream().noneMatch(told -> told.contains(verdict.fix()))) {
                fixes.add(verdict.fix());
                lines.addAll(paragraph("  fix", AnsiStyle.PLAIN, verdict.fix()));
            }
        }
        diagnosis.findings().forEach(problem -> lines.addAll(of(problem)));
        if ((diagnosis.verdicts().stream().allMatch(verdict -> verdict.word().equals("unknown"))
                        || diagnosis.findings().stream()
                                .anyMatch(finding -> finding.cause().equals("nobody-heard")))
                && !diagnosis.preventsPlay()) {
            lines.addAll(List.of("", "No fault was found here, but the doctor cannot tell about other machines."));
        } else if (!diagnosis.preventsPlay()) {
            lines.addAll(List.of("", ansi.write(AnsiStyle.GREEN, "Nothing here prevents play.")));
        }
        return lines;
    }

    /** After an empty line. */
    List<String> of(Problem problem) {
        var lines = new ArrayList<>(List.of(""));
        lines.addAll(paragraph(
                problem.preventsPlay() ? "PROBLEM" : "note",
                problem.preventsPlay() ? AnsiStyle.RED : AnsiStyle.YELLOW,
                problem.text()));
        lines.addAll(paragraph("  fix", AnsiStyle.PLAIN, problem.fix()));
        return lines;
    }

    private static List<List<String>> interfaces(Evidence evidence) {
        var rows = new ArrayList<List<String>>();
        rows.add(List.of("INTERFACE", "ADDRESS", "JOIN", "SEND", "LOOPBACK"));
        for (InterfaceCheck check : evidence.checks()) {
            rows.add(
                    evidence.isUntested()
                            ? List.of(check.name(), check.subnet(), "-", "-", "-")
                            : List.of(
                                    check.name(),
                                    check.subnet(),
                                    Objects.requireNonNullElse(check.joinRefused(), "ok"),
                                    check.sendRefused().getOrDefault(Route.MULTICAST, "ok"),
                                    check.loopedBack().contains(Route.MULTICAST) ? "ok" : "silent"));
        }
        evidence.unused().forEach((name, why) -> rows.add(List.of(name, why)));
        return rows;
    }

    private static List<List<String>> peers(Evidence evidence) {
        var rows = new ArrayList<List<String>>();
        rows.add(List.of("PEER", "ADDRESS", "MULTICAST IN/OUT", "BROADCAST IN/OUT", "UNICAST IN/OUT", "ROUND TRIP"));
        for (Peer peer : evidence.peers()) {
            var row = new ArrayList<>(List.of(peer.court() == null ? "doctor" : "court " + peer.court()));
            if (evidence.isHere(peer)) {
                row.add("this machine");
            } else {
                row.add(peer.address().host().toString());
                Stream.of(Route.values())
                        .forEach(route -> row.add(cell(peer.from(route)) + " / " + cell(peer.to(route))));
                Double trip = peer.roundTripMs(Route.UNICAST);
                row.add(trip == null ? "-" : Text.fixed(trip, 1) + " ms");
            }
            rows.add(row);
        }
        return rows;
    }

    private static String cell(RouteHealth health) {
        Integer loss = health.lossPercent();
        return switch (health.state()) {
            case WORKS -> loss == null || loss == 0 ? "ok" : loss + "% lost";
            case UNTESTED -> "-";
            case STOPPED, BLOCKED -> health.label();
        };
    }

    private List<String> table(List<List<String>> rows) {
        var lines = new ArrayList<String>();
        Table.lines(rows, column -> false)
                .forEach(line -> lines.add(ansi.write(lines.isEmpty() ? AnsiStyle.BOLD : AnsiStyle.PLAIN, line)));
        lines.add("");
        return lines;
    }

    /** Wrapped beside its label, but never inside a command, which the user will copy. */
    private List<String> paragraph(String label, String style, String text) {
        var rows = new ArrayList<String>();
        for (String word : text.split(" (?=[^`]*(`[^`]*`[^`]*)*$)", -1)) {
            int last = rows.size() - 1;
            if (last >= 0 && MARGIN + rows.get(last).length() + 1 + word.length() <= WIDTH) {
                rows.set(last, rows.get(last) + " " + word);
            } else {
                rows.add(word);
            }
        }
        return IntStream.range(0, rows.size())
                .mapToObj(row ->
                        (row == 0 ? ansi.write(style, label) + " ".repeat(MARGIN - label.length()) : " ".repeat(MARGIN))
                                + ansi.write(AnsiStyle.PLAIN, rows.get(row)))
                .toList();
    }
}
