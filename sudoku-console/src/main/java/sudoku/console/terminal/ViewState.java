package sudoku.console.terminal;

import java.util.List;
import java.util.stream.Stream;
import sudoku.engine.board.Symbols;
import sudoku.engine.puzzle.Geometry;
import sudoku.engine.text.Message;
import sudoku.play.config.Words;
import sudoku.play.input.DigitTyping;
import sudoku.play.session.GameSession;

/** What text mode shows besides the game itself: the cursor, the modes and the message. */
final class ViewState {
    static final Words WORDS = Words.beside(ViewState.class);

    private final GameSession session;
    private final DigitTyping typing = new DigitTyping();
    private final Viewport viewport = new Viewport();
    private boolean showsPictures = true;
    private boolean listingKeys;
    private int cursor;
    private int inSight;
    private boolean noting;
    private boolean showingAllNotes;
    private String message = "";
    private int page;
    private Highlights highlights = Highlights.NONE;

    ViewState(GameSession session) {
        this.session = session;
    }

    DigitTyping typing() {
        return typing;
    }

    Viewport viewport() {
        return viewport;
    }

    /** Returns the cell that must be on the screen: what a hint or a check has just marked, or else the cursor. */
    int inSight() {
        return inSight;
    }

    /** Says that the terminal's encoding lacks the pictures. */
    void doWithoutPictures() {
        showsPictures = false;
    }

    List<Symbols> symbolChoices() {
        return Symbols.allowedOn(session.game().geometry().layout()).stream()
                .filter(symbols -> session.game().deal().symbols(symbols) == symbols)
                .filter(symbols -> showsPictures || symbols != Symbols.PICTURES)
                .toList();
    }

    Symbols symbols() {
        Symbols preferred = session.preferences().symbols();
        return symbolChoices().contains(preferred) ? preferred : Symbols.NUMBERS;
    }

    /** Tells whether a board that leaves room for one panel has the keys in it, instead of the rules. */
    boolean isListingKeys() {
        return listingKeys;
    }

    void toggleKeys() {
        listingKeys = !listingKeys;
    }

    int cursor() {
        return cursor;
    }

    /** Moves the cursor as far as the key and the edges allow, and tells whether it was a key for that. */
    boolean move(Key key, Geometry geometry) {
        cursor = geometry.shape().step(cursor, key.down(), key.right());
        inSight = cursor;
        return key.down() != 0 || key.right() != 0;
    }

    boolean isNoting() {
        return noting;
    }

    void toggleNoting() {
        noting = !noting;
    }

    boolean isShowingAllNotes() {
        return showingAllNotes;
    }

    void toggleAllNotes() {
        showingAllNotes = !showingAllNotes;
    }

    String message() {
        return message;
    }

    /** Returns how many times the player has asked for more of a long message. */
    int page() {
        return page;
    }

    void turnPage() {
        page++;
    }

    Highlights highlights() {
        return highlights;
    }

    void say(String key, Object... arguments) {
        show(Highlights.NONE, WORDS.message(key, arguments));
    }

    void show(Highlights marked, Message... sentences) {
        Symbols symbols = symbols();
        message = sentences(Stream.of(sentences).map(symbols::wording).toList());
        highlights = marked;
        inSight = marked.foremost().orElse(cursor);
        page = 0;
    }

    void showText(String text) {
        show(Highlights.NONE, Message.verbatim(text));
    }

    void clearMessage() {
        show(Highlights.NONE);
    }

    void reset() {
        cursor = 0;
        noting = false;
        showingAllNotes = false;
        listingKeys = false;
        typing.cancel();
        clearMessage();
    }

    static String sentences(List<Message> messages) {
        return String.join(" ", messages.stream().map(Words::sentence).toList());
    }
}
