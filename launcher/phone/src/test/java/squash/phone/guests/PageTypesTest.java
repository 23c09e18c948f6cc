package squash.phone.guests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.ParameterizedType;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import squash.sim.player.Shot;

/** Holds the types that the page's script is checked against to the server's records. */
class PageTypesTest {
    private static final Path MODULE = Path.of(System.getProperty("squash.root"), "launcher/phone");

    @Test
    void thePageHasTheServersTypes() throws IOException {
        String expected = Stream.of(FromPage.class, ToPage.class)
                .flatMap(root -> Stream.concat(
                        Stream.of(root),
                        Stream.of(root.getDeclaredClasses()).sorted(Comparator.comparing(Class::getName))))
                .map(PageTypesTest::declaration)
                .collect(Collectors.joining(
                        "",
                        "// Follows from FromPage.java and ToPage.java: see PageTypesTest.\n",
                        declaration(PageButton.class) + declaration(Shot.class)));
        Path fresh = Files.writeString(MODULE.resolve("target/messages.d.ts"), expected);

        assertThat(MODULE.resolve("src/test/page/messages.d.ts"))
                .as("if the messages have changed, copy %s over it", fresh)
                .hasContent(expected);
    }

    private static String declaration(Class<?> type) {
        String name = type.getSimpleName();
        if (type.isRecord()) {
            String tag = type.getInterfaces().length == 0 ? "" : "  type: '" + name + "';\n";
            return Stream.of(type.getRecordComponents())
                    .map(field -> "  " + field.getName() + ": " + typeOf(field.getAnnotatedType()) + ";\n")
                    .collect(Collectors.joining("", "interface " + name + " {\n" + tag, "}\n"));
        }
        Stream<String> cases = type.isEnum()
                ? Stream.of(type.getEnumConstants()).map(constant -> "'" + constant + "'")
                : Stream.of(type.getPermittedSubclasses())
                        .map(Class::getSimpleName)
                        .sorted();
        return cases.collect(Collectors.joining(" | ", "type " + name + " = ", ";\n"));
    }

    private static String typeOf(AnnotatedType type) {
        String orNull = type.isAnnotationPresent(Nullable.class) ? " | null" : "";
        if (type instanceof AnnotatedParameterizedType list) {
            assertThat(((ParameterizedType) list.getType()).getRawType()).isEqualTo(List.class);
            return typeOf(list.getAnnotatedActualTypeArguments()[0]) + "[]" + orNull;
        }
        String name = ((Class<?>) type.getType()).getSimpleName();
        return switch (name) {
                    case "int", "Integer", "double", "Double" -> "number";
                    case "String" -> "string";
                    default -> name;
                }
                + orNull;
    }
}
