package sudoku.app.desktop.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import sudoku.engine.board.CellSet;
import sudoku.engine.line.PuzzleLine;
import sudoku.engine.published.Caption;
import sudoku.play.session.Lab;
import sudoku.render.paint.BoardPicture;

class DraftsTest {
    @TempDir
    Path data;

    private static Drafts.Kept draft(int number) {
        EditedPuzzle puzzle = EditedPuzzle.of(PuzzleLine.parse("1............... thermo=B1B2"))
                .with(board ->
                        board.withRegion(CellSet.of(5), BoardPicture.HOLE).with(BoardRule.ANTI_KNIGHT, true));
        return new Drafts.Kept(puzzle, new Caption("No. " + number + " 100%", "Zoë", "One line.\nAnother."));
    }

    @Test
    void theNewestDraftsComeBackWholeInTheNextRun() {
        try (Lab lab = new Lab(data)) {
            Drafts drafts = new Drafts(lab.session.preferences());
            IntStream.rangeClosed(0, Drafts.MOST)
                    .forEach(number -> drafts.replace(Optional.empty(), Optional.of(draft(number))));
            drafts.replace(Optional.of(draft(3)), Optional.of(draft(33)));
            drafts.replace(Optional.empty(), Optional.of(new Drafts.Kept(EditedPuzzle.blank(9), Caption.NONE)));
        }
        try (Lab lab = new Lab(data)) {
            assertThat(new Drafts(lab.session.preferences()).all())
                    .isEqualTo(IntStream.of(33, 10, 9, 8, 7, 6, 5, 4, 2, 1)
                            .mapToObj(DraftsTest::draft)
                            .toList());
        }
    }

    @ParameterizedTest
    @EnumSource
    void aSwitchTurnsOnItsOwnRuleAloneAndFollowsNewRegions(BoardRule rule) {
        EditedBoard plain = EditedPuzzle.blank(6).board();
        EditedBoard on = plain.with(rule, true);
        List<Integer> tall = IntStream.range(0, 36)
                .mapToObj(cell -> cell / 18 * 3 + cell % 6 / 2)
                .toList();

        assertThat(Stream.of(BoardRule.values()).filter(each -> each.isOn(on.geometry())))
                .containsExactly(rule);
        assertThat(on.with(rule, false)).isEqualTo(plain);
        assertThat(on.withoutRegions().withRegions(tall))
                .isEqualTo(plain.withRegions(tall).with(rule, true));
    }
}
