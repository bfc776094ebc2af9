package sudoku.play.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudoku.engine.game.Help;
import sudoku.play.store.Category;
import sudoku.play.store.Result;

class ResultsTest {
    private static final Instant START = Instant.parse("2026-03-01T09:00:00Z");
    private static final Category EASY = new Category("classic", "Classic", "easy", "solve");
    private static final Help HINTED = new Help(1, 2, false);

    private static Result solved(String player, int finishedAfter, int seconds, Help help) {
        return new Result(
                player + finishedAfter,
                player,
                EASY,
                "CODE",
                START,
                START.plusSeconds(finishedAfter),
                Duration.ofSeconds(seconds),
                help,
                false);
    }

    @Test
    void aTallyCountsStartsTellsHelpApartAndIgnoresTheLanguageOfTheName() {
        Category inSpanish = new Category("classic", "Clásico", "easy", "solve");
        Result unfinished =
                new Result("u", "Ana", inSpanish, null, START, null, Duration.ofSeconds(1), Help.NONE, false);
        assertThat(Totals.of(List.of(
                        solved("Ana", 1, 90, Help.NONE),
                        solved("Ana", 2, 30, HINTED),
                        solved("Ana", 3, 61, Help.NONE),
                        solved("Ana", 4, 500, Help.NONE),
                        unfinished)))
                .singleElement()
                .satisfies(tally -> {
                    assertThat(tally.started()).isEqualTo(5);
                    assertThat(tally.solved()).isEqualTo(4);
                    assertThat(tally.best()).contains(Duration.ofSeconds(61));
                    assertThat(tally.bestAssisted()).contains(Duration.ofSeconds(30));
                    assertThat(tally.median()).contains(Duration.ofMillis(75_500));
                });
    }

    @Test
    void aRankingTakesFirstSolutionsPutsHelpLastAndSharesTies() {
        List<SourcedResult> entries = List.of(
                new SourcedResult("one", solved("Ana", 900, 5, Help.NONE)),
                new SourcedResult("one", solved("Ana", 300, 200, Help.NONE)),
                new SourcedResult("one", solved("Bo", 300, 20, HINTED)),
                new SourcedResult("two", solved("Ana", 300, 100, Help.NONE)),
                new SourcedResult("two", solved("Cy", 301, 200, Help.NONE)));

        assertThat(Ranking.of(entries, "CODE"))
                .extracting(
                        Ranking.Place::rank,
                        place -> place.entry().source(),
                        place -> place.entry().result().playerName())
                .containsExactly(
                        tuple(1, "two", "Ana"), tuple(2, "one", "Ana"), tuple(2, "two", "Cy"), tuple(4, "one", "Bo"));
        assertThat(Ranking.of(entries, "OTHER")).isEmpty();
    }

    @Test
    void aGameFromOneDiskImageCountsOnceForEachMachineThatSolvedIt() {
        List<SourcedResult> entries = List.of(
                copyOfOneGame("image", null),
                copyOfOneGame("pc1", START.plusSeconds(300)),
                copyOfOneGame("pc1-backup", START.plusSeconds(300)),
                copyOfOneGame("pc2", START.plusSeconds(420)));

        assertThat(SourcedResult.withoutCopies(entries))
                .extracting(SourcedResult::source)
                .containsExactly("pc1", "pc2");
        assertThat(SourcedResult.withoutCopies(List.of(copyOfOneGame("a", null), copyOfOneGame("b", null))))
                .hasSize(1);
    }

    private static SourcedResult copyOfOneGame(String source, Instant finished) {
        return new SourcedResult(
                source,
                new Result("id", "Ana", EASY, "CODE", START, finished, Duration.ofSeconds(9), Help.NONE, false));
    }

    @Test
    void theCsvHasAMarkForExcelAndLocalTimes() {
        List<String> row = ResultFields.of(
                solved("Zoë, \"Z\"", 400, 252, HINTED), ZoneId.of("Europe/Madrid"), CsvNotation.DECIMAL_POINT);

        assertThat(ResultFields.csv(ResultFields.headings(), List.of(row), CsvNotation.DECIMAL_POINT))
                .isEqualTo(
                        "\uFEFFplayer,variant,level,class_code,start,finish,time,checks,hints,assisted,mode,seen_before\r\n"
                                + "\"Zoë, \"\"Z\"\"\",classic,easy,CODE,2026-03-01 10:00:00,2026-03-01 10:06:40,"
                                + "0:04:12.0,1,2,yes,solve,no\r\n");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {"=1+1|'=1+1", "+34|'+34", "-x|'-x", "@a|'@a", "a;=1|a;'=1", "Jean-Luc|Jean-Luc"})
    void noNameBecomesAFormula(String name, String cell) throws IOException {
        String csv = ResultFields.csv(List.of("player"), List.of(List.of(name)), CsvNotation.DECIMAL_POINT);

        assertThat(CSVParser.parse(csv, CSVFormat.EXCEL).getRecords().get(1).get(0))
                .isEqualTo(cell);
    }

    @ParameterizedTest
    @CsvSource({"es, DECIMAL_COMMA", "pt-BR, DECIMAL_COMMA", "es-MX, DECIMAL_POINT", "en, DECIMAL_POINT"})
    void theNotationIsThatOfTheCountrysSpreadsheets(String locale, CsvNotation notation) {
        assertThat(CsvNotation.of(Locale.forLanguageTag(locale))).isEqualTo(notation);
    }
}
