package sudoku.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.MessageFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import sudoku.play.config.Language;
import sudoku.testkit.Checkout;

class TranslationsTest {
    /** A choice only makes words agree in number, which some languages need and others do not. */
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\d++)(?!,choice)");
    /** A key written out in full, as the first argument of a look-up or the second of a command. */
    private static final Pattern USED_KEY = Pattern.compile(
            "(?:(?<![.\\w])(?:WORDS|TEXT)\\.(?:get|message)\\(|new Command\\(\\s*WORDS,)\\s*\"([\\w.-]+)\"\\s*[,)]");

    static List<Path> bundles() throws IOException {
        try (Stream<Path> files = Files.walk(Checkout.root())) {
            return files.filter(file -> file.endsWith("messages.properties"))
                    .filter(file -> file.toString().replace('\\', '/').contains("/src/main/resources/"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("bundles")
    void everyLanguageHasTheSameKeysAndPlaceholders(Path english) {
        for (Language language : List.of(Language.SPANISH, Language.PORTUGUESE)) {
            Path translation = english.resolveSibling("messages_" + language.code() + ".properties");
            assertThat(placeholdersByKey(translation)).as("%s", translation).isEqualTo(placeholdersByKey(english));
        }
    }

    @ParameterizedTest
    @MethodSource("bundles")
    void everyKeyThatTheCodeNamesExists(Path english) throws IOException {
        Path code = Path.of(english.getParent().toString().replaceFirst("main(.)resources", "main$1java"));
        List<String> used = new ArrayList<>();
        try (Stream<Path> sources = Files.list(code)) {
            for (Path source : sources.filter(Files::isRegularFile).toList()) {
                USED_KEY.matcher(Files.readString(source)).results().forEach(key -> used.add(key.group(1)));
            }
        }
        assertThat(read(english).stringPropertyNames()).containsAll(used);
    }

    private static Map<String, Set<String>> placeholdersByKey(Path bundle) {
        Properties texts = read(bundle);
        return texts.stringPropertyNames().stream().collect(Collectors.toMap(key -> key, key -> {
            String pattern = texts.getProperty(key);
            // Throws if the braces do not match.
            assertThat(new MessageFormat(pattern.replace("'", "''")).toPattern())
                    .as(key)
                    .isNotNull();
            return PLACEHOLDER
                    .matcher(pattern)
                    .results()
                    .map(placeholder -> placeholder.group(1))
                    .collect(Collectors.toCollection(TreeSet::new));
        }));
    }

    private static Properties read(Path bundle) {
        try (Reader reader = Files.newBufferedReader(bundle)) {
            Properties texts = new Properties();
            texts.load(reader);
            return texts;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
