package sudoku.console.terminal;

import static sudoku.console.terminal.ViewState.WORDS;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;
import sudoku.engine.game.Game;
import sudoku.engine.game.GameClock;
import sudoku.engine.text.Message;
import sudoku.play.config.Words;
import sudoku.play.session.GameSession;
import sudoku.play.session.Preferences;
import sudoku.play.store.Player;

/**
 * Lays out one screen: the title, then the rules, the board and the keys side by side, the status and the message. A wide board has
 * one panel, and one that is too large even so scrolls.
 */
final class ScreenLayout {
    static final int WIDTH = 80;
    static final int HEIGHT = 24;

    private static final int SHORTEST_BODY = 17;
    private static final int STATUS_AND_MESSAGE = 4;
    private static final int NARROWEST_SIDE = 20;
    private static final int WIDEST_SIDE = 24;

    private final Controller controller;
    private final GameSession session;
    private final Game game;
    private final ViewState view;
    private final TextStyles styles;
    private final SidePanels panels;
    private int width = WIDTH;
    private boolean hasOnePanel;

    ScreenLayout(Controller controller, TextStyles styles) {
        this.controller = controller;
        this.session = controller.session();
        this.game = session.game();
        this.view = controller.view();
        this.styles = styles;
        this.panels = new SidePanels(controller, styles);
    }

    static boolean fits(int columns, int rows) {
        return columns >= WIDTH && rows >= HEIGHT;
    }

    /** Returns every row of a terminal of this size, each of its full width. */
    List<AttributedString> render(int columns, int rows) {
        List<AttributedString> content = fits(columns, rows)
                ? content(columns, rows)
                : Lines.wrap(WORDS.get("terminal.small", columns, rows, WIDTH, HEIGHT), columns, styles.plain());
        int top = Math.max(0, rows - content.size()) / 2;
        return IntStream.range(0, rows)
                .mapToObj(row -> Lines.centre(Lines.at(content, row - top), columns, styles.plain()))
                .toList();
    }

    /** Uses more than the least size of terminal only for a board that needs it. */
    private List<AttributedString> content(int columns, int rows) {
        BoardText drawn = controller.phase().board(styles);
        boolean wide = view.isShowingAllNotes();
        String cursorLine = wide && game.isVisible() ? controller.solving().cursorLine() : "";
        width = Math.min(columns, Math.max(WIDTH, drawn.width() + (wide ? 0 : 2 * WIDEST_SIDE)));
        // The title gives way to a tall board, unless its line is needed for the cursor's clues.
        boolean titled = (wide && game.geometry().hasClues()) || drawn.height() < rows - STATUS_AND_MESSAGE;
        List<AttributedString> shown = view.viewport()
                .show(
                        drawn,
                        view.inSight(),
                        width - (wide ? 0 : NARROWEST_SIDE),
                        rows - STATUS_AND_MESSAGE - (titled ? 1 : 0));
        List<AttributedString> board =
                game.isVisible() ? shown : cover(shown.get(0).length(), shown.size());
        List<AttributedString> lines = new ArrayList<>();
        if (titled) {
            lines.add(Lines.centre(
                    cursorLine.isEmpty()
                            ? Lines.of("Sudoku", styles.heading())
                            : Lines.of(Lines.shorten(cursorLine, width), styles.plain()),
                    width,
                    styles.plain()));
        }
        lines.addAll(body(board, wide));
        lines.add(status());
        int room = Math.max(HEIGHT, Math.min(rows, lines.size() + 6)) - lines.size();
        List<AttributedString> message = paged(message(), room);
        for (int i = 0; i < room; i++) {
            lines.add(indented(Lines.at(message, i), width));
        }
        return lines;
    }

    private List<AttributedString> body(List<AttributedString> board, boolean wide) {
        int spare = width - board.get(0).columnLength();
        int height = Math.max(SHORTEST_BODY, board.size());
        hasOnePanel = !wide && spare < 2 * NARROWEST_SIDE;
        int left = wide && spare < 2 * NARROWEST_SIDE ? 0 : Math.min(WIDEST_SIDE, hasOnePanel ? spare : spare / 2);
        int right = hasOnePanel ? 0 : left;
        // The tallest boards leave no room for a line under the title.
        int top = height > SHORTEST_BODY ? 0 : 1;
        int boardTop = (height - board.size()) / 2;
        List<AttributedString> keys =
                left == 0 ? List.of() : panels.question(left - 1, height - top).orElseGet(panels::keys);
        boolean keysInstead = hasOnePanel
                && (view.isListingKeys()
                        || panels.question(left - 1, height - top).isPresent());
        List<AttributedString> rules = left == 0 || keysInstead ? keys : panels.rules(left - 3, height - top);
        return IntStream.range(0, height)
                .mapToObj(row -> Lines.join(
                        indented(Lines.at(rules, row - top), left),
                        Lines.centre(Lines.at(board, row - boardTop), width - left - right, styles.plain()),
                        indented(Lines.at(keys, row - top), right)))
                .toList();
    }

    /** An empty frame, since even the regions are not to be studied while the clock is stopped. */
    private List<AttributedString> cover(int boardWidth, int height) {
        int inside = boardWidth - 4;
        List<AttributedString> words = Lines.wrap(
                WORDS.get(game.state() == Game.State.READY ? "state.ready" : "state.paused"), inside, styles.heading());
        AttributedString edge = Lines.of("  +" + "-".repeat(inside) + "+", styles.plain());
        return IntStream.range(0, height)
                .mapToObj(row -> row == 0 || row == height - 1
                        ? edge
                        : Lines.join(
                                Lines.of("  |", styles.plain()),
                                Lines.centre(Lines.at(words, row - (height - 1) / 2), inside, styles.plain()),
                                Lines.of("|", styles.plain())))
                .toList();
    }

    private AttributedString status() {
        List<String> facts =
                new ArrayList<>(List.of(Words.say(game.deal().level().title())));
        if (game.help().study()) {
            facts.add(WORDS.get("clock.study"));
        } else if (session.preferences().isOn(Preferences.Switch.SHOW_CLOCK) || !game.isRunning()) {
            facts.add(GameClock.formatSeconds(game.elapsed()));
        }
        if (controller.namesPlayer()) {
            facts.add(Lines.shorten(Player.shortened(session.player().name(), 14), 14));
        }
        if (view.isNoting()) {
            facts.add(WORDS.get("status.notes"));
        }
        if (game.isVisible() && !view.viewport().hiddenSides().isEmpty()) {
            facts.add(WORDS.get("status.more", view.viewport().hiddenSides()));
        }
        if (hasOnePanel) {
            facts.add(WORDS.get(view.isListingKeys() ? "status.rules" : "status.keys"));
        }
        AttributedStyle bar = styles.statusBar();
        AttributedString saving = switch (session.saving()) {
            case NOT_NEEDED -> AttributedString.EMPTY;
            case UNDER_WAY -> Lines.of(" " + WORDS.get("status.saving") + " ", bar);
            case SAVED -> Lines.of(" " + WORDS.get("status.saved") + " ", bar);
            case FAILING -> Lines.of(" " + WORDS.get("status.failing") + " ", styles.warning());
        };
        String rest = " | " + String.join(" | ", facts);
        int room = width - saving.columnLength();
        String name = Lines.shorten(controller.name(), Math.max(8, room - Lines.widthOf(rest) - 1));
        return Lines.join(Lines.fit(Lines.of(" " + name + rest, bar), room, bar), saving);
    }

    private List<AttributedString> message() {
        int room = width - 2;
        Optional<Question> question = controller.question();
        if (question.isPresent()) {
            return Lines.wrap(question.get().text(), room, styles.entry().bold());
        }
        Optional<Message> prompt = view.typing().prompt(view.symbols());
        if (prompt.isPresent()) {
            return Lines.wrap(Words.say(prompt.get()), room, styles.entry().bold());
        }
        if (!view.message().isEmpty()) {
            return Lines.wrap(view.message(), room, styles.plain());
        }
        List<AttributedString> lines = new ArrayList<>();
        if (!game.isVisible()) {
            lines.add(Lines.of(
                    WORDS.get(game.state() == Game.State.READY ? "press.start" : "press.resume"), styles.plain()));
        } else if (game.state() == Game.State.SOLVED) {
            // Any key clears the message, and one too many is easily typed at the end.
            lines.addAll(Lines.wrap(
                    ViewState.sentences(List.of(controller.solved(), WORDS.message("solved.next"))),
                    room,
                    styles.plain()));
        } else if (view.isShowingAllNotes()) {
            lines.add(Lines.of(WORDS.get("notes.all"), styles.plain()));
        } else if (!game.isAssembling()
                && controller.notices().isEmpty()
                && session.storage().failure().isEmpty()) {
            lines.addAll(Lines.wrap(controller.solving().reminder(), room, styles.plain()));
        }
        session.storage()
                .failure()
                .ifPresent(failure ->
                        lines.addAll(Lines.wrap(WORDS.get("save.failing", failure.reason()), room, styles.warning())));
        if (!controller.notices().isEmpty()) {
            lines.addAll(Lines.wrap(
                    ViewState.sentences(controller.notices()) + " " + WORDS.get("notice.dismiss"),
                    room,
                    styles.plain()));
        }
        return lines;
    }

    private List<AttributedString> paged(List<AttributedString> lines, int room) {
        if (lines.size() <= room) {
            return lines;
        }
        int each = room - 1;
        int pages = (lines.size() + each - 1) / each;
        int page = view.page() % pages;
        List<AttributedString> shown =
                new ArrayList<>(lines.subList(page * each, Math.min(lines.size(), (page + 1) * each)));
        shown.add(Lines.of(WORDS.get("message.more", page + 1, pages), styles.accent()));
        return shown;
    }

    private AttributedString indented(AttributedString line, int room) {
        return room == 0
                ? AttributedString.EMPTY
                : Lines.fit(Lines.join(Lines.of(" ", styles.plain()), line), room, styles.plain());
    }
}
