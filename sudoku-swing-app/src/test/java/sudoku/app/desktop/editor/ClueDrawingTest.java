package sudoku.app.desktop.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import sudoku.api.Clue;
import sudoku.api.ClueShape;
import sudoku.engine.clue.ClueText;
import sudoku.engine.clue.Clues;
import sudoku.engine.clue.Pen;
import sudoku.play.config.Language;

class ClueDrawingTest {
    private final EditHistory history = new EditHistory(EditedPuzzle.blank(4));
    private final ClueDrawing drawing = new ClueDrawing(history::current, history::add);

    @BeforeEach
    void speakEnglish() {
        Language.use(Language.ENGLISH);
    }

    private boolean draw(String kind, String cells, String number) {
        drawing.choose(Pen.all().stream()
                .filter(pen -> pen.toString().equals(kind))
                .findFirst()
                .orElseThrow());
        ClueText.cells(cells).forEach(drawing::reach);
        number.chars().forEach(figure -> drawing.type(figure - '0'));
        return drawing.finish();
    }

    private String fields() {
        return String.join(" ", Clues.write(history.current().board().clues()));
    }

    private Diagnosis verdict() {
        return Diagnosis.of(history.current());
    }

    @Test
    void everyKindIsDrawnAndRemoved() {
        for (Pen pen : Pen.all()) {
            String cells = switch (pen.pattern()) {
                case CELL -> "A1";
                case BLOCK, BRANCH -> "A1A2B2B1";
                default -> "A1A2";
            };
            assertThat(draw(pen.toString(), cells, "3")).as("%s", pen).isTrue();
            Clue drawn = drawing.cluesAt(0).get(0);
            assertThat(Pen.of(drawn)).contains(pen);
            drawing.remove(drawn);
            assertThat(fields()).isEmpty();
        }
    }

    @Test
    void aQuadrupleTakesDigitsByKeyAndFromTheList() {
        draw("quad", "A1A2B2B1", "");
        drawing.type(1);
        drawing.pick("4");
        drawing.type(1);
        drawing.finish();
        assertThat(fields()).isEqualTo("quad=141:A1A2B1B2");
    }

    @Test
    void aChangeOfNumberCellsOrKindIsOneStepToUndo() {
        draw("cage", "A2A1", "3");
        drawing.pickUp(drawing.cluesAt(0).get(0));
        draw("cage", "B1", "7");
        assertThat(fields()).isEqualTo("cage=7:A1A2B1");
        drawing.pickUp(drawing.cluesAt(0).get(0));
        draw("thermo", "", "");
        assertThat(fields()).isEqualTo("thermo=A1A2B1");

        history.step(-2);
        assertThat(fields()).isEqualTo("cage=3:A1A2");
    }

    @Test
    void aMarkTakesThePlaceOfOneOnTheSameEdgeAndGoingBackShortensALine() {
        draw("white", "A1A2", "");
        draw("greater", "A2A1", "");
        draw("whisper", "C1C2C3C2D2D1C1", "");

        assertThat(fields()).isEqualTo("greater=A2A1 whisper=2:C1C2D2D1C1");
    }

    @Test
    void aBadClueIsKeptToBeMended() {
        assertThat(draw("cage", "A1A2", "71")).isFalse();
        assertThat(drawing.fault().orElseThrow().inEnglish()).startsWith("Cage at A1");
        drawing.takeBack();

        assertThat(drawing.finish()).isTrue();
        assertThat(fields()).isEqualTo("cage=7:A1A2");
    }

    @Test
    void aCustomClueOutlivesOtherChangesAndCanBeRemoved() {
        Clue custom = Clue.custom(
                "odd sum", ClueShape.EDGE_MARK, ClueText.cells("A1A2"), digits -> (digits[0] + digits[1]) % 2 == 1);
        history.add(history.current().with(board -> board.withClues(List.of(custom))));
        Clue kept = history.current().board().clues().get(0);
        history.add(history.current().with(board -> board.withoutRegions().withBoxes()));
        draw("white", "A1A2", "");
        assertThat(drawing.cluesAt(0)).hasSize(2).contains(kept);

        drawing.remove(kept);
        assertThat(fields()).isEqualTo("white=A1A2");
    }

    @Test
    void theVerdictNamesTheClueThatIsToBlame() {
        draw("cage", "A1A2", "3");
        assertThat(verdict().text()).startsWith("It needs more givens or clues");
        draw("cage", "A3A4", "6");
        assertThat(verdict().text()).isEqualTo("There would be one without the cage of 6 at A3.");

        history.add(history.current().withDigit(0, 4));
        assertThat(verdict().text()).contains("A1", "the cage of 3 at A1");
    }

    @Test
    void overlappingGridsKeepTheirClashesWhileRegionsArePainted() {
        EditedPuzzle twins =
                GridsDialog.blank(4, "c3, a1").withDigit(0, 1).withDigit(3, 1).withDigit(27, 1);
        EditedPuzzle bare = twins.with(EditedBoard::withoutRegions);

        assertThat(twins.board().regionCount()).isEqualTo(7);
        assertThat(bare.puzzle()).isEmpty();
        assertThat(bare.clashes()).isEqualTo(twins.clashes()).containsExactly(0, 3);
        assertThat(bare.with(EditedBoard::withBoxes)).isEqualTo(twins);
    }

    @Test
    void cornersThatMakeNoBoardAreRefusedWithTheCause() {
        assertThatThrownBy(() -> GridsDialog.blank(9, "A1 G")).hasMessageContaining("\"G\" is not a cell");
        assertThatThrownBy(() -> GridsDialog.blank(9, "A1 S1")).hasMessageContaining("S1 does not fit");
        assertThatThrownBy(() -> GridsDialog.blank(9, "B1")).hasMessageContaining("row A");
        assertThatThrownBy(() -> GridsDialog.blank(9, "A1 B2")).hasMessageContaining("regions of 9");
        assertThat(Diagnosis.of(GridsDialog.blank(25, "")).title()).isEqualTo("An empty board");
    }
}
