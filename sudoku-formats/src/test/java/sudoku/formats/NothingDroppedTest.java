package sudoku.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import sudoku.engine.line.PuzzleLine;
import sudoku.engine.published.FigureNames;
import sudoku.engine.published.Sight;
import sudoku.engine.text.Message;
import sudoku.formats.link.FPuzzlesLinks;
import sudoku.formats.scan.Suspects;

/** Seeded mixtures and mutations of every format. {@code -Dsudoku.fuzz=N} runs N mutations. */
class NothingDroppedTest {
    private static final List<Spelt> READABLE = Spelt.all();
    private static final List<String> WORDS =
            List.of("Here is another one", "Thanks, that was fun!", "Posted on 12 March 2024");
    private static final String DRAWN =
            ("{size:4,grid:[[{c:2},{value:2,given:true},{},{region:1}]," + "[{},{},{},{}],".repeat(2)
                    + "[{},{},{},{}]],solution:[1,2,3,4,3,4,1,2,2,1,4,3,4,3,2,1],fogofwar:['R1C1'],ruleset:'Words',"
                    + "line:[{lines:[['R1C1','R2C2']],outlineC:'#123456',width:0.3}],circle:[{cells:['R0C1'],baseC:'#FFFFFF',width:0.5,value:'a'}],"
                    + "text:[{cells:['R1C1','R1C2'],value:'x',size:0.5,angle:45}],cage:[{cells:['R3C3'],value:'7',fontC:'#FF0000'}],"
                    + "killercage:[{cells:['R2C1','R2C2'],value:'7'}],arrow:[{cells:['R4C1'],lines:[['R4C1','R4C2','R4C4']]}],"
                    + "littlekillersum:[{cell:'R0C0',direction:'DR',value:'10'}],quadruple:[{cells:['R1C1','R1C2','R2C1','R2C2'],values:[1]}],"
                    + "extraregion:[{cells:['R1C1','R1C2','R4C1','R4C2']}],maximum:[{cell:'R2C2'}],lockout:[{lines:[['R1C1','R1C2','R1C3']]}]}");
    private static final Pattern VALUE = Pattern.compile("'[^']*'|(?<=[:,\\[])[\\w.#-]+(?=[,}\\]])");
    private static final List<String> ODD_VALUES = List.of(
            "-1",
            "0",
            "26",
            "1e30",
            "0.0001",
            "null",
            "true",
            "[]",
            "[[]]",
            "''",
            "'?'",
            "'R9C9'",
            "'R4C4'",
            "'R-9C99'",
            "'#12'",
            "'rgba(1,2'",
            "'rgb(999,-5,0.5)'",
            "'hsl(1e9,1%,1%)'",
            "'M1e38 1A0 0 0 1 1 1 1z'",
            "'M0 0C1e9 1e9 -1e9 5 0 0'",
            "'zz'",
            "'FOW'",
            "'a\\nb'");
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

    @Test
    void aMutatedDrawingIsRefusedOrElseCanBeStoredAndPassedOn() {
        Random random = new Random(3);
        for (int round = Integer.getInteger("sudoku.fuzz", 6000) / 6; round > 0; round--) {
            boolean zipped = random.nextBoolean();
            StringBuilder text = new StringBuilder(zipped ? PublishedTest.ZIPPED : DRAWN);
            for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
                List<MatchResult> values = VALUE.matcher(text).results().toList();
                if (random.nextInt(3) == 0 || values.isEmpty()) {
                    mutate(text, random);
                } else {
                    MatchResult value = values.get(random.nextInt(values.size()));
                    text.replace(value.start(), value.end(), ODD_VALUES.get(random.nextInt(ODD_VALUES.size())));
                }
            }
            String link =
                    zipped ? FPuzzlesLinks.writeForSudokuPad(text.toString()) : FPuzzlesLinks.write(text.toString());

            assertThatCode(() -> PuzzleReader.readAll(link).forEach(NothingDroppedTest::passOn))
                    .as("%s", text)
                    .doesNotThrowAnyException();
        }
    }

    private static void passOn(Entry entry) {
        if (entry instanceof Entry.Found found) {
            String line = PuzzleLine.write(found.puzzle(), found.publication());
            assertThat(PuzzleLine.parse(line)).isEqualTo(found.puzzle());
            assertThat(PuzzleLine.publicationIn(line, found.puzzle())).isEqualTo(found.publication());
            Sight seen = Sight.atStart(found.puzzle(), found.publication());
            FigureNames.at(0, seen.publication(), found.puzzle().geometry().shape())
                    .forEach(Message::inEnglish);
            Export export = Export.of(found, Format.SUDOKUPAD);
            if (Format.SUDOKUPAD.refusal(export).isEmpty()) {
                Samples.onlyFound(Format.SUDOKUPAD.body(export));
            }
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
