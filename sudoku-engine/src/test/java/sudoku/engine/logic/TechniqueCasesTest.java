package sudoku.engine.logic;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import sudoku.api.Cell;
import sudoku.engine.board.Digits;
import sudoku.engine.line.PuzzleLine;
import sudoku.engine.logic.core.Board;
import sudoku.engine.logic.core.Technique;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.puzzle.Puzzle;

class TechniqueCasesTest {
    record Case(Technique technique, List<String> effects, Puzzle position, List<String> struck) {
        static Case parse(String line) {
            String[] fields = line.split("\t", -1);
            return new Case(
                    Technique.withId(fields[0]).orElseThrow(),
                    words(fields[1]),
                    PuzzleLine.parse(fields[2]),
                    words(fields[3]));
        }

        private static List<String> words(String field) {
            return field.equals("-") ? List.of() : List.of(field.split(" ", -1));
        }

        Board board() {
            Geometry geometry = position.geometry();
            int[] masks = new int[geometry.cellCount()];
            struck.forEach(one ->
                    masks[geometry.shape().indexOf(Cell.named(one.substring(0, 2)))] |= Digits.of(one.charAt(3) - '0'));
            return Board.of(geometry, position.givens(), cell -> masks[cell]);
        }
    }

    static List<Case> cases() throws IOException {
        try (InputStream in = TechniqueCasesTest.class.getResourceAsStream("technique-cases.tsv")) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .map(Case::parse)
                    .toList();
        }
    }

    @ParameterizedTest(name = "case {index}")
    @MethodSource("cases")
    void aTechniqueHasExactlyTheListedEffects(Case listed) {
        Stream<String> effects = Ladder.everyStep(listed.board(), listed.technique()).stream()
                .flatMap(step ->
                        Stream.of(step.effects(listed.position().geometry()).split(" ", -1)));

        assertThat(effects.distinct())
                .as(listed.technique().id())
                .containsExactlyInAnyOrderElementsOf(listed.effects());
    }

    @Test
    void everyTechniqueHasACaseWhereItFiresAndOneWhereItMustNot() throws IOException {
        for (boolean fires : List.of(true, false)) {
            assertThat(cases().stream()
                            .filter(listed -> listed.effects().isEmpty() != fires)
                            .map(Case::technique))
                    .containsOnly(Technique.values());
        }
    }
}
