package sudoku.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.formats.Samples.CLASSIC;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import sudoku.api.Variant;
import sudoku.engine.board.Digits;
import sudoku.engine.game.Position;
import sudoku.engine.generate.Generator;
import sudoku.engine.generate.Variants;
import sudoku.engine.published.Caption;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.Level;
import sudoku.engine.puzzle.Puzzle;
import sudoku.formats.code.CandidateGrids;
import sudoku.formats.link.FPuzzlesLinks;

class OtherProgramsTest {
    static List<Spelt> spellings() {
        return Spelt.all();
    }

    @ParameterizedTest(name = "spelling {index}")
    @MethodSource("spellings")
    void eachGivesItsPuzzle(Spelt spelt) {
        assertThat(Samples.read(spelt.text())).as(spelt.text()).containsExactly(spelt.line());
    }

    @ParameterizedTest(name = "spelling {index}")
    @MethodSource("spellings")
    void aMarkdownFenceDoesNoHarm(Spelt spelt) {
        assertThat(Samples.read("```text\n" + spelt.text().strip() + "\n```\n")).containsExactly(spelt.line());
    }

    @Test
    void aLinksWordsComeWithItAndStayText() {
        Caption caption = Samples.onlyFound(FPuzzlesLinks.write(Spelt.fPuzzles(
                        ",\"title\":\"<html><b>Hi\",\"author\":\"A setter\",\"ruleset\":\"Normal rules.\"")))
                .caption();

        assertThat(List.of(caption.title(), caption.author(), caption.rules()))
                .containsExactly("<html><b>Hi", "A setter", "Normal rules.");
    }

    @Test
    void aRuleThatIsOnlyInWordsIsBlamedForSeveralSolutions() {
        String json =
                Spelt.fPuzzles(",\"ruleset\":\"Blue cells are prime.\"").replace("\"given\":true", "\"given\":false");
        Entry.Found found = Samples.onlyFound(json);

        assertThat(Samples.answer(found)).contains("Blue cells are prime.");
    }

    @Test
    void whatCannotBeReadIsRefusedByName() {
        Map<String, String> reasons = Map.of(
                Spelt.fPuzzles(",\"quadruple\":[{\"cells\":[\"nowhere\"]}]"),
                "quadruple",
                "https://sudokupad.app/abc123xyz",
                "short link",
                "https://sudokupad.app/sclN4IgzglgXgpiBcAWANCALhNAbO8QGEALAJwgDs",
                "cut short",
                "<ksudoku><game><puzzle><graph type=\"roxdoku\" order=\"9\"/></puzzle></game></ksudoku>",
                "roxdoku",
                "[".repeat(40) + Samples.each(CLASSIC, ",", String::valueOf) + "]".repeat(40),
                "nested more than 32",
                FPuzzlesLinks.write(Spelt.fPuzzles(",\"title\":\"" + "a".repeat(2_000_000) + "\"")),
                "over 1 MB");

        reasons.forEach((text, reason) ->
                assertThat(Samples.onlyProblem(text).describe().inEnglish()).contains(reason));
    }

    @Test
    void aPlayersEntriesAreKeptApartFromTheGivens() {
        Entry.Found found = Samples.onlyFound("53+4" + CLASSIC.substring(3));

        assertThat(found.attempt()
                        .orElseThrow()
                        .toPosition(found.puzzle())
                        .digits()
                        .toString())
                .isEqualTo("534" + CLASSIC.substring(3));
    }

    @Test
    void aStrayNoteIsNotWrittenAsAFilledCell() {
        Puzzle puzzle = Generator.generate(Variants.CLASSIC, Level.HARD, 1).puzzle();
        Position start = Position.start(puzzle);
        int cell = puzzle.givens().cellsWith(0).first();
        int candidates = start.candidatesAt(puzzle.geometry(), cell);

        assertThat(Digits.count(candidates)).isGreaterThan(1);
        assertThat(CandidateGrids.write(puzzle, start.withNotes(cell, Integer.lowestOneBit(candidates))))
                .isEqualTo(CandidateGrids.write(puzzle, start));
    }

    @Test
    void aGridOfCandidatesReadsBackAsItsPosition() {
        for (Variant variant :
                List.of(Variants.CLASSIC, Variants.NONOMINO, Variants.SIX, Variants.KILLER, Variants.DIAGONAL)) {
            Puzzle puzzle = Generator.generate(variant, Level.HARD, 1).puzzle();
            Geometry geometry = puzzle.geometry();
            int cell = geometry.allCells().stream()
                    .filter(any -> Digits.count(Position.start(puzzle).candidatesAt(geometry, any)) > 2)
                    .findFirst()
                    .orElseThrow();
            int candidates = Position.start(puzzle).candidatesAt(geometry, cell);
            Position position = Position.start(puzzle).withNotes(cell, candidates & (candidates - 1));

            Entry.Found found = Samples.onlyFound(CandidateGrids.write(puzzle, position));
            Position read = found.attempt().orElseThrow().toPosition(found.puzzle());

            assertThat(found.puzzle().geometry()).isEqualTo(geometry);
            assertThat(puzzle.givens().cellsWith(0))
                    .allMatch(any -> position.openAt(geometry, any)
                            == (read.digits().isEmpty(any)
                                    ? read.notesAt(any)
                                    : Digits.of(read.digits().get(any))));
        }
    }

    @Test
    void aForumsFrameAndMarksDoNoHarm() {
        Entry.Found found = Samples.onlyFound("""
                [code]
                .----------.---------.
                | 1    2   | *34  34 |
                | a34  34# | 1    2  |
                :----------+---------:
                | 2    1   | [34] 34 |
                | 3-4  34  | 2    1  |
                '----------'---------'
                [/code]
                """);

        assertThat(found.puzzle().givens()).hasToString("12....1221....21");
        assertThat(found.attempt().orElseThrow().notes()).containsOnly(0, 0b1100);
    }
}
