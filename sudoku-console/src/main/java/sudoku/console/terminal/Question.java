package sudoku.console.terminal;

import java.util.List;
import org.jline.utils.AttributedString;

/** Something that waits for a yes or a no. */
interface Question {
    String text();

    void yes();

    default void no() {}

    /** Takes a key that is neither yes nor no. */
    default void press(Key key) {}

    /** Returns what to show in place of the list of keys, if anything. */
    default List<AttributedString> panel(int width, int height, TextStyles styles) {
        return List.of();
    }

    static Question of(String text, Runnable yes, Runnable no) {
        return new Question() {
            @Override
            public String text() {
                return text;
            }

            @Override
            public void yes() {
                yes.run();
            }

            @Override
            public void no() {
                no.run();
            }
        };
    }
}
