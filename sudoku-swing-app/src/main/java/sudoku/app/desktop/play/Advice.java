package sudoku.app.desktop.play;

import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.UnaryOperator;
import sudoku.app.desktop.kit.Command;
import sudoku.render.paint.BoardPicture;

/**
 * Something for the coach to say.
 *
 * @param buttons the last is the main one, which Enter presses
 * @param marks adds this advice's marks to the board
 * @param stars those that a solved game has earned, or 0
 */
record Advice(
        Kind kind,
        Tone tone,
        String title,
        String text,
        List<Command> buttons,
        UnaryOperator<BoardPicture> marks,
        Choices choices,
        int stars) {
    /** A list to jump about in, which shows if it has more than one item. */
    record Choices(List<String> items, int selected, IntConsumer chosen) {
        static final Choices NONE = new Choices(List.of(), 0, index -> {});
    }

    enum Kind {
        /** Gives nothing of the board away, so it may show while the clock is stopped. */
        NEWS,
        REMARK,
        /** Asking for a hint again presses its main button. */
        HINT,
        /** The board shows a solution's stage instead of the game, and cannot be played on. */
        WALKTHROUGH
    }

    enum Tone {
        PLAIN("", ""),
        HINT("hint", ""),
        GOOD("check", "good"),
        BAD("warning", "bad"),
        WON("trophy", "good");

        final String icon;
        final String style;

        Tone(String icon, String style) {
            this.icon = icon;
            this.style = style;
        }
    }

    static Advice of(Kind kind, Tone tone, String title, String text, Command... buttons) {
        return new Advice(kind, tone, title, text, List.of(buttons), UnaryOperator.identity(), Choices.NONE, 0);
    }

    Advice marking(UnaryOperator<BoardPicture> newMarks) {
        return new Advice(kind, tone, title, text, buttons, newMarks, choices, stars);
    }

    Advice offering(Choices list) {
        return new Advice(kind, tone, title, text, buttons, marks, list, stars);
    }

    Advice awarding(int earned) {
        return new Advice(kind, tone, title, text, buttons, marks, choices, earned);
    }

    Advice worded(String newTitle, String newText, List<Command> newButtons) {
        return new Advice(kind, tone, newTitle, newText, newButtons, marks, choices, stars);
    }
}
