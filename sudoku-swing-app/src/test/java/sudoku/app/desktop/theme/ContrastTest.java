package sudoku.app.desktop.theme;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.UIManager;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import sudoku.api.Colour;
import sudoku.render.paint.Palette;
import sudoku.render.paint.Palette.Ink;

/** WCAG 2 AA for text of any size: 4.5 to 1. */
class ContrastTest {
    private static final double AA = 4.5;
    private static final List<String> TEXTS =
            List.of("Label.foreground", "Sudoku.muted", "Sudoku.accent", "Sudoku.good", "Sudoku.bad", "Board.label");
    /** Components whose foreground and background keys differ only in that word. */
    private static final List<String> PAIRS = List.of(
            "Button.%sground",
            "Button.default.%sground",
            "ToggleButton.%sground",
            "ToggleButton.selected%sground",
            "MenuBar.%sground",
            "MenuItem.%sground",
            "MenuItem.selection%sground",
            "List.%sground",
            "List.selection%sground",
            "List.selectionInactive%sground",
            "Table.%sground",
            "Table.selection%sground",
            "Table.selectionInactive%sground",
            "TableHeader.%sground",
            "TextField.%sground",
            "TextField.selection%sground",
            "ComboBox.%sground",
            "ComboBox.selection%sground",
            "ToolTip.%sground",
            "TabbedPane.%sground");

    @AfterAll
    static void restore() {
        Theme.LIGHT.install();
    }

    @Test
    void theFormulaMatchesKnownRatios() {
        assertThat(contrast(Color.BLACK, Color.WHITE)).isBetween(20.99, 21.01);
        assertThat(contrast(new Color(0x777777), Color.WHITE)).isBetween(4.47, 4.49);
    }

    @ParameterizedTest
    @EnumSource
    void textInTheWindowIsLegible(Theme theme) {
        theme.install();
        SoftAssertions all = new SoftAssertions();
        for (String text : TEXTS) {
            List.of("Panel.background", "Sudoku.surface").forEach(ground -> check(all, text, ground));
        }
        for (String pair : PAIRS) {
            boolean midWord = !pair.contains(".%s");
            check(all, pair.replace("%s", midWord ? "Fore" : "fore"), pair.replace("%s", midWord ? "Back" : "back"));
        }
        check(all, "Label.foreground", "Sudoku.warning");
        check(all, "Label.foreground", "Sudoku.chosen");
        for (Hue hue : Hue.values()) {
            check(all, "ink on " + hue, Hue.ink(), hue.colour());
        }
        check(all, "Board.entry", "Button.background");
        check(all, "Button.default.foreground", "Button.default.hoverBackground");
        check(all, "MenuItem.acceleratorForeground", "MenuItem.background");
        all.assertAll();
    }

    @ParameterizedTest
    @EnumSource
    void digitsAreLegibleOnEveryGroundThatTheyCanMeet(Theme theme) {
        theme.install();
        Palette palette = Theme.palette();
        List<Color> grounds = new ArrayList<>();
        IntStream.range(0, 9).forEach(index -> grounds.addAll(List.of(palette.tint(index), palette.deepTint(index))));
        List.of(Ink.BAND, Ink.SELECTION, Ink.HINT_CELL, Ink.ERROR_CELL).forEach(ink -> grounds.add(palette.of(ink)));
        List.copyOf(grounds).forEach(ground -> grounds.add(over(palette.of(Colour.SHADE), ground)));
        grounds.add(palette.of(Ink.SAME_DIGIT));
        Colour.values().stream()
                .filter(colour -> colour.toString().startsWith("pale"))
                .map(palette::of)
                .forEach(grounds::add);

        SoftAssertions all = new SoftAssertions();
        for (Ink ink : List.of(Ink.GIVEN, Ink.ENTRY, Ink.NOTE, Ink.ERROR)) {
            grounds.forEach(ground -> check(all, ink + " on " + ground, palette.of(ink), ground));
        }
        for (int piece = 0; piece < 9; piece++) {
            check(all, "a given on piece " + piece, palette.of(Ink.GIVEN), palette.piece(piece));
        }
        check(all, "the pattern", palette.of(Ink.HINT_MARK), palette.tint(0));
        check(all, "the answer", palette.of(Ink.HINT_LINK), palette.tint(0));
        all.assertAll();
    }

    /** Orange and yellow turn to brown and olive when they are dark enough for light digits. */
    @ParameterizedTest
    @EnumSource(names = {"DARK", "HIGH_CONTRAST"})
    void noDarkHighlightOrTintIsMuddy(Theme theme) {
        theme.install();
        Palette palette = Theme.palette();
        List<Color> grounds = new ArrayList<>(List.of(palette.of(Ink.HINT_CELL), palette.of(Ink.SAME_DIGIT)));
        IntStream.range(1, 9).forEach(index -> grounds.addAll(List.of(palette.tint(index), palette.deepTint(index))));
        assertThat(grounds).allMatch(ground -> ground.getBlue() > Math.min(ground.getRed(), ground.getGreen()));
    }

    @ParameterizedTest
    @EnumSource
    void theSelectedCellStandsOutFromItsBand(Theme theme) {
        theme.install();
        assertThat(contrast(Theme.palette().of(Ink.SELECTION), Theme.palette().of(Ink.BAND)))
                .isGreaterThan(1.2);
    }

    @ParameterizedTest
    @EnumSource
    void theCellsOfEveryPieceCanBeCounted(Theme theme) {
        theme.install();
        Palette palette = Theme.palette();
        for (int piece = 0; piece < 9; piece++) {
            assertThat(contrast(palette.of(Ink.PIECE_LINE), palette.piece(piece)))
                    .isGreaterThan(1.5);
        }
    }

    @ParameterizedTest
    @EnumSource
    void whatIsDisabledLooksUnlikeWhatIsNot(Theme theme) {
        theme.install();
        for (String kind : List.of("Button", "ToggleButton", "CheckBox", "RadioButton")) {
            assertThat(contrast(UIManager.getColor(kind + ".foreground"), UIManager.getColor(kind + ".disabledText")))
                    .as(kind)
                    .isGreaterThanOrEqualTo(3);
        }
    }

    private static void check(SoftAssertions all, String text, String ground) {
        check(all, text + " on " + ground, UIManager.getColor(text), UIManager.getColor(ground));
    }

    private static void check(SoftAssertions all, String what, Color text, Color ground) {
        all.assertThat(contrast(text, ground)).as(what).isGreaterThanOrEqualTo(AA);
    }

    private static Color over(Color veil, Color ground) {
        float[] top = veil.getRGBComponents(null);
        float[] mixed = ground.getRGBColorComponents(null);
        for (int i = 0; i < 3; i++) {
            mixed[i] += (top[i] - mixed[i]) * top[3];
        }
        return new Color(mixed[0], mixed[1], mixed[2]);
    }

    private static double contrast(Color one, Color other) {
        double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
        return Math.max(ratio, 1 / ratio);
    }

    private static double luminance(Color colour) {
        return 0.2126 * linear(colour.getRed())
                + 0.7152 * linear(colour.getGreen())
                + 0.0722 * linear(colour.getBlue());
    }

    private static double linear(int channel) {
        double share = channel / 255.0;
        return share <= 0.04045 ? share / 12.92 : Math.pow((share + 0.055) / 1.055, 2.4);
    }
}
