package sudoku.console.terminal;

import static sudoku.console.terminal.ViewState.WORDS;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jline.utils.AttributedString;
import sudoku.engine.game.Game;

/** What stands beside the board: the rules with the cursor's cell, and the keys. */
record SidePanels(Controller controller, TextStyles styles) {
    /** The cursor's cell comes first in the claim on room, since the rules can be read with a key. */
    List<AttributedString> rules(int width, int height) {
        Game game = controller.session().game();
        List<AttributedString> details = game.isVisible() ? controller.phase().details(width, styles) : List.of();
        if (details.size() > height - 4) {
            return cut(details, height);
        }
        List<AttributedString> lines = new ArrayList<>();
        lines.add(Lines.of(WORDS.get("rules"), styles.heading()));
        lines.addAll(
                Lines.wrap(game.isAssembling() ? WORDS.get("pieces.rule") : controller.rule(), width, styles.plain()));
        int room = height - details.size() - 1;
        if (lines.size() <= room && game.isVisible() && !game.isAssembling()) {
            MarkingArt.of(game.geometry()).legend().stream()
                    .limit(room - lines.size())
                    .forEach(entry -> lines.add(Lines.of(Lines.shorten(entry, width), styles.accent())));
        }
        return Stream.of(cut(lines, room), List.of(AttributedString.EMPTY), details)
                .flatMap(List::stream)
                .toList();
    }

    /** Returns what a question has to show, which may be nothing. */
    Optional<List<AttributedString>> question(int width, int height) {
        return controller
                .question()
                .map(question -> question.panel(width, height, styles))
                .filter(panel -> !panel.isEmpty());
    }

    List<AttributedString> keys() {
        Stream<AttributedString> lines = keyTexts().map(text -> {
            String[] keyAndAction = text.split(": ", 2);
            return Lines.join(
                    Lines.fit(Lines.of(keyAndAction[0], styles.accent()), 6, styles.plain()),
                    Lines.of(keyAndAction[1], styles.plain()));
        });
        return Stream.concat(Stream.of(Lines.of(WORDS.get("keys"), styles.heading())), lines)
                .toList();
    }

    private Stream<String> keyTexts() {
        Game game = controller.session().game();
        List<String> names = new ArrayList<>(List.of("move"));
        names.addAll(controller.phase().keys());
        names.addAll(
                List.of("undo", "redo", "hint", "check", game.isVisible() ? "pause" : "resume", "save", "new", "quit"));
        if (!controller.allowsHints()) {
            names.remove("hint");
        }
        return names.stream()
                .map(name -> WORDS.get("key." + name, game.geometry().size()));
    }

    private List<AttributedString> cut(List<AttributedString> lines, int room) {
        return lines.size() <= room
                ? lines
                : Stream.concat(
                                lines.stream().limit(room - 1L),
                                Stream.of(Lines.of(WORDS.get("rules.more"), styles.accent())))
                        .toList();
    }
}
