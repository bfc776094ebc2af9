package sudoku.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import sudoku.formats.link.FPuzzlesLinks;
import sudoku.formats.scan.Suspects;

/** Seeded mixtures and mutations of every format. {@code -Dsudoku.fuzz=N} runs N mutations. */
class NothingDroppedTest {
    private static final List<Spelt> READABLE = Spelt.all();
    private static final List<String> WORDS =
            List.of("Here is another one", "Thanks, that was fun!", "Posted on 12 March 2024");
    private static final String HARMFUL = "[]{}<>\"',:;|+-=&%#/\\ \n\t0123456789.azAZ\u00e9";

    @Test
    void everyPartThatCouldBeAPuzzleIsReadOrNamedWithItsLine() {
        Random random = new Random(1);
        for (int round = 0; round < 300; round++) {
            StringBuilder text = new StringBuilder();
            List<Consumer<Entry>> expected = new ArrayList<>();
            for (int part = 0; part < 5; part++) {
                text.append(random.nextBoolean() ? WORDS.get(random.nextInt(WORDS.size())) + "\n" : "");
                long first = text.chars().filter(mark -> mark == '\n').count() + 1;
                Spelt spelt = random.nextBoolean()
                        ? READABLE.get(random.nextInt(READABLE.size()))
                        : new Spelt(unreadable(random), "");
                text.append(spelt.text().strip()).append("\n\n");
                expected.add(entry -> {
                    assertThat(entry.line())
                            .as("%s", text)
                            .isBetween(first, first + spelt.text().lines().count() - 1);
                    assertThat(entry instanceof Entry.Problem ? "" : Samples.describe(entry))
                            .as("%s", text)
                            .isEqualTo(spelt.line());
                });
            }
            List<Entry> entries = PuzzleReader.readAll(text.toString());

            assertThat(entries).as("%s", text).hasSameSizeAs(expected);
            IntStream.range(0, entries.size()).forEach(i -> expected.get(i).accept(entries.get(i)));
            assertThat(entries)
                    .allMatch(entry -> !(entry instanceof Entry.Found found)
                            || found.title().filter(Suspects::couldBePuzzle).isEmpty());
        }
    }

    @Test
    void noMutationEndsInAnythingButPuzzlesAndRefusals() {
        Random random = new Random(2);
        for (int round = Integer.getInteger("sudoku.fuzz", 6000); round > 0; round--) {
            StringBuilder text = new StringBuilder(
                    READABLE.get(random.nextInt(READABLE.size())).text());
            for (int edits = 1 + random.nextInt(4); edits > 0 && text.length() > 2; edits--) {
                mutate(text, random);
            }
            // A link's own mutations seldom get past its packing.
            String input = text.indexOf("\"grid\"") >= 0 && random.nextBoolean()
                    ? FPuzzlesLinks.write(text.toString())
                    : text.toString();

            assertThatCode(() -> assertThat(Samples.read(input)).isNotEmpty())
                    .as("%s", input)
                    .doesNotThrowAnyException();
        }
    }

    private static void mutate(StringBuilder text, Random random) {
        int from = random.nextInt(text.length());
        int to = Math.min(text.length(), from + 1 + random.nextInt(random.nextBoolean() ? 3 : 60));
        switch (random.nextInt(5)) {
            case 0 -> text.delete(from, to);
            case 1 -> text.insert(random.nextInt(text.length()), text.substring(from, to));
            case 2 -> text.setCharAt(from, HARMFUL.charAt(random.nextInt(HARMFUL.length())));
            case 3 -> text.insert(from, random.nextBoolean() ? "99999999999" : "-1");
            default -> text.insert(from, HARMFUL.charAt(random.nextInt(HARMFUL.length())));
        }
    }

    private static String unreadable(Random random) {
        String cells = Samples.CLASSIC;
        return switch (random.nextInt(6)) {
            case 5 -> "Q~" + "0".repeat(79);
            case 0 -> "https://example.org/puzzles/" + Long.toString(random.nextLong() >>> 1, 36);
            case 1 ->
                Samples.rows(Samples.each(
                        cells, "", digit -> digit == 0 ? random.nextBoolean() ? "e" : "o" : String.valueOf(digit)));
            case 2 -> cells.substring(0, 70 + random.nextInt(10));
            case 3 ->
                Base64.getEncoder()
                        .encodeToString(cells.substring(random.nextInt(9)).getBytes(StandardCharsets.UTF_8));
            default -> Samples.each(cells, "", digit -> digit == 0 ? "." : Character.toString(0x3B0 + digit));
        };
    }
}
