package sudoku.console.terminal;

import static sudoku.console.terminal.ViewState.WORDS;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.jline.utils.AttributedString;
import sudoku.api.Variant;
import sudoku.engine.puzzle.Level;
import sudoku.play.config.Language;
import sudoku.play.config.Words;
import sudoku.play.session.LevelChoice;

/** Asks whether to start a new game, and lets the player choose its variant and level meanwhile. */
final class NewGameQuestion implements Question {

    private final String lead;
    private final List<Variant> variants;
    private final BiConsumer<Variant, Level> start;
    private final LevelChoice levels;
    private int variant;

    /** @param lead what to say first, which may be nothing */
    NewGameQuestion(
            String lead,
            List<Variant> variants,
            String variantId,
            LevelChoice levels,
            BiConsumer<Variant, Level> start) {
        this.lead = lead;
        this.variants = variants;
        this.start = start;
        this.variant = Math.max(0, variants.stream().map(Variant::id).toList().indexOf(variantId));
        this.levels = levels;
        levels.turnTo(variants.get(variant), () -> {});
    }

    @Override
    public String text() {
        return lead + " "
                + WORDS.get("new.question", nameOf(variant), levels.chosen().title());
    }

    @Override
    public void yes() {
        levels.stop();
        start.accept(variants.get(variant), levels.chosen());
    }

    @Override
    public void press(Key key) {
        List<Level> offered = levels.offered();
        if (key.right() != 0) {
            levels.choose(offered.get(Math.floorMod(offered.indexOf(levels.chosen()) + key.right(), offered.size())));
        } else if (key.down() + key.tab() != 0) {
            variant = Math.floorMod(variant + key.down() + key.tab(), variants.size());
            levels.turnTo(variants.get(variant), () -> {});
        }
    }

    @Override
    public List<AttributedString> panel(int width, int height, TextStyles styles) {
        List<AttributedString> lines = new ArrayList<>();
        lines.add(heading("new.level", "a d", styles));
        for (Level level : Level.offered()) {
            // A level that the variant lacks leaves a gap, so that the list of variants keeps still.
            lines.add(
                    levels.offered().contains(level)
                            ? choice(Words.say(level.title()), level == levels.chosen(), width, styles)
                            : AttributedString.EMPTY);
        }
        lines.add(AttributedString.EMPTY);
        // Not "w s", since in Spanish and Portuguese s means yes.
        lines.add(heading("new.variant", "Tab", styles));
        int room = height - lines.size();
        int first = Math.max(0, Math.min(variant - room / 2, variants.size() - room));
        for (int i = first; i < Math.min(variants.size(), first + room); i++) {
            lines.add(choice(nameOf(i), i == variant, width, styles));
        }
        return lines;
    }

    private String nameOf(int index) {
        return variants.get(index).name(Language.current().locale());
    }

    private static AttributedString heading(String key, String keys, TextStyles styles) {
        return Lines.join(Lines.of(WORDS.get(key), styles.heading()), Lines.of("  " + keys, styles.accent()));
    }

    private static AttributedString choice(String name, boolean chosen, int width, TextStyles styles) {
        return Lines.of(
                Lines.shorten((chosen ? "> " : "  ") + name, width),
                chosen ? styles.entry().bold() : styles.plain());
    }
}
