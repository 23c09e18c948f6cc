package squash.launcher.sniffer;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import squash.launcher.Commands;
import squash.launcher.console.Terminal;

/** What a command gave, when run in this process. Only for those that open no socket. */
public record Outcome(int status, List<String> out, String err) {
    private static final ObjectMapper JSON = new ObjectMapper();

    public static Outcome of(String... args) {
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        int status = Commands.run(List.of(args), new Terminal(out, err));
        return new Outcome(
                status, out.toString(StandardCharsets.UTF_8).lines().toList(), err.toString(StandardCharsets.UTF_8));
    }

    List<JsonNode> json() {
        return out.stream().map(Outcome::parse).toList();
    }

    /** This field of each line. */
    List<String> each(String field) {
        return json().stream().map(line -> line.path(field).asText()).toList();
    }

    static JsonNode parse(String line) {
        try {
            return JSON.readTree(line);
        } catch (IOException e) {
            throw new AssertionError("Not JSON: " + line, e);
        }
    }
}
